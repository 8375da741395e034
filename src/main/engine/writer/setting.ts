import type { Concepts, Sources } from "../commonsense";
import type { Guard } from "../continuity";
import type { Goal, Matcher } from "../goals";
import type { Reader } from "../reader";
import type { Random } from "../runtime";
import type { Proposer } from "./proposer";
import type { Voice } from "./voice";

/** What stays the same through one piece of writing. */
export interface Setting {
  reader: Reader;
  matcher: Matcher;
  proposer: Proposer;
  sources: Sources;
  /** Whether the goals' order is the writer's own, and so must be kept. */
  isOrdered: boolean;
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
  /** Whether the last word of a begun sentence may be only half typed. */
  isMidWord?: boolean;
  random: Random;
  signal: AbortSignal;
}
