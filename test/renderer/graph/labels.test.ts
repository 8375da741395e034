import fc from "fast-check";
import { expect, it } from "vitest";
import { aroundNode, overlap, placeLabels } from "../../../src/renderer/graph/labels";

const SIZE = { x: 600, y: 400 };

it("never puts a label on another, on a node or past the edge", () => {
  const node = fc.record({ x: fc.nat(SIZE.x), y: fc.nat(SIZE.y), width: fc.integer({ min: 20, max: 200 }) });
  fc.assert(
    fc.property(fc.array(node, { maxLength: 25 }), (nodes) => {
      const shapes = nodes.map(({ x, y }) => ({ x, y, width: 20, height: 20 }));
      const wanted = nodes.map((one) => aroundNode(one, false, 10, one.width, 20));
      const boxes = placeLabels(wanted, shapes, SIZE).filter((box) => box !== undefined);
      for (const box of boxes) {
        expect([...boxes, ...shapes].filter((other) => other !== box && overlap(box, other))).toEqual([]);
        expect(Math.abs(box.x - SIZE.x / 2) + box.width / 2).toBeLessThanOrEqual(SIZE.x / 2);
      }
    }),
    { seed: 1 },
  );
});

it("moves a label that is in the way, and keeps it", () => {
  const labels = [100, 130].map((x) => aroundNode({ x, y: 100 }, false, 10, 80, 20));
  expect(placeLabels(labels, [], SIZE).map((box) => box?.y)).toEqual([78, 122]);
});
