/** Whether another telling says what the original does, and nothing else. */
import type { Judge } from "../../models";
import type { Sentence } from "../../reader";

export interface Telling {
  text: string;
  sentences: Sentence[];
}

/** How sure the judge must be, each way. */
const SURE = 0.9;

const wordsOf = ({ sentences }: Telling) => sentences.flatMap(({ words }) => words);
const hasSpeech = ({ sentences }: Telling) => sentences.some(({ words, narration }) => narration.length < words.length);

/** Whether one telling has every name and number of another. “One” is as often a pronoun. */
function hasParticulars(telling: Telling, of: Telling): boolean {
  const told = new Set(wordsOf(telling).map(({ lower }) => lower));
  return wordsOf(of).every((word) => !/^(PROPN|NUM)$/.test(word.class) || word.lower === "one" || told.has(word.lower));
}

/** @param mayRename Whether a name may come or go, as it must in a change of person. */
export async function isFaithful(judge: Judge, original: Telling, telling: Telling, mayRename: boolean) {
  if (hasSpeech(original) !== hasSpeech(telling)) return false;
  if (!mayRename && !(hasParticulars(telling, original) && hasParticulars(original, telling))) return false;
  return (
    (await judge(telling.text, original.text)).entailed >= SURE &&
    (await judge(original.text, telling.text)).entailed >= SURE
  );
}
