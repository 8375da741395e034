/** Whether another telling says what the original does, and nothing else. */
import type { Judge } from "../../models";
import { childOf, type Sentence, type Word, wordSet } from "../../reader";
import { isTime } from "../time-words";

export interface Telling {
  text: string;
  sentences: Sentence[];
}

/** How sure the judge must be, each way. */
const SURE = 0.9;
const APPROXIMATORS = wordSet("hardly barely scarcely almost nearly");

const wordsOf = ({ sentences }: Telling) => sentences.flatMap(({ words }) => words);
const formOf = ({ lower, lemma }: Word) => (lower === "might" ? "may" : lemma.toLowerCase());

/** A word as a telling has it, in any form. The same spelling may be read as a verb in one and an adjective in another. */
const keptIn = (telling: Telling, word: Word) =>
  wordsOf(telling).findLast((told) => told.lower === word.lower || formOf(told) === formOf(word));
const has = (telling: Telling, word: Word) => keptIn(telling, word) !== undefined;

const hasSpeech = ({ sentences }: Telling) => sentences.some(({ words, narration }) => narration.length < words.length);
const hasNarration = ({ sentences }: Telling) =>
  sentences.some(({ narration }) => narration.some((word) => word.class !== "PUNCT"));

/** Whether one telling has every name and number of another. “One” is as often a pronoun. */
function hasParticulars(telling: Telling, of: Telling): boolean {
  const told = new Set(wordsOf(telling).map(({ lower }) => lower));
  return wordsOf(of).every((word) => !/^(PROPN|NUM)$/.test(word.class) || word.lower === "one" || told.has(word.lower));
}

/** Whether a word changes how far the rest is so: “the late Mr. Abara”, “you might be”, “was said to be”, “that year”. */
const qualifies = (word: Word) =>
  word.relation === "amod" ||
  APPROXIMATORS.has(word.lower) ||
  (word.class === "ADV" && word.head?.relation === "case") ||
  (word.tag === "MD" && /^(may|must)$/.test(formOf(word))) ||
  (word.class === "VERB" && childOf(word, "xcomp", "ccomp") !== undefined) ||
  (word.class === "NOUN" && (isTime(word) || word.lemma === "time"));

/** The judge overlooks one such word in a sentence that is otherwise the same. */
const hasQualifiers = (telling: Telling, of: Telling) =>
  wordsOf(of).every((word) => !qualifies(word) || has(telling, word));

const hasMainVerb = (telling: Telling) =>
  wordsOf(telling).some((word) => word.relation === "root" && (word.class === "VERB" || childOf(word, "cop")));

/** Whether a telling puts deeds in an order, or gives one a cause, where the original does not. */
function addsLink(telling: Telling, to: Telling): boolean {
  return wordsOf(telling).some((word) => /^(before|after|until|because)$/.test(word.lower) && !has(to, word));
}

const isDefinite = (noun: Word) => ({ the: true, a: false, an: false })[childOf(noun, "det")?.lower ?? ""];

/** Whether a noun that is kept has another part: as “a gardener” for “the gardener”, as one for many, as the doer, or as the deed's place. */
function changesNoun(telling: Telling, of: Telling): boolean {
  return wordsOf(of).some((word) => {
    const kept = keptIn(telling, word);
    const head = word.head && keptIn(telling, word.head);
    if (!kept || !/^(NOUN|PROPN)$/.test(word.class)) return false;
    if (isDefinite(word) !== undefined && isDefinite(kept) === !isDefinite(word)) return true;
    if (word.tag === "NNS" && kept.tag === "NN" && kept.lower !== word.lower) return true;
    const [marker, newMarker] = [word, kept].map((noun) => childOf(noun, "case")?.lower);
    if (isTime(word) && marker && newMarker && marker !== newMarker) return true;
    // "Find any trace of the boat" is not "find the boat".
    if (!head) return word.relation === "nmod" && word.head?.class === "NOUN" && /^(obj|nsubj)/.test(kept.relation);
    if (word.relation === "nmod") return kept.relation === "obl" && kept.head !== head;
    const wasDoneTo = /^(obj|iobj|obl)$/.test(word.relation) && marker !== "by";
    return wasDoneTo && kept.relation === "nsubj" && kept.head === head;
  });
}

/** The nouns, verbs, adjectives and adverbs that a telling brings in. Each is a chance for the meaning to shift. */
export function newWordsIn(telling: Telling, original: Telling): string[] {
  const isNew = (word: Word) => /^(NOUN|VERB|ADJ|ADV)$/.test(word.class) && !has(original, word);
  return wordsOf(telling).flatMap((word) => (isNew(word) ? word.text : []));
}

/** @param mayRename Whether a name may come or go, as it must in a change of person. */
export async function isFaithful(judge: Judge, original: Telling, telling: Telling, mayRename: boolean) {
  if (hasSpeech(original) !== hasSpeech(telling) || hasNarration(original) !== hasNarration(telling)) return false;
  if (!hasQualifiers(telling, original) || addsLink(telling, original) || changesNoun(telling, original)) return false;
  if (hasMainVerb(original) && !hasMainVerb(telling)) return false;
  if (!mayRename && !(hasParticulars(telling, original) && hasParticulars(original, telling))) return false;
  return (
    (await judge(telling.text, original.text)).entailed >= SURE &&
    (await judge(original.text, telling.text)).entailed >= SURE
  );
}
