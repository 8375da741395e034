import type { DraftSentence } from "../../../shared/story";
import type { Concepts } from "../commonsense";
import type { Goal, Progress } from "../goals";
import type { World } from "../reader";
import type { Focus } from "./focus";
import type { Story } from "./proposer";

/** One way that the story could go: a World, and how it was reached. */
export interface Storyline {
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

/** What meeting one goal is worth, in the units of the faults' costs. */
const GOAL_WORTH = 5;

export const merit = (line: Storyline) => GOAL_WORTH * line.progress.length * line.nearness - line.cost;

/** The goals that are still to be written toward, the next one first. */
export const unmetIn = ({ progress }: Storyline): Goal[] =>
  progress.filter(({ metBy }) => !metBy).map(({ goal }) => goal);

/** The same line, with the goal that it is stuck on put after the others. */
export function withNextGoalLast(line: Storyline): Storyline {
  const stuck = line.progress.find(({ metBy }) => !metBy);
  return stuck ? { ...line, progress: [...line.progress.filter((one) => one !== stuck), stuck] } : line;
}
