/** Whether an answer is in its excerpts. A writer may know a famous book, or make up what sounds right. */
import type { Excerpt } from "../../../../shared/ask";
import type { Judge } from "../../models";
import { contentWordsOf, formsOf, namesIn } from "./words";

/** How sure the judge must be that an excerpt gives the answer. It is set on `test/eval/questions.jsonl`. */
const GIVEN = 0.6;
/** So many excerpts are put to it, those with most of the answer's words first. */
const JUDGED = 3;
/** In characters. The judge reads only the start of a long claim, and that must take in the answer. */
const QUESTION_LENGTH = 240;

const vocabularyOf = (text: string) => new Set(contentWordsOf(text).flatMap(formsOf));
const isIn = (vocabulary: Set<string>, word: string) => formsOf(word).some((form) => vocabulary.has(form));

/** The question comes too, so that the judge can tell what is claimed from what the asker takes for granted. */
export const claimOf = (question: string, answer: string) => `${question.slice(-QUESTION_LENGTH)} ${answer}`;

/**
 * The first excerpt that gives this answer, if any does.
 * @param judge As it is trained for answers.
 */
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
  const isMadeUp = (name: string) => added.includes(name) && !candidates.some(({ shared }) => shared.includes(name));
  if (namesIn(answer).some(isMadeUp)) return undefined;

  for (const { excerpt } of candidates.sort((a, b) => b.shared.length - a.shared.length).slice(0, JUDGED))
    if ((await judge(excerpt.named, claimOf(question, answer))).entailed >= GIVEN) return excerpt;
  return undefined;
}
