import type { LastingStatement } from "../bible";
import { type BookSentence, numberOf } from "../book";
import type { Word } from "../reader";
import type { Pairing } from "./pairs";
import { wordsAtOdds } from "./topics";

const LEAST_ODDS = -0.5;
const MOST = 40;

/** A line's own sentence, and the others about the same member that speak most of the same matter, in reading order. */
export function bearingOn(pairing: Pairing, statement: LastingStatement): (BookSentence & { word: Word })[] {
  const { narrative, topics } = pairing;
  const { scene, sentence, word } = statement;
  const stated = pairing.stated(statement).profile;
  const others = narrative
    .sentencesWith(statement.member)
    .filter((line) => numberOf(line) !== numberOf(statement) && narrative.knownIn(line).includes(statement.member))
    .flatMap((line) => {
      const { profile } = pairing.profiled(line);
      const [odds, theirs] = [topics.odds(stated, profile), wordsAtOdds(stated, profile)?.[1]];
      return theirs && odds > LEAST_ODDS ? [{ ...line, word: theirs, odds }] : [];
    })
    .sort((a, b) => b.odds - a.odds);
  return [{ scene, sentence, word }, ...others.slice(0, MOST)].sort((a, b) => numberOf(a) - numberOf(b));
}
