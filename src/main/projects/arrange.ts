/** Edits to the binder, and to what the writer says about the project. */
import type { ProjectChanges } from "../../shared/calls/projects";
import type { ItemContent, ItemDetails, Project } from "../../shared/project";
import { withDetails } from "./details";
import { type Entry, entryOf, listsOf, outOfBin, place, unpack } from "./format";
import { bulkChange } from "./snapshots";
import type { Store } from "./store";

export const withEntry = (binder: Entry[], entry: Entry) => binder.map((old) => (old.id === entry.id ? entry : old));

async function rearrange(store: Store, binder: Entry[]): Promise<Project> {
  await store.apply({ manifest: { binder } });
  return store.view();
}

export async function updateProject(store: Store, project: ProjectChanges): Promise<Project> {
  await store.apply({ manifest: withDetails(store.state.manifest, { project }) });
  return store.view();
}

export async function addItem(store: Store, item: ItemContent, parent: string, before: string | null) {
  const { entries, scenes } = unpack({ manuscript: [item] }, store.binder);
  const binder = place([...store.binder, ...entries], entryOf(entries, item.id), parent, before);
  await store.apply({ manifest: { binder }, scenes });
  return { project: store.view(), id: item.id };
}

export function updateItem(store: Store, id: string, changes: Partial<ItemDetails>): Promise<Project> {
  const items = { [entryOf(store.binder, id).id]: changes };
  return rearrange(store, withDetails(store.state.manifest, { items }).binder);
}

export function moveItem(store: Store, id: string, parent: string, before: string | null): Promise<Project> {
  const entry = entryOf(store.binder, id);
  const binnedFrom = parent === "bin" ? (entry.binnedFrom ?? { parent: entry.parent, order: entry.order }) : undefined;
  return rearrange(store, place(store.binder, { ...entry, binnedFrom }, parent, before));
}

export function restoreItem(store: Store, id: string): Promise<Project> {
  return rearrange(store, outOfBin(store.binder, entryOf(store.binder, id).id));
}

export async function emptyBin(store: Store): Promise<Project> {
  const { manuscript, notes } = listsOf(store.binder);
  const edit = { manifest: { binder: [...manuscript, ...notes] } };
  return (await bulkChange(store, "Before emptying the bin", edit, "rescue")).project;
}
