/** Edits to the binder, and to what the writer says about the project. */
import type { Goal, ItemContent, ItemDetails, Project, ProjectSettings } from "../../shared/project";
import { type Entry, entryOf, keepingUnknown, listsOf, place, unpack } from "./format";
import { bulkChange, putBack } from "./snapshots";
import type { Store } from "./store";

/** Without its undefined fields, which would otherwise wipe out what they are spread over. */
const given = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

export const withEntry = (binder: Entry[], entry: Entry) => binder.map((old) => (old.id === entry.id ? entry : old));

async function rearrange(store: Store, binder: Entry[]): Promise<Project> {
  await store.apply({ manifest: { binder } });
  return store.view();
}

export async function updateProject(
  store: Store,
  changes: { title?: string; settings?: Partial<ProjectSettings>; goals?: Goal[] },
): Promise<Project> {
  const old = store.state.manifest;
  const { title = old.title, settings = {}, goals = old.goals } = changes;
  await store.apply({
    manifest: { title, settings: { ...old.settings, ...given(settings) }, goals: keepingUnknown(old.goals, goals) },
  });
  return store.view();
}

export async function addItem(store: Store, item: ItemContent, parent: string, before: string | null) {
  const { entries, scenes } = unpack({ manuscript: [item] }, store.binder);
  const binder = place([...store.binder, ...entries], entryOf(entries, item.id), parent, before);
  await store.apply({ manifest: { binder }, scenes });
  return { project: store.view(), id: item.id };
}

export function updateItem(store: Store, id: string, changes: Partial<ItemDetails>): Promise<Project> {
  const entry = entryOf(store.binder, id);
  const goals = keepingUnknown(entry.goals, changes.goals ?? entry.goals);
  return rearrange(store, withEntry(store.binder, { ...entry, ...given(changes), goals }));
}

export function moveItem(store: Store, id: string, parent: string, before: string | null): Promise<Project> {
  const entry = entryOf(store.binder, id);
  const binnedFrom = parent === "bin" ? (entry.binnedFrom ?? { parent: entry.parent, order: entry.order }) : undefined;
  return rearrange(store, place(store.binder, { ...entry, binnedFrom }, parent, before));
}

export function restoreItem(store: Store, id: string): Promise<Project> {
  const entry = entryOf(store.binder, id);
  return rearrange(store, putBack(store.binder, entry, entry.binnedFrom ?? entry));
}

export async function emptyBin(store: Store): Promise<Project> {
  const { manuscript, notes } = listsOf(store.binder);
  const edit = { manifest: { binder: [...manuscript, ...notes] } };
  return (await bulkChange(store, "Before emptying the bin", edit)).project;
}
