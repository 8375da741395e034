/** The trained choice of whom some names belong to: one of several candidates, or nobody yet met. */
import { sum } from "../../../../shared/lists";
import type { Clues } from "./clues";
import type { Identity } from "./identity";
import trained from "./weights.json";

/** First each name joins someone who shares a word with it. Then whole people are compared, whatever their names. */
export type Round = "names" | "people";

export type Weights = Record<Round, Record<string, number>>;

export interface Choice {
  round: Round;
  one: Identity;
  candidates: { other: Identity; clues: Clues }[];
}

/** The chance of each candidate. What they leave of 1 is the chance of none. */
export type Chooser = (choice: Choice) => number[];

export const chooserOf =
  (weights: Weights): Chooser =>
  ({ round, candidates }) => {
    const odds = candidates.map(({ clues }) => {
      let score = 0;
      for (const clue in clues) score += clues[clue]! * (weights[round][clue] ?? 0);
      return Math.exp(score);
    });
    const total = 1 + sum(odds);
    return odds.map((one) => one / total);
  };

export const TRAINED = chooserOf(trained);
