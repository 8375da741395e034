/** Softmax regression over each example's options, by Adam. The engine's `chancesAmong` reads what it gives. */
import type { Clues } from "../src/main/engine/reader";

export interface Example {
  /** One of them, with no clues, is to choose nobody. Several may be right. */
  options: { clues: Clues; isRight: boolean }[];
  weight: number;
}

interface Settings {
  /** How hard a clue's weight is pulled toward where it started. */
  decayOf(clue: string): number;
  start?: Clues;
  /** May change the weights after each step. */
  constrain?(weights: Float64Array, placeOf: Map<string, number>): void;
}

const STEPS = 150;
const RATE = 0.25;

export function fitChoices(examples: Example[], { decayOf, start = {}, constrain }: Settings): Clues {
  const names = [...new Set(examples.flatMap(({ options }) => options.flatMap(({ clues }) => Object.keys(clues))))];
  const placeOf = new Map(names.sort().map((name, place) => [name, place]));
  const rows = examples.map(({ options, weight }) => ({
    weight,
    options: options.map(({ clues, isRight }) => {
      const found = Object.entries(clues).filter(([, value]) => value !== 0);
      return {
        isRight,
        places: found.map(([name]) => placeOf.get(name)!),
        values: found.map(([, value]) => value),
        odds: 0,
      };
    }),
  }));
  const [starts, decays] = [Float64Array.from(names, (name) => start[name] ?? 0), names.map(decayOf)];
  const weights = starts.slice();
  const means = new Float64Array(names.length);
  const squares = new Float64Array(names.length);
  for (let step = 1; step <= STEPS; step++) {
    const slopes = weights.map((weight, place) => (starts[place]! - weight) * decays[place]!);
    for (const { weight, options } of rows) {
      let all = 0;
      let right = 0;
      for (const option of options) {
        const { places, values } = option;
        let score = 0;
        for (let i = 0; i < places.length; i++) score += values[i]! * weights[places[i]!]!;
        all += option.odds = Math.exp(score);
        if (option.isRight) right += option.odds;
      }
      for (const { places, values, odds, isRight } of options) {
        const miss = weight * ((isRight ? odds / right : 0) - odds / all);
        for (let i = 0; i < places.length; i++) slopes[places[i]!]! += miss * values[i]!;
      }
    }
    slopes.forEach((slope, place) => {
      const mean = (means[place] = 0.9 * means[place]! + 0.1 * slope) / (1 - 0.9 ** step);
      const square = (squares[place] = 0.9 * squares[place]! + 0.1 * slope ** 2) / (1 - 0.9 ** step);
      weights[place]! += (RATE * (1 - step / STEPS) * mean) / (Math.sqrt(square) + 1e-8);
    });
    constrain?.(weights, placeOf);
  }
  return Object.fromEntries(names.map((name, place) => [name, weights[place]!]));
}

/** Without those that are slight. */
export const rounded = (weights: Clues, places = 2): Clues =>
  Object.fromEntries(
    Object.entries(weights)
      .filter(([, weight]) => Math.abs(weight) >= 5 * 10 ** -places)
      .map(([name, weight]) => [name, Number(weight.toFixed(places))]),
  );
