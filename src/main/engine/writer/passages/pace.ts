/** Spreading goals over a length. */
import type { Goal } from "../../goals";
import type { Aim } from "./aim";

/** In words: what a goal takes when no length is asked for, and the least and the most to ask for at a time. */
export const STEP = { usual: 50, least: 25, most: 120 };
/** A passage that is within this share of its length is long enough. */
const SLACK = 0.15;

export interface Pace {
  /** The length asked for. Without it, each goal gets a short paragraph. */
  words?: number;
  written: number;
  /** The next one first. */
  unmet: Goal[];
  /** Whether that one has been asked for in vain, and has to come first now. */
  isOverdue: boolean;
  /** Whether a last step is owed, whatever the length: to lead into what follows, or to write anything at all. */
  isUnfinished: boolean;
  hasFollowing: boolean;
}

const bounded = (words: number) => 5 * Math.round(Math.min(Math.max(words, STEP.least), STEP.most) / 5);

/** Undefined once the passage is finished. */
export function nextAim({ words, written, unmet, isOverdue, isUnfinished, hasFollowing }: Pace): Aim | undefined {
  const [goal, next] = unmet;
  const left = words ? words - written : STEP.usual * (unmet.length + Number(isUnfinished));
  const share = left / Math.max(1, unmet.length + Number(isUnfinished));
  if (!goal) {
    if (!isUnfinished && left <= SLACK * (words ?? 0)) return undefined;
    return left > STEP.most ? { words: bounded(left / 2) } : { words: bounded(left), isBridge: hasFollowing };
  }
  if (isOverdue) return { goal, when: "at once", words: bounded(Math.min(share, STEP.usual)) };
  return share > STEP.most
    ? { goal, when: "later", words: bounded(share / 2) }
    : { goal, next, when: "now", words: bounded(share) };
}
