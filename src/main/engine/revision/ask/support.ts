/** Whether an answer is in its excerpts. A writer may know a famous book, or make up what sounds right. */
import type { Excerpt } from "../../../../shared/ask";
import type { Judge } from "../../models";
import { contentWordsOf, formsOf, namesIn } from "./words";

/**
 * How sure the judge must be that an excerpt shows the answer. An answer repeats parts of the question that one excerpt
 * seldom tells, which makes the judge doubt it. So less is asked where the excerpt has most of the answer's own words.
 */
const SHOWN = { quoted: 0.3, otherwise: 0.6, beyondDoubt: 0.95 };
const RULED_OUT = 0.4;
/** So many excerpts are put to it, those with most of the answer's words first. */
const JUDGED = 3;

const vocabularyOf = (text: string) => new Set(contentWordsOf(text).flatMap(formsOf));
const isIn = (vocabulary: Set<string>, word: string) => formsOf(word).some((form) => vocabulary.has(form));

interface Support {
  excerpt: Excerpt;
  /** Short of this, the judge also passes what is only hoped for, or is true of someone else. */
  isBeyondDoubt: boolean;
}

/** The excerpt that best shows an answer to be so, if any does. */
export async function supportFor(
  judge: Judge,
  question: string,
  answer: string,
  excerpts: Excerpt[],
): Promise<Support | undefined> {
  const asked = vocabularyOf(question);
  const added = contentWordsOf(answer).filter((word) => !isIn(asked, word));
  const candidates = excerpts.map((excerpt) => {
    const vocabulary = vocabularyOf(excerpt.named);
    const shared = added.filter((word) => isIn(vocabulary, word));
    const isQuoted = shared.length > 0 && 2 * shared.length >= added.length;
    return { excerpt, shared, least: isQuoted ? SHOWN.quoted : SHOWN.otherwise };
  });
  const isMadeUp = (name: string) => added.includes(name) && !candidates.some(({ shared }) => shared.includes(name));
  if (namesIn(answer).some(isMadeUp)) return undefined;

  let best: { excerpt: Excerpt; entailed: number } | undefined;
  for (const { excerpt, least } of candidates.sort((a, b) => b.shared.length - a.shared.length).slice(0, JUDGED)) {
    const { entailed, contradicted } = await judge(excerpt.named, answer);
    if (entailed >= SHOWN.beyondDoubt) return { excerpt, isBeyondDoubt: true };
    if (entailed >= Math.max(least, best?.entailed ?? 0) && contradicted < RULED_OUT) best = { excerpt, entailed };
  }
  return best && { excerpt: best.excerpt, isBeyondDoubt: false };
}
