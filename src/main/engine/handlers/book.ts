import { isDeepStrictEqual } from "node:util";
import type { BookInput } from "../../../shared/calls/story";
import { sum } from "../../../shared/lists";
import { Book, traitsOfScene } from "../book";
import type { Resources } from "../resources";
import { World } from "../reader";

export interface Reporting {
  signal: AbortSignal;
  report?: (progress: { done: number; total: number }) => void;
}

/** With `soFar`, new scenes are still read at once if they come to no more than this many characters. */
const AT_ONCE = 4000;

/** The last book, since the window asks several things of it after each edit. */
const latest = new WeakMap<Resources, { input: unknown; worlds: World[]; book: Book }>();

/** Reads a story's scenes, the scene `first` before the rest, and casts them. */
export async function readBook(
  resources: Resources,
  { scenes, bible = [], soFar, first }: BookInput,
  job: Reporting,
): Promise<Book> {
  const [cache, lexicon] = [await resources.scenes(), await resources.lexicon()];
  const isReady = (scene: (typeof scenes)[number]) => scene.id === first || cache.has(scene);
  const isLittle = sum(scenes.map((scene) => (isReady(scene) ? 0 : scene.text.length))) <= AT_ONCE;
  const wanted = soFar && !isLittle ? scenes.filter(isReady) : scenes;

  const read = new Map<unknown, World>();
  const unreadable = new Set<unknown>();
  for (const scene of [...wanted].sort((a, b) => Number(b.id === first) - Number(a.id === first))) {
    try {
      const world = await cache.read(scene, job.signal);
      // Gleaned here, a scene at a time, they do not hold up the first view that needs them all.
      traitsOfScene(world, lexicon);
      read.set(scene, world);
    } catch {
      job.signal.throwIfAborted();
      read.set(scene, World.empty);
      unreadable.add(scene);
    }
    job.report?.({ done: read.size, total: wanted.length });
  }
  cache.keep(scenes);

  const [input, worlds, last] = [
    [wanted, bible, scenes.length],
    wanted.map((scene) => read.get(scene)!),
    latest.get(resources),
  ];
  if (last?.worlds.every((world, place) => world === worlds[place]) && isDeepStrictEqual(last.input, input))
    return last.book;
  const book = new Book(
    wanted.map((scene) => ({ ...scene, world: read.get(scene)!, isUnreadable: unreadable.has(scene) })),
    bible,
    lexicon,
    scenes.length - wanted.length,
  );
  latest.set(resources, { input, worlds, book });
  return book;
}
