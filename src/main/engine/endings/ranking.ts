/** Which of the pooled candidates to offer: by fit, closure and voice, and no two alike. */
import type { Ending } from "../../../shared/endings";
import { sum } from "../../../shared/lists";
import type { Goal } from "../goals";
import type { Sentence } from "../reader";
import type { Storyline } from "../writer";

export interface PooledEnding {
  line: Storyline;
  /** Its own sentences, as they were read after the story. */
  sentences: Sentence[];
  text: string;
  by: Ending["by"];
  /** The sentence that it was steered from. */
  anchor: Sentence | undefined;
  goals: { goal: Goal; meets: boolean }[];
  thread: Ending["thread"];
  merits: Merits;
}

export interface Merits {
  /** The learned score of fit.ts. */
  fit: number;
  /** The logit that it is a story's last sentence. */
  closure: number;
  /** What the writer charges a sentence for its faults, and for being unlikely in this prose. */
  offVoice: number;
  /** From 0 to 1: how far it only says what the story has said. */
  retold: number;
  /** From 0 to 1: how far it takes up the words of a sentence that the story leans on. */
  leaning: number;
  /** Its nouns that the story has never used, for every two sentences. An ending is no place for something new. */
  strays: number;
  /** The goals that it meets, and the threads that it closes. */
  settled: number;
  /** From 0 to 1: how far it has the mood, and brings about the outcome, that were asked for. */
  asAsked: number;
}

const WORTH: Merits = {
  fit: 0.4,
  closure: 0.3,
  offVoice: -1,
  retold: -4,
  leaning: 1.2,
  strays: -0.35,
  settled: 1.5,
  asAsked: 5,
};
/** The worth that is shown as a score of one half, and the worth that doubles the odds. */
const SCALE = { middle: -4, step: 1.5 };
const MOST_SHARED = 0.45;

export const worthOf = ({ merits }: PooledEnding) =>
  sum(Object.entries(WORTH).map(([name, worth]) => worth * merits[name as keyof Merits]));

export const scoreOf = (candidate: PooledEnding) => 1 / (1 + 2 ** ((SCALE.middle - worthOf(candidate)) / SCALE.step));

/** The lemmas that carry what happens. */
export const contentOf = (sentences: Sentence[]) =>
  new Set(
    sentences
      .flatMap(({ words }) => words.filter((word) => /^(NOUN|VERB|ADJ)$/.test(word.class)))
      .map(({ lemma }) => lemma),
  );

/** The share of the smaller set that is in the other. */
export const overlap = (a: Set<string>, b: Set<string>) =>
  [...a].filter((lemma) => b.has(lemma)).length / Math.max(1, Math.min(a.size, b.size));

function outcomeOf({ events }: Sentence): string {
  const main = events.find(({ clause }) => clause.relation === "root");
  const done = main?.content ?? main;
  const state = done?.participants.find(({ slot }) => slot === "complement")?.lemma;
  return [done?.verb, state, main?.status === "negated"].join();
}

const openingOf = ([first]: Sentence[]) => first?.text.split(" ", 2).join(" ");

function areAlike(a: Sentence[], b: Sentence[]): boolean {
  const [ours, theirs] = [contentOf(a), contentOf(b)];
  const shared = [...ours].filter((lemma) => theirs.has(lemma)).length / new Set([...ours, ...theirs]).size;
  // Any two paragraphs have some verb in common.
  const isBrief = Math.max(a.length, b.length) <= 2;
  return shared > MOST_SHARED || (isBrief && a.some((one) => b.map(outcomeOf).includes(outcomeOf(one))));
}

/** The best that differ in what happens, from each other and from those already seen. */
export function offered<One extends PooledEnding>(pool: One[], seen: Sentence[][], count: number): One[] {
  const chosen: One[] = [];
  const ranked = pool.toSorted((a, b) => worthOf(b) - worthOf(a));
  // The first pass also keeps two from beginning alike.
  for (const isFirstPass of [true, false]) {
    for (const candidate of ranked) {
      const { sentences } = candidate;
      const taken = chosen.map((one) => one.sentences);
      const echoes = isFirstPass && taken.some((other) => openingOf(other) === openingOf(sentences));
      if (chosen.length < count && !echoes && ![...seen, ...taken].some((other) => areAlike(other, sentences)))
        chosen.push(candidate);
    }
  }
  return chosen.sort((a, b) => worthOf(b) - worthOf(a));
}
