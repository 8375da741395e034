/** Whether an answer is in its excerpts. A writer may know a famous book, or make up what sounds right. */
import type { Excerpt } from "../../../../shared/ask";
import type { Judge } from "../../models";
import { contentWordsOf, formsOf, WORD } from "./words";

/** How sure the judge must be that an excerpt shows the answer. */
const SHOWN = 0.5;
/** So many excerpts are put to it, those with most of the answer's words first. */
const JUDGED = 3;

const vocabularyOf = (text: string) => new Set(contentWordsOf(text).flatMap(formsOf));
const isIn = (vocabulary: Set<string>, word: string) => formsOf(word).some((form) => vocabulary.has(form));

/** The excerpt that shows an answer to be so, if any does. */
export async function supportFor(
  judge: Judge,
  question: string,
  answer: string,
  excerpts: Excerpt[],
): Promise<Excerpt | undefined> {
  const asked = vocabularyOf(question);
  const added = contentWordsOf(answer).filter((word) => !isIn(asked, word));
  const candidates = excerpts.map((excerpt) => {
    const vocabulary = vocabularyOf(excerpt.named);
    return { excerpt, shared: added.filter((word) => isIn(vocabulary, word)) };
  });
  const names = (answer.match(WORD) ?? []).slice(1).filter((word) => /^\p{Lu}/u.test(word));
  const isMadeUp = (name: string) => added.includes(name) && !candidates.some(({ shared }) => shared.includes(name));
  if (names.some((name) => isMadeUp(name.toLowerCase()))) return undefined;

  for (const { excerpt } of candidates.sort((a, b) => b.shared.length - a.shared.length).slice(0, JUDGED))
    if ((await judge(excerpt.named, answer)).entailed >= SHOWN) return excerpt;
  return undefined;
}
