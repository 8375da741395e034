import path from "node:path";
import fc from "fast-check";
import { beforeAll, describe, expect, it } from "vitest";
import { DiscourseParser, weightsOf } from "../../../../src/main/engine/endings";
import { bestTree } from "../../../../src/main/engine/endings/discourse/eisner";
import { SHIPPED } from "../../../models";
import { isTree } from "../../../trees";
import { loadReader } from "../engine";

/** The root's arc comes from outside, so it may not be crossed either. */
function isProjective(parents) {
  const spans = parents.map((parent, child) => [parent ?? -1, child].sort((a, b) => a - b));
  return !spans.some(([a, b]) => spans.some(([c, d]) => a < c && c < b && b < d));
}

function everyTree(size) {
  const choices = [null, ...Array(size).keys()];
  let all = [[]];
  while (all[0].length < size) all = all.flatMap((parents) => choices.map((parent) => [...parents, parent]));
  return all.filter((parents) => isTree(parents) && isProjective(parents));
}

it("decodes the best of all trees whose arcs do not cross", () => {
  for (const size of [1, 2, 3, 5]) {
    const trees = everyTree(size);
    const anyScores = fc.array(fc.integer({ min: -50, max: 0 }), { minLength: size ** 2, maxLength: size ** 2 });
    const property = fc.property(anyScores, (scores) => {
      const total = (parents) =>
        parents.reduce((sum, parent, child) => sum + scores[child * size + (parent ?? child)], 0);
      const found = bestTree(Float32Array.from(scores), size);
      expect(isTree(found) && isProjective(found)).toBe(true);
      expect(total(found)).toBe(Math.max(...trees.map(total)));
    });
    fc.assert(property, { seed: 1, numRuns: 40 });
  }
});

it("weighs a sentence by what supports it, and not by what merely follows it", () => {
  const links = [
    [null, "root"],
    [0, "then"],
    [1, "then"],
    [2, "detail"],
    [2, "reason"],
    [4, "detail"],
  ];
  const [, passedThrough, supported, leaf] = weightsOf(links.map(([parent, relation]) => ({ parent, relation })));
  expect(supported).toBeGreaterThan(passedThrough);
  expect(passedThrough).toBeGreaterThan(leaf);
});

describe("the discourse parser", () => {
  let parser;
  beforeAll(
    async () => void (parser = await DiscourseParser.load(path.join(SHIPPED, "discourse"), await loadReader())),
  );
  const SENTENCES = ["The mill had stood empty for years.", "“Who is there?”", "But nobody came.", "No.", "Ada left."];

  it("finds a sentence's clauses, and which is the main one", async () => {
    expect(await parser.clausesOf("If the river rises, we will move the sheep to keep them dry.")).toEqual([
      { from: 0, to: 5, parent: 1, relation: "condition" },
      { from: 5, to: 10, parent: null, relation: "root" },
      { from: 10, to: 15, parent: 1, relation: "purpose" },
    ]);
  });

  it("roots a scene at what happens in it, and not at how it opens or trails off", async () => {
    const scene = [
      "It was a cold, still evening.",
      "The mill had stood empty for years.",
      "Then Tom seized the lantern from Ada and flung it into the straw.",
      "The straw caught at once.",
      "It was very quiet.",
    ].map((text) => ({ text, startsParagraph: false }));
    expect((await parser.parse([scene])).findIndex(({ parent }) => parent === null)).toBe(2);
  });

  it("makes one tree of any scenes, whole or in parts", async () => {
    const sentence = fc.record({ text: fc.constantFrom(...SENTENCES), startsParagraph: fc.boolean() });
    const scenes = fc.array(fc.array(sentence, { minLength: 1, maxLength: 25, size: "max" }), {
      minLength: 1,
      maxLength: 3,
    });
    const property = fc.asyncProperty(scenes, fc.integer({ min: 3, max: 30 }), async (all, most) => {
      const tree = await parser.parse(all, undefined, most);
      expect(tree).toHaveLength(all.flat().length);
      expect(isTree(tree.map(({ parent }) => parent))).toBe(true);
      expect(tree.every(({ parent, relation }) => (parent === null) === (relation === "root"))).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it("parses a long scene by paragraph, so that each has one sentence that leads out of it", async () => {
    const scene = Array.from({ length: 240 }, (_, at) => ({ text: SENTENCES[at % 5], startsParagraph: at % 4 === 0 }));
    const tree = await parser.parse([scene]);
    const leaving = tree.filter(({ parent }, at) => parent === null || parent >> 2 !== at >> 2);
    expect(leaving).toHaveLength(60);
  });
});
