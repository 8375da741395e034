/** Softmax regression over each example's options, by Adam. A clue has one weight for both rounds, and one more for each. */
import { chooserOf, type Round, type Weights } from "../../../src/main/engine/book/cast/chooser";
import { type Example, examplesOf } from "./examples";
import type { Labelled } from "./labels";
import { signOf } from "./signs";

const STEPS = 150;
const RATE = 0.25;
/** How hard the weights are pulled toward zero: those that the rounds share, and each round's own. */
const DECAY = { shared: 0.3, own: 1.5 };
const ROUNDS: Round[] = ["names", "people"];

function fit(examples: Example[]): Weights {
  const names = [...new Set(examples.flatMap(({ options }) => options.flatMap(({ clues }) => Object.keys(clues))))];
  const size = names.sort().length;
  const rows = examples.map(({ round, options, weight }) => ({
    weight,
    offset: size * (1 + ROUNDS.indexOf(round)),
    options: options.map(({ clues, isRight }) => {
      const places = [...names.keys()].filter((place) => clues[names[place]!]);
      return { isRight, places, values: places.map((place) => clues[names[place]!]!), odds: 0 };
    }),
  }));
  const weights = new Float64Array(3 * size);
  const means = new Float64Array(3 * size);
  const squares = new Float64Array(3 * size);
  for (let step = 1; step <= STEPS; step++) {
    const slopes = weights.map((weight, place) => -weight * (place < size ? DECAY.shared : DECAY.own));
    for (const { weight, offset, options } of rows) {
      let all = 0;
      let right = 0;
      for (const option of options) {
        const { places, values } = option;
        let score = 0;
        for (let i = 0; i < places.length; i++)
          score += values[i]! * (weights[places[i]!]! + weights[offset + places[i]!]!);
        all += option.odds = Math.exp(score);
        if (option.isRight) right += option.odds;
      }
      for (const { places, values, odds, isRight } of options) {
        const miss = weight * ((isRight ? odds / right : 0) - odds / all);
        for (let i = 0; i < places.length; i++) {
          slopes[places[i]!]! += miss * values[i]!;
          slopes[offset + places[i]!]! += miss * values[i]!;
        }
      }
    }
    slopes.forEach((slope, place) => {
      const mean = (means[place] = 0.9 * means[place]! + 0.1 * slope) / (1 - 0.9 ** step);
      const square = (squares[place] = 0.9 * squares[place]! + 0.1 * slope ** 2) / (1 - 0.9 ** step);
      weights[place]! += (RATE * (1 - step / STEPS) * mean) / (Math.sqrt(square) + 1e-8);
    });
    for (let place = size; place < 3 * size; place++) {
      const shared = place % size;
      const sign = signOf(names[shared]!);
      if (sign * weights[shared]! < 0) weights[shared] = 0;
      if (sign * (weights[shared]! + weights[place]!) < 0) weights[place] = -weights[shared]!;
    }
  }
  const of = (round: Round) => {
    const own = weights.subarray(size * (1 + ROUNDS.indexOf(round)));
    return Object.fromEntries(names.map((name, place) => [name, Number((weights[place]! + own[place]!).toFixed(2))]));
  };
  return { names: of("names"), people: of("people") };
}

/** First on the choices that follow right ones, and then on those that follow its own, slips and all. */
export function trainOn(novels: Labelled[], passages: Labelled[]): Weights {
  const first = chooserOf(fit(examplesOf(novels, passages)));
  return fit(examplesOf(novels, passages, first));
}
