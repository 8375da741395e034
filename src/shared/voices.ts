/** How the characters speak, and how the book moves. All of it is counted from the quotations that the reader found. */
import type { Evidence, Span } from "./story";

export interface Speaker {
  id: string;
  name: string;
  lines: number;
}

export interface Speakers {
  /** Those who say most come first. */
  speakers: Speaker[];
  /** How many lines the reader could give to nobody. */
  unplaced: number;
}

/** What one character says at a stretch, with any "she said" in the middle of it. */
export interface SpokenLine extends Evidence {
  /** The parts that are spoken, counted from the line's start. */
  spoken: Span[];
}

/** How often something is done, and a sentence that shows it. */
export interface Habit {
  count: number;
  example: Evidence | null;
}

export interface FavouredWord {
  word: string;
  /** The sentences that have it: this voice's, and the other's. */
  count: number;
  otherCount: number;
  example: Evidence;
}

export interface Voice {
  words: number;
  sentences: number;
  /** A sentence of about the usual length. */
  typical: Evidence | null;
  contractions: Habit;
  questions: Habit;
  /** The most telling first. */
  favoured: FavouredWord[];
}

export const MEASURES = ["length", "contractions", "questions"] as const;
export type Measure = (typeof MEASURES)[number];

export interface VoiceComparison {
  voices: [Voice, Voice];
  /** Which of the two has clearly more of each, or null where they are alike. All null where either says too little. */
  more: Record<Measure, 0 | 1 | null>;
  isEnough: boolean;
}

/** Some paragraphs of one scene. */
export interface PaceStretch {
  /** Its first sentence. */
  opening: Evidence;
  words: number;
  spokenWords: number;
  sentences: number;
}
