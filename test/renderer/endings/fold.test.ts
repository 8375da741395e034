import fc from "fast-check";
import { expect, it } from "vitest";
import { arcsOf, fold, mainSentences } from "../../../src/renderer/endings/fold";
import { anyTree, isTree } from "../../trees";

it("hangs a sentence from its nearest ancestor in view, by the relation that joins its branch there", () => {
  const links = [
    [null, "root"],
    [0, "contrast"],
    [1, "detail"],
    [2, "then"],
    [3, "reason"],
  ];
  const tree = links.map(([parent, relation]) => ({ parent, relation }));
  expect(fold(tree, new Set([0, 3]))).toEqual([
    { sentence: 0, parent: null, relation: "root", folded: [1, 2] },
    { sentence: 3, parent: 0, relation: "contrast", folded: [4] },
  ]);
});

it("folds any tree to a tree of six sentences at most, and loses none", () => {
  const property = fc.property(anyTree, fc.nat(), (parents, pick) => {
    const tree = parents.map((parent, at) => ({ parent, relation: "and", weight: (at * pick) % 7 }));
    const columns = fold(tree, mainSentences(tree, [pick % tree.length], 6));
    expect(columns).toHaveLength(Math.min(6, tree.length));
    expect(columns.map(({ sentence }) => sentence)).toContain(pick % tree.length);
    expect(isTree(columns.map(({ parent }) => parent))).toBe(true);
    const all = columns.flatMap(({ sentence, folded }) => [sentence, ...folded]);
    expect(all.sort((a, b) => a - b)).toEqual([...tree.keys()]);
  });
  fc.assert(property, { seed: 1 });
});

it("draws an arc above those that it spans, and lands it nearer the middle", () => {
  expect(arcsOf([null, 0, 0, 2])).toEqual([
    { from: 1, to: 0, level: 1, landing: 2 },
    { from: 3, to: 2, level: 1, landing: 1 },
    { from: 2, to: 0, level: 2, landing: 1 },
  ]);
});
