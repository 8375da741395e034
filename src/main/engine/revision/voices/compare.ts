/** Two voices side by side: sentence length, contractions, questions and favoured words. */
import { best, sum } from "../../../../shared/lists";
import type { Measure, Voice, VoiceComparison } from "../../../../shared/voices";
import { countWords } from "../../../../shared/words";
import type { Book, Member } from "../../book";
import { exampleAmong, favouredWords, wordsOf } from "./favoured";
import { sentencesOf, type SpokenSentence } from "./speech";

/** With fewer sentences than these from either, no difference is claimed. */
const ENOUGH = 10;
/** A difference is named if one has this many times as much, and it is this many standard errors. */
const CLEAR = { times: 1.2, errors: 2 };

/** After any other word, ’s may be a possessive, and is not counted. */
const CONTRACTION =
  /(?:n’t|’(?:m|re|ve|ll|d))$|^(?:it|he|she|that|there|here|what|who|where|when|why|how|let)’s$|^t(?:is|was)$/;

const contractionsIn = ({ said }: SpokenSentence) => wordsOf(said).filter((word) => CONTRACTION.test(word)).length;
const isQuestion = ({ said }: SpokenSentence) => said.includes("?");
const lengthOf = ({ said }: SpokenSentence) => countWords(said);

/** Each measure as a ratio of two sums over the sentences. */
const RATIOS: Record<Measure, (sentence: SpokenSentence) => { count: number; among: number }> = {
  length: (sentence) => ({ count: lengthOf(sentence), among: 1 }),
  contractions: (sentence) => ({ count: contractionsIn(sentence), among: lengthOf(sentence) }),
  questions: (sentence) => ({ count: Number(isQuestion(sentence)), among: 1 }),
};

function estimate(sentences: SpokenSentence[], measure: Measure) {
  const parts = sentences.map(RATIOS[measure]);
  const total = sum(parts.map(({ among }) => among));
  const ratio = sum(parts.map(({ count }) => count)) / total;
  return { ratio, variance: sum(parts.map(({ count, among }) => (count - ratio * among) ** 2)) / total ** 2 };
}

function whoHasMore(first: SpokenSentence[], second: SpokenSentence[], measure: Measure): 0 | 1 | null {
  const a = estimate(first, measure);
  const b = estimate(second, measure);
  const isLarge = Math.max(a.ratio, b.ratio) > CLEAR.times * Math.min(a.ratio, b.ratio);
  const isSure = Math.abs(a.ratio - b.ratio) >= CLEAR.errors * Math.sqrt(a.variance + b.variance);
  if (!isLarge || !isSure) return null;
  return a.ratio > b.ratio ? 0 : 1;
}

function voiceOf(own: SpokenSentence[], others: SpokenSentence[], names: Set<string>): Voice {
  const words = sum(own.map(lengthOf));
  const questions = own.filter(isQuestion);
  const narrated = ({ said, evidence }: SpokenSentence) => Number(said.length < evidence.text.length);
  const typical = best(own, (one) => -Math.abs(lengthOf(one) - Math.round(words / own.length)) - narrated(one) / 2);
  return {
    words,
    sentences: own.length,
    typical: typical?.evidence ?? null,
    contractions: { count: sum(own.map(contractionsIn)), example: exampleAmong(own.filter(contractionsIn)) },
    questions: { count: questions.length, example: exampleAmong(questions) },
    favoured: favouredWords(own, others, names),
  };
}

/** The capitalised words of names, less those that the book also has as common words, such as "sir" and "will". */
function nameWordsIn({ cast, scenes }: Book): Set<string> {
  const names = cast.members.filter(({ isNamed }) => isNamed).flatMap((member) => [...member.names.keys()]);
  const words = new Set(names.flatMap(wordsOf));
  for (const { text } of scenes) for (const [word] of text.matchAll(/(?<![\p{L}’'-])\p{Ll}+/gu)) words.delete(word);
  return words;
}

/** @param otherId Null for everyone else who speaks. */
export function compareVoices(book: Book, id: string, otherId: string | null): VoiceComparison {
  const isOther = (speaker: Member) => (otherId === null ? speaker.id !== id : speaker.id === otherId);
  const first = sentencesOf(book, (speaker) => speaker.id === id);
  const second = sentencesOf(book, isOther);
  const names = nameWordsIn(book);
  const isEnough = Math.min(first.length, second.length) >= ENOUGH;
  const moreOf = (measure: Measure) => (isEnough ? whoHasMore(first, second, measure) : null);
  return {
    voices: [voiceOf(first, second, names), voiceOf(second, first, names)],
    more: { length: moreOf("length"), contractions: moreOf("contractions"), questions: moreOf("questions") },
    isEnough,
  };
}
