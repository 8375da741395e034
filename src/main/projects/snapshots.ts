import path from "node:path";
import type { Changed } from "../../shared/calls/projects";
import type { Comparison } from "../../shared/history";
import { distinct } from "../../shared/lists";
import { hasText, type SceneContent } from "../../shared/project";
import type { Edit } from "./changes";
import { codeOf, type FileSet, jsonOf, mapFiles, ProjectPath } from "./disk";
import { type Entry, entryOf, listsOf, type Manifest, MANIFEST, place, readOutline, readScene } from "./format";
import { type Label, sourceOf } from "./history";
import type { Store } from "./store";

/** The project's files as they are now. It leaves out only those that are known to be beyond reading. */
export async function gather(store: Store): Promise<FileSet> {
  const { source, manifest } = store.state;
  const files = (await source.list("scenes")).map((name) => `scenes/${name}`);
  const own = files.filter((file) => /\.(md|json)$/.test(file) && ProjectPath.safeParse(file).success);
  const found = await mapFiles(own, async (file) => {
    const bytes = await source.read(file).catch((error: unknown) => {
      if (store.damage.has(path.parse(file).name) || codeOf(error) === "ELOOP") return null;
      throw error;
    });
    return bytes ? [[file, bytes] as const] : [];
  });
  return new Map([[MANIFEST, jsonOf(manifest)], ...found.flat()]);
}

export async function takeSnapshot(store: Store, kind: Label["kind"], name: string): Promise<string> {
  await store.lock.hold();
  return store.history.add(await gather(store), { kind, name, words: store.view().words });
}

/** Makes an edit after a snapshot, and not at all if the snapshot cannot be taken. */
export async function bulkChange(store: Store, reason: string, edit: Edit): Promise<Changed> {
  const snapshot = await takeSnapshot(store, "safety", reason);
  await store.apply(edit);
  return { project: store.view(), scenes: [...(edit.scenes?.keys() ?? [])], snapshot };
}

async function openSnapshot(store: Store, snapshot: string) {
  const source = sourceOf(await store.history.read(snapshot));
  const { manifest } = await readOutline(source, store.folder);
  return { manifest, read: (id: string) => readScene(source, id, store.scenes.get(id)) };
}

const textEntries = (binder: Entry[]) => Object.values(listsOf(binder)).flat().filter(hasText);

export async function compareSnapshot(store: Store, snapshot: string): Promise<Comparison[]> {
  const past = await openSnapshot(store, snapshot);
  const current = new Map(textEntries(store.binder).map((entry) => [entry.id, entry]));
  const gone = textEntries(past.manifest.binder).filter(({ id }) => !current.has(id));
  const found = await mapFiles([...current.values(), ...gone], async ({ id, title }): Promise<Comparison[]> => {
    const now = current.has(id) ? await store.tryRead(id) : null;
    const then = await past.read(id).catch(() => null);
    return now?.version === then?.version
      ? []
      : [{ sceneId: id, title, then: then?.text ?? null, now: now?.text ?? null }];
  });
  return found.flat();
}

/** Puts an entry back under a parent, in its old order. If that parent has gone, it goes to the end of its list. */
export function putBack(binder: Entry[], entry: Entry, { parent, order }: Pick<Entry, "parent" | "order">): Entry[] {
  const { manuscript, notes } = listsOf(binder);
  const homes = ["manuscript", "notes", ...manuscript.map(({ id }) => id)];
  const returned = { ...entry, binnedFrom: undefined };
  if (!homes.includes(parent)) return place(binder, returned, entry.kind === "note" ? "notes" : "manuscript");
  const next = [...manuscript, ...notes].find((other) => other.parent === parent && other.order > order);
  return place(binder, returned, parent, next?.id);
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

/** The story's goals and the bible as they were. What the writer has added to the bible since stays. */
const storyAsIn = (old: Manifest, current: Manifest) => ({
  goals: old.goals,
  bibleEntries: distinct([...old.bibleEntries, ...current.bibleEntries], ({ id }) => id),
  setAside: distinct([...old.setAside, ...current.setAside], ({ about, key }) => JSON.stringify([about, key])),
});

/** Restores the text of some scenes, or with no `ids` the whole book. The title and the settings stay as they are. */
export async function restoreSnapshot(store: Store, snapshot: string, ids?: string[]) {
  const past = await openSnapshot(store, snapshot);
  const old = past.manifest.binder;
  const current = new Set(store.binder.map(({ id }) => id));
  const scenes = new Map<string, SceneContent>();
  let binder = ids ? store.binder : rewound(old, store.binder);

  for (const entry of (ids?.map((id) => entryOf(old, id)) ?? old).filter(hasText)) {
    const { id } = entry;
    const now = current.has(id) ? await store.tryRead(id) : null;
    // A scene that was already damaged then does not stop the rest of the book from being restored.
    const then = await (ids ? past.read(id) : past.read(id).catch(() => null));
    if (then && then.version !== now?.version) scenes.set(id, then.content);
    if (ids && !current.has(id)) binder = putBack(binder, entry, entry.binnedFrom ?? entry);
  }
  const manifest = { binder, ...(!ids && storyAsIn(past.manifest, store.state.manifest)) };
  return bulkChange(store, "Before restoring", { manifest, scenes });
}
