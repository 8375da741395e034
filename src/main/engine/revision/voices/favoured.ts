/** The words that set one voice apart from another. */
import { best, sum } from "../../../../shared/lists";
import type { FavouredWord } from "../../../../shared/voices";
import { file } from "../../book";
import { wordSet } from "../../reader";
import type { SpokenSentence } from "./speech";

const MOST_SHOWN = 8;
/** Of someone who speaks in this many scenes, a word that stays in one of them is a topic and no habit. */
const SEVERAL_SCENES = 3;
/** A habit shows in at least this many sentences, and is at least this many times as common as in the other voice. */
const LEAST = { sentences: 3, times: 2 };
/** The log-likelihood ratio that chance passes one time in a hundred. */
const BEYOND_CHANCE = 6.63;
/** The length, in characters, of a sentence that makes a good example. */
const EXAMPLE = 60;

/** These closed classes follow from what is talked of, and not from who is talking. */
const UNTELLING = wordSet(
  "a an the this that these those me my we us our you your he him his she her it its they them their " +
    "of to in on at by for from with as and or be is are was were been has have had do does did",
);

/** In lower case, with one kind of apostrophe. */
export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .replaceAll("'", "’")
    .match(/[\p{L}\p{M}]+(?:[’-][\p{L}\p{M}]+)*/gu) ?? [];

/** The sentences that have each word. One that says a word five times counts once. */
function usesIn(sentences: SpokenSentence[]) {
  const uses = new Map<string, SpokenSentence[]>();
  for (const sentence of sentences) for (const word of new Set(wordsOf(sentence.said))) file(uses, word, sentence);
  return { uses, size: sum([...uses.values()].map(({ length }) => length)) };
}

/** Dunning's G², for a word's count in each of two texts and their sizes. */
function logLikelihood(count: number, size: number, otherCount: number, otherSize: number): number {
  const rate = (count + otherCount) / (size + otherSize);
  const term = (seen: number, among: number) => (seen > 0 ? seen * Math.log(seen / (among * rate)) : 0);
  return 2 * (term(count, size) + term(otherCount, otherSize));
}

/** @param names The words of the cast's names, which say whom a character is with rather than how they speak. */
export function favouredWords(own: SpokenSentence[], others: SpokenSentence[], names: Set<string>): FavouredWord[] {
  const ours = usesIn(own);
  const theirs = usesIn(others);
  const scenesOf = (sentences: SpokenSentence[]) => new Set(sentences.map(({ evidence }) => evidence.sceneId)).size;
  const leastScenes = scenesOf(own) >= SEVERAL_SCENES ? 2 : 1;
  const weighed = [...ours.uses].flatMap(([word, sentences]) => {
    const count = sentences.length;
    const otherCount = theirs.uses.get(word)?.length ?? 0;
    const isHabit = count >= LEAST.sentences && count * theirs.size > LEAST.times * otherCount * ours.size;
    if (!isHabit || scenesOf(sentences) < leastScenes || UNTELLING.has(word) || names.has(word.replace(/’s$/, "")))
      return [];
    return { word, count, otherCount, sentences, weight: logLikelihood(count, ours.size, otherCount, theirs.size) };
  });
  return weighed
    .filter(({ weight }) => weight >= BEYOND_CHANCE)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MOST_SHOWN)
    .map(({ word, count, otherCount, sentences }) => ({
      word: word.replace(/^i(?=’|$)/, "I"),
      count,
      otherCount,
      example: exampleAmong(sentences)!,
    }));
}

/** One that is long enough to be heard, and short enough to be taken in at a glance. */
export const exampleAmong = (sentences: SpokenSentence[]) =>
  best(sentences, ({ evidence }) => -Math.abs(evidence.text.length - EXAMPLE))?.evidence ?? null;
