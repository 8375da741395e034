/** Whether another telling says what the original does, and nothing else. */
import type { Judge } from "../../models";
import type { Sentence, Word } from "../../reader";

export interface Telling {
  text: string;
  sentences: Sentence[];
}

/** How sure the judge must be, each way. */
const SURE = 0.9;

const wordsOf = ({ sentences }: Telling) => sentences.flatMap(({ words }) => words);
const formOf = ({ lower, lemma }: Word) => (lower === "might" ? "may" : lemma.toLowerCase());
const hasSpeech = ({ sentences }: Telling) => sentences.some(({ words, narration }) => narration.length < words.length);
const hasNarration = ({ sentences }: Telling) =>
  sentences.some(({ narration }) => narration.some((word) => word.class !== "PUNCT"));

/** Whether one telling has every name and number of another. “One” is as often a pronoun. */
function hasParticulars(telling: Telling, of: Telling): boolean {
  const told = new Set(wordsOf(telling).map(({ lower }) => lower));
  return wordsOf(of).every((word) => !/^(PROPN|NUM)$/.test(word.class) || word.lower === "one" || told.has(word.lower));
}

/** The judge overlooks one small word in a sentence that is otherwise the same: “the late Mr. Abara”, “you might be”. */
function hasQualifiers(telling: Telling, of: Telling): boolean {
  const told = new Set(wordsOf(telling).map(formOf));
  const qualifies = (word: Word) =>
    word.relation === "amod" || (word.tag === "MD" && /^(may|must)$/.test(formOf(word)));
  return wordsOf(of).every((word) => !qualifies(word) || told.has(formOf(word)));
}

/** Whether a telling puts deeds in an order, or gives one a cause, where the original does not. */
function addsLink(telling: Telling, to: Telling): boolean {
  const told = new Set(wordsOf(to).map(formOf));
  return wordsOf(telling).some(({ lower }) => /^(before|after|until|because)$/.test(lower) && !told.has(lower));
}

/** How many nouns, verbs, adjectives and adverbs a telling brings in. Each is a chance for the meaning to shift. */
export function newWordsIn(telling: Telling, original: Telling): number {
  const told = new Set(wordsOf(original).map(formOf));
  return wordsOf(telling).filter((word) => /^(NOUN|VERB|ADJ|ADV)$/.test(word.class) && !told.has(formOf(word))).length;
}

/** @param mayRename Whether a name may come or go, as it must in a change of person. */
export async function isFaithful(judge: Judge, original: Telling, telling: Telling, mayRename: boolean) {
  if (hasSpeech(original) !== hasSpeech(telling) || hasNarration(original) !== hasNarration(telling)) return false;
  if (!hasQualifiers(telling, original) || addsLink(telling, original)) return false;
  if (!mayRename && !(hasParticulars(telling, original) && hasParticulars(original, telling))) return false;
  return (
    (await judge(telling.text, original.text)).entailed >= SURE &&
    (await judge(original.text, telling.text)).entailed >= SURE
  );
}
