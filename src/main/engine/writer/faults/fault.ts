import type { Concepts } from "../../commonsense";
import type { Progress } from "../../goals";
import type { Sentence, Word } from "../../reader";
import type { Focus } from "../focus";
import type { Voice } from "../voice";

export interface Circumstances {
  sentence: Sentence;
  /** The latest sentences before it. */
  earlier: Sentence[];
  voice: Voice;
  focus: Focus;
  /** What commonsense expects of the goals. */
  expected: Concepts;
  /** The goals in their planned order, before and after the sentence. */
  progress: { before: readonly Progress[]; after: readonly Progress[] };
}

/** By the name that the writer is shown: what it costs, and how often a sentence has it. */
export type Faults = Record<string, [cost: number, count: (circumstances: Circumstances) => number | boolean]>;

export const isContent = (word: Word) => /^(NOUN|PROPN|VERB|ADJ|ADV|NUM)$/.test(word.class);
export const wordsOf = ({ words }: Sentence) =>
  words.filter((word) => word.class !== "PUNCT").map(({ lower }) => lower);
export const rootEvents = ({ events }: Sentence) => events.filter(({ clause }) => clause.relation === "root");
