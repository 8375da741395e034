import type { Span } from "../../../../shared/story";
import type { Stamp } from "../dials";
import type { Gap, Range } from "../gap";

/** A move from one time to another: "two days later", "that evening", "last week". */
export interface Step {
  gap: Gap;
  /**
   * What it counts from: the time that the story has reached, the time at which someone speaks ("ago", "tomorrow"), or
   * the occasion that is named next ("ten years after the fire").
   */
  from: "story" | "speaker" | "occasion";
  /** It stays within the day, and goes forward: "later that afternoon". */
  isLaterThatDay?: boolean;
}

/** What some words say of time, before it is known what they say it of. */
export interface Meaning {
  stamp?: Stamp;
  /** It is a season, which is another time of year south of the equator. */
  isSeason?: boolean;
  /** Why no calendar has it: "June has 30 days". */
  fault?: string;
  step?: Step;
  /** "Three weeks", with nothing to say from when. */
  length?: Gap;
  /** In years. */
  age?: Range;
  /** By how many years someone is older, or if negative, younger. */
  olderBy?: number;
  anniversary?: number;
  /** A number alone, which may be an age, an hour or neither. */
  figure?: number;
  /** "Day 12", in a story that numbers its days. */
  dayNumber?: number;
}

export interface Phrase extends Span, Meaning {
  text: string;
}

/** A pattern, and what its groups mean. Where that is undefined, the words are left for later patterns. */
export interface Rule {
  pattern: RegExp;
  read: (groups: (string | undefined)[], before: string) => Meaning | undefined;
}

/** It matches whole words, in any case. */
export const rule = (pattern: string, read: Rule["read"]): Rule => ({
  pattern: new RegExp(`(?<![\\w$£€#])(?:${pattern})(?!\\w)`, "gi"),
  read,
});
