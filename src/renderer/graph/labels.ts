/** Puts each word of a drawing where it covers no other. */
import type { Point } from "./layout";

/** By its middle. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const overlap = (a: Box, b: Box) =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/**
 * For each label in turn, the first of its places that is free. One that has none is left out.
 * @param taken What no label may cover.
 */
export function placeLabels(labels: Box[][], taken: Box[], size: Point): (Box | undefined)[] {
  const placed = [...taken];
  const inside = ({ x, y, width, height }: Box): Box => ({
    x: Math.max(width / 2, Math.min(size.x - width / 2, x)),
    y: Math.max(height / 2, Math.min(size.y - height / 2, y)),
    width,
    height,
  });
  return labels.map((places) => {
    const free = places.map(inside).find((box) => !placed.some((other) => overlap(box, other)));
    if (free) placed.push(free);
    return free;
  });
}

/** Above or below a node, whichever is further from the centre, and then beside it. */
export function aroundNode({ x, y }: Point, isLow: boolean, radius: number, width: number, height: number): Box[] {
  const up = (isLow ? 1 : -1) * (radius + height / 2 + 2);
  const across = radius + width / 2 + 4;
  const offsets = [0, across / 2, -across / 2].flatMap((shift) => [
    { x: shift, y: up },
    { x: shift, y: -up },
  ]);
  offsets.splice(2, 0, { x: across, y: 0 }, { x: -across, y: 0 });
  return offsets.map((offset) => ({ x: x + offset.x, y: y + offset.y, width, height }));
}
