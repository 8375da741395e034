/** The trained choice of whom some names belong to: one of several candidates, or nobody yet met. */
import { chancesAmong, type Clues } from "../../reader";
import type { Identity } from "./identity";
import trained from "./weights.json";

/** First each name joins someone who shares a word with it. Then whole people are compared, whatever their names. */
export type Round = "names" | "people";

export type Weights = Record<Round, Clues>;

export interface Choice {
  round: Round;
  one: Identity;
  candidates: { other: Identity; clues: Clues }[];
}

/** The chance of each candidate. What they leave of 1 is the chance of none. */
export type Chooser = (choice: Choice) => number[];

export const chooserOf =
  (weights: Weights): Chooser =>
  ({ round, candidates }) =>
    chancesAmong(weights[round], candidates);

export const TRAINED = chooserOf(trained);
