import { setImmediate as breathe } from "node:timers/promises";
import { numberOf } from "../book";
import type { Judge } from "../models";
import { deniedAbilities } from "./errors/abilities";
import { changedAttributes } from "./errors/attributes";
import { deadActing } from "./errors/deaths";
import { conflictingKin } from "./errors/kinship";
import { usedWhenGone } from "./errors/possessions";
import { slips } from "./errors/slips";
import { driftingNames } from "./errors/spelling";
import { inTwoPlaces } from "./errors/whereabouts";
import type { Narrative } from "./narrative";
import type { Suspect } from "./suspect";

const DETECTORS = [
  changedAttributes,
  deadActing,
  usedWhenGone,
  inTwoPlaces,
  conflictingKin,
  deniedAbilities,
  driftingNames,
  slips,
];
/** The judge has only to find the reader's view plausible, but must be sure of a guess. */
const NEEDED = { read: { entailed: 0.05, contradicted: 0.5 }, guessed: { entailed: 0.9, contradicted: 0.95 } };

async function isConfirmed(suspect: Suspect, judge: Judge | undefined): Promise<boolean> {
  const { follows = [], excludes, isGuess } = suspect;
  if (!judge) return !isGuess;
  const needed = isGuess ? NEEDED.guessed : NEEDED.read;
  for (const [passage, claim] of follows) if ((await judge(passage, claim)).entailed < needed.entailed) return false;
  return !excludes || (await judge(...excludes)).contradicted >= needed.contradicted;
}

/**
 * The pairs of sentences that conflict, in the order of the later ones.
 * @param from The number of the first sentence that can be the later one.
 */
export async function contradictionsIn(narrative: Narrative, judge: Judge | undefined, from = 0): Promise<Suspect[]> {
  const confirmed: Suspect[] = [];
  for (const detect of DETECTORS) {
    await breathe();
    for (const suspect of detect(narrative))
      if (numberOf(suspect.later) >= from && (await isConfirmed(suspect, judge))) confirmed.push(suspect);
  }
  return confirmed.sort((a, b) => numberOf(a.later) - numberOf(b.later));
}
