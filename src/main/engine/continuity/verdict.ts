import { sum } from "../../../shared/lists";
import type { Sentence } from "../reader";
import { excusesFor, isDreamt } from "./excuses";
import type { Pairing } from "./pairs";
import { explaining } from "./retelling";
import { fallsOf, firstSignalsOf, type Judges, type Signals } from "./signals";
import { type Conflict, isSpoken, type Suspect } from "./suspect";
import trained from "./verdict.json";

/** The chance of an error at which a suspect is a finding, and at which it is worth a look. */
export const NEEDED = { sure: 0.7, doubt: 0.35 };

const WEIGHTS: Record<string, number> = trained.weights;

function chanceOf(signals: Signals): number {
  const odds = sum(Object.entries(signals).map(([name, value]) => Number(value) * (WEIGHTS[name] ?? 0)));
  return 1 / (1 + Math.exp(-trained.bias - odds));
}

/** A character may lie, what is so in a flashback may have changed since, and the judge often overlooks a dream. */
export function canBeSure({ narrative }: Pairing, suspect: Suspect): boolean {
  const { earlier, later } = suspect;
  return !isSpoken(later) && !narrative.goesBack(earlier, later) && !isDreamt(narrative, later);
}

/** With no judge, only a clash of facts stands, and it is sure only if nothing might explain it. A loss is too often misread. */
function unjudged(suspect: Suspect, pairing: Pairing): Conflict | undefined {
  if (suspect.ground !== "facts") return undefined;
  const isExcused = Object.values(excusesFor(pairing.narrative, suspect)).includes(true);
  const isFirm = !suspect.isGuess && suspect.kind !== "possession" && canBeSure(pairing, suspect);
  return { ...suspect, isSure: isFirm && !isExcused && explaining(pairing, suspect).length === 0 };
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
  const chance = chanceOf({ ...first, ...(await fallsOf(suspect, pairing, judges.conflicts, sentences)) });
  if (chance < NEEDED.doubt) return undefined;
  return { ...suspect, chance, isSure: chance >= NEEDED.sure && canBeSure(pairing, suspect) };
}
