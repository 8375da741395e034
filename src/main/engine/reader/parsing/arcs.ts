import { normaliser } from "../../runtime";

/** As in training. */
const REACH = 12;
const ARC_SCALE = 1 / 4;

/** The row of a table of distances for a link between two words. */
export const distanceOf = (source: number, target: number) =>
  Math.max(-REACH, Math.min(REACH, target - source)) + REACH;

/** Each word's log chances of having each other for its head, from a square of the grid and its liking for distances. */
export function arcsOf(square: Float32Array, width: number, distances: Float32Array[]): Float32Array {
  const size = distances.length;
  const arcs = new Float32Array(size * size);
  for (const [word, liking] of distances.entries()) {
    const row = arcs.subarray(word * size, (word + 1) * size);
    for (let head = 0; head < size; head++)
      row[head] = ARC_SCALE * square[word * width + head]! + liking[distanceOf(word, head)]!;
    const whole = normaliser(row);
    for (let head = 0; head < size; head++) row[head]! -= whole;
  }
  return arcs;
}
