import { expect, it } from "vitest";
import { bCubed, clustersOf, conll, f1, overlap } from "./measures";

const clusters = (...groups) => clustersOf(groups.flatMap((group, id) => [...group].map((mention) => [mention, id])));

// The worked example of Pradhan et al. (2014), "Scoring Coreference Partitions of Predicted Mentions".
const [KEY, RESPONSE] = [clusters("abc", "defg"), clusters("ab", "cd", "fghi")];

it("gives the published coreference scores", () => {
  expect(bCubed(RESPONSE, KEY)).toBeCloseTo(0.4545, 3);
  expect(conll(RESPONSE, KEY)).toBeCloseTo((0.4 + 0.4545 + 0.52) / 3, 3);
  expect(conll(KEY, KEY)).toBe(1);
});

it("balances precision and recall", () => expect(f1(overlap(["a", "b"], ["a", "c", "d"]))).toBeCloseTo(0.4));
