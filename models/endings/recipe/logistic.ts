import { dot } from "../../../src/shared/lists";
import { at, sum } from "../../../src/shared/lists";

const [STEPS, RATE, MOMENTUM] = [300, 0.1, 0.9];

/**
 * The weights by which the better of two things scores higher, by logistic regression. Each row is the better's
 * features less the worse's. `decay` pulls toward zero the weights of features scaled to one size.
 */
export function preferenceWeights(rows: number[][], decay: number): number[] {
  const sizes = at(rows, 0).map((_, i) => Math.sqrt(sum(rows.map((row) => at(row, i) ** 2)) / rows.length) || 1);
  const scaled = rows.map((row) => row.map((value, i) => value / at(sizes, i)));
  const [weights, speeds] = [sizes.map(() => 0), sizes.map(() => 0)];
  for (let step = 0; step < STEPS; step++) {
    const slopes = weights.map((weight) => -decay * weight);
    for (const row of scaled) {
      const miss = 1 / (1 + Math.exp(dot(row, weights))) / rows.length;
      row.forEach((value, i) => (slopes[i]! += miss * value));
    }
    slopes.forEach((slope, i) => (weights[i]! += RATE * (speeds[i] = MOMENTUM * at(speeds, i) + slope)));
  }
  return weights.map((weight, i) => Number((weight / at(sizes, i)).toPrecision(4)));
}

export const less = (better: ArrayLike<number>, worse: ArrayLike<number>) =>
  Array.from(better, (value, i) => value - at(worse, i));
