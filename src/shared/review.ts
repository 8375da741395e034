/** The few questions about a book's cast whose answers would change most. */
import type { Evidence } from "./story";

/** "Who narrates?", once for the book or once for each strand. */
export interface NarratorQuestion {
  kind: "narrator";
  key: string;
  /** The scenes that the answer is for, or null for the whole book. */
  sceneIds: string[] | null;
  /** Where the narrator first says "I". */
  evidence: Evidence[];
  /** The likeliest first, each with a sentence that calls them by name. */
  choices: { name: string; isGuess: boolean; evidence: Evidence }[];
}

/** "Is Emily Mrs. Ash?" */
export interface SameQuestion {
  kind: "same";
  key: string;
  /** The names in doubt, the commonest first, and the one that they may belong with. */
  names: string[];
  other: string;
  /** Whether they share a page now. */
  isJoined: boolean;
  /** What speaks for and against it, in a sentence each. */
  reasons: string[];
  evidence: Evidence[];
}

export type CastQuestion = NarratorQuestion | SameQuestion;

export const MOST_QUESTIONS = 6;
