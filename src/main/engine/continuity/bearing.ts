import { best, distinct } from "../../../shared/lists";
import type { LastingStatement } from "../bible";
import { type BookSentence, type Member, numberOf } from "../book";
import type { Word } from "../reader";
import type { Pairing } from "./pairs";
import { wordsAtOdds } from "./topics";

const LEAST_ODDS = -0.5;
const MOST = 40;

/**
 * A line's own sentences, and the others about the same member that speak most of the same matter, in reading order.
 * @param statements Those that the line is made of.
 */
export function bearingOn(
  pairing: Pairing,
  member: Member,
  statements: LastingStatement[],
): (BookSentence & { word: Word })[] {
  const { narrative, topics } = pairing;
  const stated = statements.map((statement) => pairing.stated(statement).profile);
  const others = narrative
    .sentencesWith(member)
    .filter((line) => narrative.knownIn(line).includes(member))
    .flatMap((line) => {
      const { profile } = pairing.profiled(line);
      const nearest = best(stated, (one) => topics.odds(one, profile));
      if (!nearest) return [];
      const [odds, word] = [topics.odds(nearest, profile), wordsAtOdds(nearest, profile)?.[1]];
      return word && odds > LEAST_ODDS ? [{ ...line, word, odds }] : [];
    })
    .sort((a, b) => b.odds - a.odds);
  const own = statements.map(({ scene, sentence, word }) => ({ scene, sentence, word }));
  return distinct([...own, ...others.slice(0, MOST)], numberOf).sort((a, b) => numberOf(a) - numberOf(b));
}
