/** Logistic regression, for the recipes that weigh a few signals or sort the embedder's vectors. */
import { at, dot } from "../src/shared/lists";

export interface Example {
  signals: number[];
  isSo: boolean;
  weight: number;
}

export interface Weights {
  signals: number[];
  bias: number;
}

const RATE = 0.4;

export const chanceOf = ({ signals, bias }: Weights, given: number[]) =>
  1 / (1 + Math.exp(-bias - dot(signals, given)));

/**
 * By Adagrad over all the examples at once, so that a run can be repeated.
 * @param shrinkage What the square of a weight costs, against the examples' summed loss.
 */
export function fitted(examples: Example[], shrinkage: number, passes: number): Weights {
  const width = at(examples, 0).signals.length;
  const weights = { signals: Array<number>(width).fill(0), bias: 0 };
  const travelled = new Float64Array(width + 1).fill(1e-8);
  for (let pass = 0; pass < passes; pass++) {
    const slopes = Float64Array.from([...weights.signals.map((weight) => shrinkage * weight), 0]);
    for (const { signals, isSo, weight } of examples) {
      const miss = weight * (chanceOf(weights, signals) - Number(isSo));
      for (let place = 0; place < width; place++) slopes[place]! += miss * signals[place]!;
      slopes[width]! += miss;
    }
    const steps = slopes.map((slope, place) => (RATE * slope) / Math.sqrt((travelled[place]! += slope ** 2)));
    weights.signals = weights.signals.map((weight, place) => weight - steps[place]!);
    weights.bias -= steps[width]!;
  }
  return weights;
}
