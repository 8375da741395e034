import fc from "fast-check";
import { expect, it } from "vitest";
import { BOX, laidOut } from "../../../src/renderer/bible/tree-layout";

const LATER = { parent: 1, spouse: 0, sibling: 0, other: -2 };

it("gives everyone in any family a box of their own inside the drawing, with parents above children", () => {
  const joinings = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...Object.keys(LATER))), { maxLength: 15 });
  fc.assert(
    fc.property(joinings, (joined) => {
      const people = [{ id: "0", name: "0", generation: 0, relation: null }];
      const ties = joined.map(([pick, kind], place) => {
        const [known, id] = [people[pick % people.length], String(place + 1)];
        people.push({ id, name: id, generation: known.generation + LATER[kind], relation: null });
        return { between: [known.id, id], kind };
      });
      const { width, height, people: placed } = laidOut({ people, ties });
      expect(new Set(placed.map(({ x, y }) => `${x} ${y}`)).size).toBe(people.length);
      expect(placed.filter(({ x, y }) => x < 0 || x + BOX.width > width || y + BOX.height > height)).toEqual([]);
      const levelOf = (id) => placed.find((one) => one.id === id).y;
      for (const { between } of ties.filter(({ kind }) => kind === "parent"))
        expect(levelOf(between[0])).toBeLessThan(levelOf(between[1]));
    }),
    { seed: 1 },
  );
});
