import type { DraftSentence } from "../../../shared/story";
import type { Concepts, Sources } from "../commonsense";
import type { Guard } from "../continuity";
import type { Goal, Matcher, Progress } from "../goals";
import type { Reader, World } from "../reader";
import type { Random } from "../runtime";
import type { Focus } from "./focus";
import type { Proposer, Story } from "./proposer";
import type { Voice } from "./voice";

/** One way that the story could go: a World, and how it was reached. */
export interface Line {
  world: World;
  /** The text that the proposer sees, ending with what is `written`. */
  story: Story;
  written: DraftSentence[];
  /** In the order in which the goals should be met. */
  progress: readonly Progress[];
  inferred: Concepts;
  /** StoRM's R. */
  nearness: number;
  /** What its sentences have lost for faults and for being unlikely. */
  cost: number;
  /** Of its last sentence. */
  focus?: Focus;
  /** The words of a sentence that the writer has begun, which the next must finish. */
  begun?: DraftSentence;
}

/** What stays the same through one piece of writing. */
export interface Setting {
  reader: Reader;
  matcher: Matcher;
  proposer: Proposer;
  sources: Sources;
  /** The weight of inferences in R. */
  alpha: number;
  guard?: Guard;
  voice: Voice;
  /** The goals' things and deeds, expanded. */
  wanted: Concepts;
  /** What must not happen. */
  forbidden: Goal[];
  /** Words and phrases to do without, in lower case. */
  avoided: string[];
  /** The writer's one-off instruction. */
  instruction?: string;
  /** The sentence after the caret, which the writing must lead into. */
  following?: Goal;
  random: Random;
  signal: AbortSignal;
}

/** What meeting one goal is worth, in the units of the faults' costs. */
const GOAL_WORTH = 5;

export const merit = (line: Line) => GOAL_WORTH * line.progress.length * line.nearness - line.cost;

/** The goals that are still to be written toward, the next one first. */
export const unmetIn = ({ progress }: Line): Goal[] => progress.filter(({ metBy }) => !metBy).map(({ goal }) => goal);
