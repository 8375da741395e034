/** Whether an answer is in its excerpts. A writer may know a famous book, or make up what sounds right. */
import type { Excerpt } from "../../../../shared/ask";
import type { Judge } from "../../models";
import { contentWordsOf, formsOf, WORD } from "./words";

/**
 * How sure the judge must be that an excerpt shows the answer. An answer repeats parts of the question that one excerpt
 * seldom tells, which makes the judge doubt it. So less is asked where the excerpt has a name from the question and
 * most of the answer's own words.
 */
const SHOWN = { quoted: 0.3, otherwise: 0.6 };
const RULED_OUT = 0.4;
/** So many excerpts are put to it, those with most of the answer's words first. */
const JUDGED = 3;

const vocabularyOf = (text: string) => new Set(contentWordsOf(text).flatMap(formsOf));
const isIn = (vocabulary: Set<string>, word: string) => formsOf(word).some((form) => vocabulary.has(form));

/** The words with a capital, but for the first, in lower case. */
const namesIn = (sentence: string) =>
  (sentence.match(WORD) ?? [])
    .slice(1)
    .filter((word) => /^\p{Lu}./u.test(word))
    .map((word) => word.toLowerCase());

/** The excerpt that shows an answer to be so, if any does. */
export async function supportFor(
  judge: Judge,
  question: string,
  answer: string,
  excerpts: Excerpt[],
): Promise<Excerpt | undefined> {
  const asked = vocabularyOf(question);
  const about = namesIn(question);
  const added = contentWordsOf(answer).filter((word) => !isIn(asked, word));
  const candidates = excerpts.map((excerpt) => {
    const vocabulary = vocabularyOf(excerpt.named);
    const isNamed = about.length === 0 || about.some((name) => vocabulary.has(name));
    const shared = added.filter((word) => isIn(vocabulary, word));
    const isQuoted = isNamed && shared.length > 0 && 2 * shared.length >= added.length;
    return { excerpt, shared, least: isQuoted ? SHOWN.quoted : SHOWN.otherwise };
  });
  const isMadeUp = (name: string) => added.includes(name) && !candidates.some(({ shared }) => shared.includes(name));
  if (namesIn(answer).some(isMadeUp)) return undefined;

  for (const { excerpt, least } of candidates.sort((a, b) => b.shared.length - a.shared.length).slice(0, JUDGED)) {
    const { entailed, contradicted } = await judge(excerpt.named, answer);
    if (entailed >= least && contradicted < RULED_OUT) return excerpt;
  }
  return undefined;
}
