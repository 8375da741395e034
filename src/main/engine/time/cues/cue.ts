/** What a scene says of time, as plain data that outlasts the scene's sentences. */
import type { Entity } from "../../reader";
import type { Stamp } from "../dials";
import type { Gap } from "../gap";
import type { Step } from "../phrases";

/** Some words of a scene. */
export interface Wording {
  text: string;
  /** The sentence's number within the scene, and the chief word's within the sentence. */
  sentence: number;
  word: number;
  /** They are a title's or the writer's own, and the numbers only stand for the scene's start. */
  isOutside?: boolean;
}

/** Whom or what something is said of. */
export interface Party {
  entity: Entity;
  /** It is a name, or a pronoun that leaves little doubt. */
  isPlain: boolean;
}

/** Something that happens once, and can be counted from: a birth, a wedding, the fire. */
export interface Occasion {
  /** The same for a verb and its noun: "death" for "died". */
  name: string;
  of: Party | undefined;
  /** The lemmas of whatever else its clause names. Empty for "there", which fits any. */
  circumstances: string[];
}

/** That an occasion lies so far back. An age is a claim about a birth. */
export interface Claim extends Occasion {
  since: Gap;
  /** It is told as it happens, dated in looking back, counted from, or only taken for granted. */
  manner: "told" | "dated" | "counted" | "implied";
  said: Wording;
}

/** That one person was born so long before another. */
export interface Seniority {
  elder: Party;
  younger: Party;
  by: Gap;
  said: Wording;
}

/** That someone is in a place with a name. */
export interface Stay {
  who: Party;
  place: string;
  isAllDay: boolean;
  said: Wording;
}

/** All that one clause says of its time. */
export interface Cue {
  sentence: number;
  /** The number of its paragraph's first sentence. */
  paragraph: number;
  /** Whether it tells of the time that the story has reached, looks back from there with "had", or is neither. */
  frame: "now" | "perfect" | "aside";
  step?: Step & { said: Wording; occasion?: Occasion };
  stamps: { stamp: Stamp; isSeason?: boolean; fault?: string; said: Wording }[];
  dayNumber?: { number: number; said: Wording };
  /** Time that passes, without saying how much: "days went by", "she slept". */
  lapse?: Gap;
  /** How long what it tells goes on: "the drive took two hours". */
  lasts?: { gap: Gap; said: Wording };
  /** It tells of something coming to its end, so what went on before has lasted until now. */
  isEnd?: boolean;
  /** It says what the time is, and not when something happens: "It was Friday." */
  isRemark?: boolean;
  /** It has a "now", which may mean that time has passed unsaid. */
  isAfterAWhile?: boolean;
  /** It is a line with no verb, such as "London, 1888". */
  isHeading?: boolean;
  /** The text itself casts doubt on it: a lie, a dream, a clock that has stopped. */
  isDoubted?: boolean;
  claims: Claim[];
  seniorities: Seniority[];
  stay?: Stay;
}

export const isTimed = ({ step, stamps }: Cue) => step !== undefined || stamps.length > 0;

export const blankCue = (sentence: number, paragraph: number, frame: Cue["frame"]): Cue => ({
  sentence,
  paragraph,
  frame,
  stamps: [],
  claims: [],
  seniorities: [],
});
