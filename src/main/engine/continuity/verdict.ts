import { chanceShown, SHOWN } from "../bible";
import type { Judge } from "../models";
import type { Sentence } from "../reader";
import { mayBeExcused } from "./excuses";
import type { Pairing } from "./pairs";
import { barely, explaining, named, explained, statementOf } from "./retelling";
import type { Conflict, Suspect } from "./suspect";

/**
 * How likely the judge must find a contradiction: in the two sentences alone, and still with each thing that might
 * explain it. The less else speaks for a suspect, the more it takes.
 */
const NEEDED = {
  facts: { alone: 0.3, doubt: 0.03, sure: 0.3 },
  sheet: { alone: 0.7, doubt: 0.3, sure: 0.55 },
  matter: { alone: 0.8, doubt: 0.35, sure: 0.7 },
};

const SURE_OF_A_PRONOUN = 0.8;
const GIST_SHOWN = 0.4;

/**
 * The judge sees the two sentences alone, which is quick and clears most, and then with all that might explain them.
 * @param sentences Those of the later one's scene, where it goes on past the book.
 */
export async function verdictOn(
  suspect: Suspect,
  pairing: Pairing,
  judge: Judge | undefined,
  sentences?: Sentence[],
): Promise<Conflict | undefined> {
  const { ground } = suspect;
  if (ground === "exact") return { ...suspect, isSure: !suspect.isGuess };
  const isFirm = () => !suspect.isGuess && !mayBeExcused(pairing.narrative, suspect);
  if (!judge)
    return ground === "facts" ? { ...suspect, isSure: isFirm() && isUnexplained(suspect, pairing) } : undefined;
  const needed = NEEDED[ground];
  const alone = (await judge(...barely(pairing.narrative, suspect))).contradicted;
  if (alone < needed.alone) return undefined;
  const statement = statementOf(suspect.earlier);
  if (statement && (await chanceShown(judge, pairing.narrative.book, statement)) < SHOWN) return undefined;
  if (
    suspect.gist &&
    (await judge(named(pairing.narrative, suspect.earlier), suspect.gist.shown)).entailed < GIST_SHOWN
  )
    return undefined;
  let least = alone;
  for (const question of explained(pairing, suspect, sentences)) {
    least = Math.min(least, (await judge(...question)).contradicted);
    if (least < needed.doubt) return undefined;
  }
  return { ...suspect, isSure: least >= (suspect.restsOnPronoun ? SURE_OF_A_PRONOUN : needed.sure) && isFirm() };
}

/** With no judge, a clash of facts is sure only if nothing between them speaks of the matter. A loss is too often misread. */
function isUnexplained(suspect: Suspect, pairing: Pairing): boolean {
  return suspect.kind !== "possession" && explaining(pairing, suspect).length === 0;
}
