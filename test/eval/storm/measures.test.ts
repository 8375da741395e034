import { expect, it } from "vitest";
import { rougeL, rougeN, selfBleu } from "./overlap";
import { moversSimilarity } from "./similarity";

it("gives the ROUGE-L of Lin's own examples", () => {
  expect(rougeL("police kill the gunman", "police killed the gunman")).toBeCloseTo(0.75);
  expect(rougeL("the gunman kill police", "police killed the gunman")).toBeCloseTo(0.5);
});

it("counts a gram no more often than the reference has it", () => {
  expect(rougeN("the the the", "The cat.", 1)).toBeCloseTo(0.4);
  expect(rougeN("a b c", "a b d", 2)).toBeCloseTo(0.5);
});

it("gives copies a self-BLEU of 1, and a stranger nearly none", () => {
  const [copy, , stranger] = selfBleu(["a b c", "a b c", "x y z"], 2);
  expect(copy).toBeCloseTo(1);
  expect(stranger).toBeLessThan(0.05);
});

it("moves each sentence to its nearest, whatever the order", () => {
  const [x, y] = [
    [1, 0],
    [0, 1],
  ].map((vector) => ({ vector, words: 5 }));
  expect(moversSimilarity([x, y], [y, x])).toBeCloseTo(1);
  expect(moversSimilarity([x, y], [x])).toBeCloseTo(Math.exp(-Math.SQRT2 / 2));
});
