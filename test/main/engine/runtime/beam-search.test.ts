import { expect, it } from "vitest";
import { beamSearch } from "../../../../src/main/engine/runtime";

/** The chances of the closing token, of 1 and of 2, after each sequence. The likelier start leads nowhere likely. */
const CHANCES = { "": [0, 0.6, 0.4], 1: [0.4, 0.3, 0.3], 2: [0.95, 0.03, 0.02] };
const model = {
  vocabulary: { controls: [0] },
  next: async (sequences) =>
    sequences.map((tokens) => Float32Array.from(CHANCES[tokens.join()] ?? [0, 1, 0], Math.log)),
};
const search = async (width, mostTokens = 5) => (await beamSearch(model, { prompts: [[]], width, mostTokens }))[0];

it("finds the likeliest sequence, which a greedy search misses", async () => {
  expect((await search(1)).map(({ tokens }) => tokens)).toEqual([[1]]);
  const [first, second] = await search(2);
  expect([first.tokens, second.tokens]).toEqual([[2], [1]]);
  expect(Math.exp(first.total)).toBeCloseTo(0.4 * 0.95);
});

it("gives each of several prompts the beams that it would have alone", async () => {
  const beams = (prompts) => beamSearch(model, { prompts, width: 2, mostTokens: 4 });
  expect(await beams([[2], [], [1]])).toEqual([
    ...(await beams([[2]])),
    ...(await beams([[]])),
    ...(await beams([[1]])),
  ]);
});

it("cuts off a beam that never closes", async () => {
  expect((await search(3, 2)).map(({ tokens }) => tokens)).toContainEqual([1, 1]);
});

it("never has the same two tokens together twice", async () => {
  const stutterer = { ...model, next: async (all) => all.map(() => Float32Array.from([0.01, 0.9, 0.09], Math.log)) };
  const [[{ tokens }]] = await beamSearch(stutterer, { prompts: [[]], width: 1, mostTokens: 9 });
  expect(tokens).toEqual([1, 1, 2, 1]);
});
