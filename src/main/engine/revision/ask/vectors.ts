/** Each passage's meaning, kept in the index as signed bytes. */
import type { BookIndex, Scene } from "../../book";
import type { Embed, EmbedAll } from "../../models";
import { passagesOfScene } from "./book-passages";

/** No cell of a unit vector of this width comes near 127 steps of this size. */
const STEP = 1 / 300;
/** So many passages are looked up and stored at once. */
const TOGETHER = 64;

export interface Embedder {
  embed: Embed;
  embedAll: EmbedAll;
  /** Changes whenever its vectors would. */
  version: string;
}

const inSteps = (cell: number) => Math.max(-127, Math.min(127, Math.round(cell / STEP)));

/** Adds these scenes' vectors to the index, a scene at a time, so that little is lost to a cancel. */
export async function embedScenes(
  index: BookIndex,
  { embedAll, version }: Embedder,
  scenes: Scene[],
  report?: (progress: { done: number; total: number }) => void,
): Promise<void> {
  for (const [done, scene] of scenes.entries()) {
    const vectors: number[][] = [];
    const texts = passagesOfScene(scene).map(({ start, end }) => scene.text.slice(start, end));
    for (let first = 0; first < texts.length; first += TOGETHER)
      vectors.push(...(await embedAll(texts.slice(first, first + TOGETHER))));
    await index.addVectors(scene.hash, version, Int8Array.from(vectors.flat(), inSteps));
    report?.({ done: done + 1, total: scenes.length });
  }
}

/** How alike a vector is to that of one of a scene's passages. */
export function cosineWith(vector: Float32Array, cells: Int8Array, passage: number): number {
  const { length } = vector;
  // It runs for every passage of the book, and `dot` is slowed by the many kinds of array that it is given.
  let total = 0;
  for (let cell = 0, start = passage * length; cell < length; cell++) total += vector[cell]! * cells[start + cell]!;
  return STEP * total;
}
