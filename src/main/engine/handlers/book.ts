import { isDeepStrictEqual } from "node:util";
import type { BookInput } from "../../../shared/calls/story";
import { sum } from "../../../shared/lists";
import { Book, type Version } from "../book";
import type { Resources } from "../resources";
import { fitMemoryTo } from "./memory";

export interface Reporting {
  signal: AbortSignal;
  report?: (progress: { done: number; total: number }) => void;
}

type GivenScene = BookInput["scenes"][number];

/** With `soFar`, new scenes are still read at once if they come to no more than this many characters. */
const AT_ONCE = 4000;
/** Writing draws on this many of the last scenes, whether or not the reader has come to them. */
const WRITTEN_FROM = 2;

/** The last book, since the window asks several things of it after each edit. */
const latest = new WeakMap<Resources, Book>();

/**
 * Reads a story's scenes, the scene `first` before the rest, and casts them. With `soFar`, a scene may be one that is
 * being typed, so nothing is added to the index.
 *
 * @param toWriteOn Makes the last scene live, so that sentences can be read on from its World.
 */
export async function readBook(
  resources: Resources,
  { scenes, bible = [], soFar, first }: BookInput,
  job: Reporting,
  { toWriteOn = false } = {},
): Promise<Book> {
  fitMemoryTo(sum(scenes.map(({ text }) => text.length)));
  const cache = await resources.scenes();
  await cache.recall(scenes);
  const ending = toWriteOn ? scenes.filter(({ text }) => /\S/.test(text)).slice(-WRITTEN_FROM) : [];
  const isReady = (scene: GivenScene) => scene.id === first || ending.includes(scene) || cache.has(scene);
  const isLittle = sum(scenes.map((scene) => (isReady(scene) ? 0 : scene.text.length))) <= AT_ONCE;
  const wanted = soFar && !isLittle ? scenes.filter(isReady) : scenes;

  const versions = new Map<GivenScene, Version>();
  for (const scene of [...wanted].sort((a, b) => Number(b.id === first) - Number(a.id === first))) {
    const known = cache.find(scene);
    const version = known ?? (await cache.read(scene, job.signal));
    versions.set(scene, version);
    if (!soFar && !version.isIndexed) {
      if (version.isEdit) cache.storeLater(version);
      else await cache.store(version);
    }
    if (!known) job.report?.({ done: versions.size, total: wanted.length });
  }
  for (const scene of ending.slice(-1)) versions.set(scene, await cache.read(scene, job.signal));
  cache.keep(scenes);

  const read = wanted.map((scene) => {
    const { read, isUnreadable } = versions.get(scene)!;
    return { ...scene, read, isUnreadable };
  });
  const unread = scenes.length - wanted.length;
  const last = latest.get(resources);
  const isSame =
    last?.unread === unread &&
    last.scenes.length === read.length &&
    last.scenes.every(({ given }, place) => given.read === read[place]!.read) &&
    isDeepStrictEqual([last.scenes.map(({ given }) => given), last.entries], [read, bible]);
  const book = isSame ? last : new Book(read, bible, await resources.lexicon(), unread);
  latest.set(resources, book);
  return book;
}

/** Brings the index up to a book as it is saved, and gets the open scene ready for an edit. */
export async function followBook(resources: Resources, input: BookInput, job: Reporting): Promise<void> {
  await readBook(resources, input, job);
  const cache = await resources.scenes();
  await cache.tidy(input.scenes);
  const open = input.scenes.find(({ id }) => id === input.first);
  if (open && !cache.isLive(open)) await cache.read(open, job.signal);
}

export async function unreadScenes(resources: Resources, { scenes }: BookInput): Promise<string[]> {
  const cache = await resources.scenes();
  await cache.recall(scenes);
  return scenes.filter((scene) => !cache.has(scene)).map(({ id }) => id);
}
