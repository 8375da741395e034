/** What the reader has found in a sentence, and how it stands among the others, as numbers for the story network. */
import { at, dot, sum } from "../../../../shared/lists";
import { quotationsIn } from "../../../../shared/quotes";
import { auxiliariesOf, childOf, isBareSpeechVerb, isMainClause, subjectIn, type Word } from "../../reader";
import { joined, meanOf, type Unit } from "./units";

export interface SentenceUnit extends Unit {
  /** Four more summaries of its words, side by side. */
  pools: Float32Array;
  /** What it shows of itself. */
  own: number[];
  /** The lemmas of its nouns, verbs and adjectives. */
  topics: Set<string>;
}

const WORD_WIDTH = 384;
/** Added to the weights of a mean, so that one of hardly any words stays near zero. */
const FAINT = 0.3;

/** For each sentence of a paragraph, the share of it that is in quotation marks. */
export function spokenShares(sentences: string[]): number[] {
  const quotations = quotationsIn(sentences.join(" "));
  let start = 0;
  return sentences.map(({ length }) => {
    const within = quotations.map((one) => Math.max(0, Math.min(one.end, start + length) - Math.max(one.start, start)));
    start += length + 1;
    return sum(within) / length;
  });
}

export const topicsOf = (words: Word[]) =>
  new Set(words.filter((word) => /^(NOUN|PROPN|VERB|ADJ)$/.test(word.class)).map(({ lemma }) => lemma));

/** The mean vector of a sentence's events, of its verbs and of its nouns, and the most that any word has in each place. */
export function poolsOf(states: Float32Array[], words: Word[]): Float32Array {
  function pooled(weightOf: (word: Word) => number): Float32Array {
    const weights = states.map((_, index) => (words[index] ? weightOf(words[index]) : 0));
    const total = sum(weights) + FAINT;
    const mean = new Float32Array(WORD_WIDTH);
    for (const [index, weight] of weights.entries())
      if (weight > 0) at(states, index).forEach((value, place) => (mean[place]! += (weight * value) / total));
    return mean;
  }
  return joined([
    pooled(({ happens }) => happens / 100),
    pooled((word) => Number(word.class === "VERB")),
    pooled((word) => Number(word.class === "NOUN" || word.class === "PROPN")),
    states.reduce((most, state) => most.map((value, place) => Math.max(value, state[place]!))),
  ]);
}

export function ownSigns(words: Word[], spoken: number): number[] {
  const root = words.find(({ relation }) => relation === "root");
  const deeds = words.filter((word) => !isBareSpeechVerb(word.lemma));
  const count = (holds: (word: Word) => unknown) => Math.log1p(words.filter(holds).length);
  const has = (holds: (word: Word) => unknown) => Number(words.some(holds));
  const happening = (some: Word[]) => Math.max(0, ...some.map(({ happens }) => happens / 100));
  const isPerson = (word: Word | undefined) => word?.kind === "person" || /^(i|we|s?he|they)$/.test(word?.lower ?? "");
  const auxiliaries = root ? auxiliariesOf(root) : [];
  const length = Math.log1p(words.length);
  return [
    length,
    Number(words.length <= 6),
    spoken,
    spoken * length,
    Number(spoken > 0 && spoken < 0.95),
    happening(deeds),
    happening(deeds.filter(isMainClause)),
    Math.log1p(sum(deeds.map(({ happens }) => happens / 100))),
    count((word) => word.class === "PROPN" && word.kind === "person"),
    count(isPerson),
    count((word) => word.class === "VERB"),
    count((word) => word.class === "ADJ"),
    count((word) => word.relation === "obj"),
    count((word) => word.kind === "thing"),
    has((word) => word.relation === "obj" && isPerson(word)),
    has((word) => word.tag === "MD"),
    has((word) => word.tag === "RP"),
    has((word) => /^(not|never|no)$/.test(word.lemma)),
    has((word) => word.text === "?"),
    has((word) => word.text === "!"),
    has((word) => /^(then|but|when|until)$/.test(word.lower) && word.index < 3),
    Number(root?.class === "VERB"),
    Number(root !== undefined && isPerson(subjectIn(root))),
    Number(root !== undefined && childOf(root, "obj") !== undefined),
    Number(root !== undefined && childOf(root, "ccomp") !== undefined),
    Number(root !== undefined && childOf(root, "advcl") !== undefined),
    Number(auxiliaries.some(({ lemma }) => lemma === "have")),
    Number(auxiliaries.some(({ lemma }) => lemma === "be")),
  ];
}

/** A row for each unit. What a scene turns on tends to bring in words that the sentences after it take up. */
export function signsOf(units: SentenceUnit[]): Float32Array[] {
  const places = new Map<string, number[]>();
  for (const [place, { topics }] of units.entries())
    for (const topic of topics) places.set(topic, [...(places.get(topic) ?? []), place]);
  const means = units.map(({ vector }) => vector.subarray(0, WORD_WIDTH));
  const centre = meanOf(means);

  return units.map(({ own, topics, paragraph }, place) => {
    const uses = [...topics].map((topic) => places.get(topic)!);
    const count = (holds: (others: number[]) => boolean) => Math.log1p(uses.filter(holds).length);
    const near = (others: number[], from: number, to: number) =>
      others.some((other) => other >= place + from && other <= place + to);
    const [mean, through] = [at(means, place), place / Math.max(1, units.length - 1)];
    return Float32Array.from([
      ...own,
      through,
      4 * through * (1 - through),
      Number(place === 0),
      Number(place === units.length - 1),
      Number(units[place - 1]?.paragraph !== paragraph),
      Number(units[place + 1]?.paragraph !== paragraph),
      count((others) => others.length > 1),
      count((others) => others.length > 1 && others[0] === place),
      count((others) => near(others, 1, 4)),
      count((others) => near(others, -4, -1)),
      dot(mean, centre) / Math.sqrt(dot(mean, mean) * dot(centre, centre)),
    ]);
  });
}
