/** Each passage's meaning, kept in the index as signed bytes. */
import { dot } from "../../../../shared/lists";
import type { BookIndex, Scene } from "../../book";
import type { Embed } from "../../models";
import { passagesOfScene } from "./book-passages";

/** No cell of a unit vector of this width comes near 127 steps of this size. */
const STEP = 1 / 300;

export interface Embedder {
  embed: Embed;
  /** Changes whenever its vectors would. */
  version: string;
}

const inSteps = (cell: number) => Math.max(-127, Math.min(127, Math.round(cell / STEP)));

/** Adds these scenes' vectors to the index, a scene at a time, so that little is lost to a cancel. */
export async function embedScenes(
  index: BookIndex,
  { embed, version }: Embedder,
  scenes: Scene[],
  report?: (progress: { done: number; total: number }) => void,
): Promise<void> {
  for (const [done, scene] of scenes.entries()) {
    const vectors: number[][] = [];
    for (const { start, end } of passagesOfScene(scene)) vectors.push(await embed(scene.text.slice(start, end)));
    await index.addVectors(scene.hash, version, Int8Array.from(vectors.flat(), inSteps));
    report?.({ done: done + 1, total: scenes.length });
  }
}

/** How alike a vector is to that of one of a scene's passages. */
export function cosineWith(vector: Float32Array, cells: Int8Array, passage: number): number {
  const { length } = vector;
  return STEP * dot(vector, cells.subarray(passage * length, (passage + 1) * length));
}
