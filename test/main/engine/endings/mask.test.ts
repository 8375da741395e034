import path from "node:path";
import { expect, it } from "vitest";
import { enriched } from "../../../../src/main/engine/endings/ending-model";
import { among, treeMask } from "../../../../src/main/engine/endings/tree-mask";
import { openSession, seeded } from "../../../../src/main/engine/runtime";
import { SHIPPED } from "../../../models";

/** The paper's figure 2: the second sentence is the root, and the fourth depends on the third. */
const FIGURE_2 = [1, null, 1, 2];
const WIDTH = 512;

it("masks the paper's tree as its equation 1 does", () => {
  expect(treeMask(FIGURE_2)).toEqual([
    [1, 0, 0, 0],
    [1, 1, 1, 0],
    [0, 0, 1, 1],
    [0, 0, 0, 1],
  ]);
});

it("keeps the tree among some of its sentences", () => {
  expect(among(FIGURE_2, [1, 3])).toEqual([null, 0]);
  expect(among(FIGURE_2, [0, 2, 3])).toEqual([null, null, 1]);
});

/** For each sentence, the sentences whose words change when its own do. */
async function reachIn(parents) {
  const layers = await openSession(path.join(SHIPPED, "endings", "sentences.onnx"));
  const random = seeded(1);
  const words = Float32Array.from({ length: parents.length * WIDTH }, () => random() - 0.5);
  const run = (vectors) => enriched(layers, vectors, Array(parents.length).fill(1), parents);
  const sentenceOf = (cell) => Math.floor(cell / WIDTH);
  const [before, reach] = [await run(words), []];
  for (const changed of parents.keys()) {
    const after = await run(words.map((value, cell) => (sentenceOf(cell) === changed ? -value : value)));
    reach.push([...new Set([...after.keys()].filter((cell) => after[cell] !== before[cell]).map(sentenceOf))]);
  }
  return reach;
}

it("lets a sentence reach, in the shipped graph, only itself and those that it depends on", async () => {
  expect(await reachIn(FIGURE_2)).toEqual([[0, 1], [1], [1, 2], [1, 2, 3]]);
  expect(await reachIn([null, 0])).toEqual([[0], [0, 1]]);
});
