/** A trained choice among a few candidates, each described by its clues. */
import { sum } from "../../../shared/lists";

/** A clue's name and strength. One that is left out is zero. */
export type Clues = Record<string, number>;

/** The chance of each candidate. What they leave of 1 is the chance of none. */
export function chancesAmong(weights: Clues, candidates: { clues: Clues }[]): number[] {
  const odds = candidates.map(({ clues }) => {
    let score = 0;
    for (const clue in clues) score += clues[clue]! * (weights[clue] ?? 0);
    return Math.exp(score);
  });
  const total = 1 + sum(odds);
  return odds.map((one) => one / total);
}

/** Clues that are either there or not. */
export function flags(...names: (string | false | undefined)[]): Clues {
  const clues: Clues = {};
  for (const name of names) if (name) clues[name] = 1;
  return clues;
}

const STEPS = [0, 1, 2, 3, 4, 6, 10, 20, 40, 100, Infinity];

/** A count or a distance, the more roughly the larger it is. */
export const roughly = (count: number) => STEPS.findLast((step) => step <= count) ?? 0;
