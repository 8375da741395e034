/** A clue has one weight for both rounds, and one more for each. */
import { chooserOf, type Round, type Weights } from "../../../src/main/engine/book/cast/chooser";
import type { Clues } from "../../../src/main/engine/reader";
import { fitChoices } from "../../choices";
import { type Example, examplesOf } from "./examples";
import type { Labelled } from "./labels";
import { signOf } from "./signs";

/** How hard the weights are pulled toward zero: those that the rounds share, and each round's own. */
const DECAY = { shared: 0.3, own: 1.5 };
const ROUNDS: Round[] = ["names", "people"];

const ownOf = (round: Round, clue: string) => `${round}: ${clue}`;
const isShared = (name: string) => !name.includes(": ");

const doubled = (round: Round, clues: Clues): Clues => ({
  ...clues,
  ...Object.fromEntries(Object.entries(clues).map(([clue, value]) => [ownOf(round, clue), value])),
});

function keepSigns(weights: Float64Array, placeOf: Map<string, number>): void {
  for (const [clue, shared] of placeOf) {
    const sign = signOf(clue);
    if (sign * weights[shared]! < 0) weights[shared] = 0;
    for (const own of ROUNDS.flatMap((round) => placeOf.get(ownOf(round, clue)) ?? []))
      if (sign * (weights[shared]! + weights[own]!) < 0) weights[own] = -weights[shared]!;
  }
}

function fit(examples: Example[]): Weights {
  const weights = fitChoices(
    examples.map(({ round, options, weight }) => ({
      weight,
      options: options.map(({ clues, isRight }) => ({ clues: doubled(round, clues), isRight })),
    })),
    { decayOf: (name) => (isShared(name) ? DECAY.shared : DECAY.own), constrain: keepSigns },
  );
  const of = (round: Round) =>
    Object.fromEntries(
      Object.keys(weights)
        .filter(isShared)
        .map((clue) => [clue, Number((weights[clue]! + (weights[ownOf(round, clue)] ?? 0)).toFixed(2))]),
    );
  return { names: of("names"), people: of("people") };
}

/** First on the choices that follow right ones, and then on those that follow its own, slips and all. */
export function trainOn(novels: Labelled[], passages: Labelled[]): Weights {
  const first = chooserOf(fit(examplesOf(novels, passages)));
  return fit(examplesOf(novels, passages, first));
}
