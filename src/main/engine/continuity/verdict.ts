import { sum } from "../../../shared/lists";
import type { Sentence } from "../reader";
import { excusesFor, isDreamt } from "./excuses";
import type { Pairing } from "./pairs";
import { explaining } from "./retelling";
import { type Falls, fallsOf, firstSignalsOf, type Judges, type Signals } from "./signals";
import { type Conflict, isSpoken, type Suspect } from "./suspect";
import trained from "./verdict.json";

/** The chance of an error at which a suspect is a finding, and at which it is worth a look. */
export const NEEDED = { sure: 0.7, doubt: 0.35 };
/** A fall in the judge's log odds of a conflict. */
const HALF_EXPLAINED = 2;

const WEIGHTS: Record<string, number> = trained.weights;

function chanceOf(signals: Signals): number {
  const odds = sum(Object.entries(signals).map(([name, value]) => Number(value) * (WEIGHTS[name] ?? 0)));
  return 1 / (1 + Math.exp(-trained.bias - odds));
}

const hasSignOfExcuse = ({ narrative }: Pairing, suspect: Suspect) =>
  Object.values(excusesFor(narrative, suspect)).includes(true);

/**
 * A character may lie, what is so in a flashback may have changed since, and the judge often overlooks a dream.
 * Nor is a change an error if the text has a sign of an excuse, and the judge half accepts it.
 */
export function canBeSure(pairing: Pairing, suspect: Suspect, falls?: Falls): boolean {
  const { narrative } = pairing;
  const { earlier, later } = suspect;
  const isHalfExplained = falls && falls.explainedNear + falls.explainedFar >= HALF_EXPLAINED;
  if (isHalfExplained && hasSignOfExcuse(pairing, suspect)) return false;
  return !isSpoken(later) && !narrative.goesBack(earlier, later) && !isDreamt(narrative, later);
}

/** With no judge, only a clash of facts stands, and it is sure only if nothing might explain it. A loss is too often misread. */
function unjudged(suspect: Suspect, pairing: Pairing): Conflict | undefined {
  if (suspect.ground !== "facts") return undefined;
  const isFirm = !suspect.isGuess && suspect.kind !== "possession" && canBeSure(pairing, suspect);
  return {
    ...suspect,
    isSure: isFirm && !hasSignOfExcuse(pairing, suspect) && explaining(pairing, suspect).length === 0,
  };
}

/**
 * The judge sees the two sentences alone, which is quick and clears most, and then with all that might explain them.
 * @param sentences Those of the later one's scene, where it goes on past the book.
 */
export async function verdictOn(
  suspect: Suspect,
  pairing: Pairing,
  judges: Judges | undefined,
  sentences?: Sentence[],
): Promise<Conflict | undefined> {
  if (suspect.ground === "exact") return { ...suspect, isSure: !suspect.isGuess };
  if (!judges) return unjudged(suspect, pairing);
  const first = await firstSignalsOf(suspect, pairing, judges);
  if (!first || chanceOf(first) < NEEDED.doubt) return undefined;
  // Years can explain nearly anything, so facts that clash with a flashback's are left for the writer to look at.
  if (suspect.ground === "facts" && pairing.narrative.goesBack(suspect.earlier, suspect.later))
    return { ...suspect, chance: chanceOf(first), isSure: false };
  const falls = await fallsOf(suspect, pairing, judges.conflicts, sentences);
  const chance = chanceOf({ ...first, ...falls });
  if (chance < NEEDED.doubt) return undefined;
  return { ...suspect, chance, isSure: chance >= NEEDED.sure && canBeSure(pairing, suspect, falls) };
}
