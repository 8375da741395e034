import { type Book, bookOf, bookScene, titled } from "../../shared/book";
import type { Saved } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import { hasText, ItemDetails, type Scene, type SceneContent, type Waiting } from "../../shared/project";
import { mapFiles } from "./disk";
import {
  decodeScene,
  encodeScene,
  type Entry,
  entryOf,
  isSpoilt,
  markdownFile,
  place,
  type StoredScene,
} from "./format";
import type { Store } from "./store";

/** Saves that failed. One may yet have reached the disk, and the next try must not take it for someone else's. */
const attempts = new WeakMap<Store, Set<string>>();

export function textEntry(store: Store, id: string): Entry {
  const entry = entryOf(store.binder, id);
  if (!hasText(entry)) throw new Problem(`A ${entry.kind} has no text of its own: choose a scene.`);
  return entry;
}

const sceneOf = (id: string, { version, content, waiting }: StoredScene): Scene => ({
  id,
  version,
  ...content,
  waiting,
});

export async function openScene(store: Store, id: string): Promise<Scene> {
  return sceneOf(id, await store.read(textEntry(store, id).id));
}

export async function openScenes(store: Store, ids: string[]): Promise<Scene[]> {
  const known = new Set(store.binder.filter(hasText).map(({ id }) => id));
  const found = await mapFiles(ids, async (id) => {
    const scene = known.has(id) ? await store.tryRead(id) : null;
    return scene ? [sceneOf(id, scene)] : [];
  });
  return found.flat();
}

/** From memory where it can be, since this is asked for at every pause in typing. */
export async function savedBook(store: Store): Promise<Book> {
  const found = await mapFiles(titled(store.view().manuscript), async ({ item, ...titles }) => {
    const scene = (item.damage ? null : store.scenes.get(item.id)) ?? (await store.tryRead(item.id));
    return scene ? [{ ...bookScene(item, scene.content.prose, scene.text), ...titles }] : [];
  });
  return bookOf(store.state.manifest, found.flat());
}

/** What is on disk now. Null if it was spoilt or deleted under the writer, who still holds the last good version. */
async function present(store: Store, id: string, base: string): Promise<StoredScene | null> {
  try {
    return await store.read(id);
  } catch (error) {
    if (isSpoilt(error) && store.scenes.get(id)?.version === base) return null;
    throw error;
  }
}

/** Words typed into a scene that has since been deleted elsewhere land in the bin. */
async function rescue(store: Store, id: string, content: SceneContent): Promise<void> {
  const entry: Entry = { id, kind: "scene", parent: "bin", order: 0, ...ItemDetails.parse({ title: "Rescued text" }) };
  await store.apply({ manifest: { binder: place(store.binder, entry, "bin") }, scenes: new Map([[id, content]]) });
}

/** Returns whether a second version had to be kept. */
async function overwrite(
  store: Store,
  entry: Entry,
  base: string,
  content: SceneContent,
  waiting?: Waiting,
): Promise<boolean> {
  const { id } = entry;
  const failed = attempts.get(store) ?? new Set();
  const mine = () => decodeScene(encodeScene(entry, content), markdownFile(id)).version;
  const theirs = (await present(store, id, base))?.version ?? base;
  const keepBoth = theirs !== base && theirs !== mine() && !failed.has(`${id} ${base} ${theirs}`);
  try {
    await store.apply({
      scenes: new Map([[id, content]]),
      waiting: waiting && new Map([[id, waiting]]),
      keepBoth,
      typed: true,
    });
  } catch (error) {
    attempts.set(store, failed.add(`${id} ${base} ${mine()}`));
    throw error;
  }
  return keepBoth;
}

export async function saveScene(
  store: Store,
  id: string,
  base: string,
  content: SceneContent,
  waiting?: Waiting,
): Promise<Saved> {
  let conflict = false;
  if (store.binder.some((entry) => entry.id === id))
    conflict = await overwrite(store, textEntry(store, id), base, content, waiting);
  else if (store.scenes.has(id)) await rescue(store, id, content);
  else entryOf(store.binder, id);
  const { version, words } = store.scenes.get(id) as StoredScene;
  const book = store.view();
  return {
    version,
    words,
    conflict,
    counts: { words: book.words, generatedWords: book.generatedWords, today: book.today },
  };
}
