import type { Changed } from "../../shared/calls/projects";
import type { Comparison, Versions } from "../../shared/history";
import { isSame } from "../../shared/mapping";
import { hasText, type SceneContent, type Waiting } from "../../shared/project";
import type { Edit } from "./changes";
import { mapFiles } from "./disk";
import { binnedWith, type Entry, entryOf, listsOf, type Manifest, readOutline, readScene, revive } from "./format";
import { gather } from "./gather";
import { type Label, sourceOf } from "./history";
import type { Store } from "./store";
import { describeDetails, detailsAsIn, storyAsIn } from "./story-details";

/** @param instead Files that the snapshot holds in place of the project's own. */
export async function takeSnapshot(store: Store, kind: Label["kind"], name: string, instead: [string, Buffer][] = []) {
  await store.lock.hold();
  const contents = new Map([...(await gather(store)), ...instead]);
  return store.history.add(contents, { kind, name, words: store.view().words });
}

/**
 * Makes an edit after a snapshot, and not at all if the snapshot cannot be taken.
 * @param kind "rescue" if the edit takes words out of the project.
 */
export async function bulkChange(
  store: Store,
  reason: string,
  edit: Edit,
  kind: "safety" | "rescue" = "safety",
): Promise<Changed> {
  const snapshot = await takeSnapshot(store, kind, reason);
  await store.apply(edit);
  return { project: store.view(), scenes: [...(edit.scenes?.keys() ?? [])], snapshot };
}

export async function openSnapshot(store: Store, snapshot: string) {
  const source = sourceOf(await store.history.read(snapshot));
  const { manifest } = await readOutline(source, store.folder);
  return { manifest, read: (id: string) => readScene(source, id, store.scenes.get(id)) };
}

const textEntries = (binder: Entry[]) => Object.values(listsOf(binder)).flat().filter(hasText);

export async function compareSnapshot(store: Store, snapshot: string): Promise<Comparison[]> {
  const past = await openSnapshot(store, snapshot);
  const current = new Map(textEntries(store.binder).map((entry) => [entry.id, entry]));
  const gone = textEntries(past.manifest.binder).filter(({ id }) => !current.has(id));
  const binned = new Set(listsOf(store.binder).bin.map(({ id }) => id));
  const found = await mapFiles([...current.values(), ...gone], async ({ id, title }): Promise<Comparison[]> => {
    const now = current.has(id) ? await store.tryRead(id) : null;
    const then = await past.read(id).catch(() => null);
    const isBinned = binned.has(id) && then !== null && !binnedWith(past.manifest.binder, id);
    if (now?.version === then?.version && !isBinned) return [];
    return [{ sceneId: id, title, then: then?.text ?? null, now: now?.text ?? null, isBinned }];
  });
  return found.flat();
}

/** Null if restoring them would change nothing. */
export async function compareDetails(store: Store, snapshot: string): Promise<Versions | null> {
  const now = store.state.manifest;
  const then = detailsAsIn((await openSnapshot(store, snapshot)).manifest, now);
  const inOrder = (manifest: Manifest) => ({
    ...manifest,
    binder: Object.values(listsOf(manifest.binder)).flatMap((list) => list.map((entry) => ({ ...entry, order: 0 }))),
  });
  return isSame(inOrder(then), inOrder(now)) ? null : { then: describeDetails(then), now: describeDetails(now) };
}

export async function restoreDetails(store: Store, snapshot: string): Promise<Changed> {
  const manifest = detailsAsIn((await openSnapshot(store, snapshot)).manifest, store.state.manifest);
  return bulkChange(store, "Before restoring", { manifest }, "rescue");
}

/** The old binder, with whatever has been made since in the bin. */
function rewound(old: Entry[], current: Entry[]): Entry[] {
  const had = new Set(old.map(({ id }) => id));
  const added = Object.values(listsOf(current))
    .flat()
    .filter(({ id }) => !had.has(id));
  const isNew = new Set(added.map(({ id }) => id));
  const last = old.reduce((most, { order }) => Math.max(most, order), 0);
  const binned = added.map((entry, at) => {
    const { parent, order, binnedFrom = { parent, order } } = entry;
    return isNew.has(parent) ? entry : { ...entry, parent: "bin", order: last + at + 1, binnedFrom };
  });
  return [...old, ...binned];
}

/** Restores the text of some scenes, or with no `ids` the whole project. */
export async function restoreSnapshot(store: Store, snapshot: string, ids?: string[]) {
  const past = await openSnapshot(store, snapshot);
  const old = past.manifest.binder;
  const current = new Set(store.binder.map(({ id }) => id));
  const scenes = new Map<string, SceneContent>();
  const waiting = new Map<string, Waiting>();
  /** Those that were already damaged then. They do not stop the rest of the book from being restored. */
  const unreadable: string[] = [];
  let binder = ids ? store.binder : rewound(old, store.binder);

  for (const { id } of (ids?.map((id) => entryOf(old, id)) ?? old).filter(hasText)) {
    const now = current.has(id) ? await store.tryRead(id) : null;
    const then = await (ids ? past.read(id) : past.read(id).catch(() => null));
    if (!then) unreadable.push(id);
    else if (then.version !== now?.version) scenes.set(id, then.content);
    if (then && !now) waiting.set(id, then.waiting);
    if (ids) binder = revive(binder, old, id);
  }
  const manifest = { binder, ...(!ids && storyAsIn(past.manifest, store.state.manifest)) };
  return { ...(await bulkChange(store, "Before restoring", { manifest, scenes, waiting }, "rescue")), unreadable };
}
