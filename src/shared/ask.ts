/** Questions put to a book, and what comes back. */
import { z } from "zod";
import type { Evidence } from "./story";

export const LONGEST_QUESTION = 1000;

export const Question = z
  .string()
  .trim()
  .min(1, "Ask a question, or give some words to look for.")
  .max(LONGEST_QUESTION, "A question is up to 1,000 characters: shorten it.");

/** Up to 1,500 characters of one scene. */
export interface FoundPassage extends Evidence {
  /** The sentences that it was found for. The rest is what stands around them. */
  nearest: Evidence;
}

/** A few sentences, for a writer to answer from and the judge to check against. */
export const Excerpt = z.object({
  evidence: z.object({ sceneId: z.string(), start: z.int(), end: z.int(), text: z.string() }),
  /** Its words, with the names of the people whom they leave unnamed. */
  named: z.string(),
});
export type Excerpt = z.output<typeof Excerpt>;

/** The part of the book that a question names, as with "in chapter 5" or "by chapter 3". */
export interface Scope {
  /** Its scenes, in reading order. There are none if the book has no such part. */
  ids: string[];
  /** The question wants their synopsis, and its passages are their key sentences. */
  asksWhatHappens: boolean;
}

export interface Passages {
  scope: Scope | null;
  /** The best first. */
  passages: FoundPassage[];
  /** A first or last meeting or appearance. `text` lacks only its place: "Ana and Tom first meet". */
  exact: { text: string; evidence: Evidence } | null;
  /** How many scenes the reader has not come to, and so were not searched. */
  unread: number;
}

export interface Findings extends Passages {
  /** The lines of the sheets that bear on the question. `text` is a whole sentence. */
  lines: { text: string; evidence: Evidence }[];
  /** The best first. */
  excerpts: Excerpt[];
}

export type Answer =
  | { kind: "answered"; text: string; evidence: Evidence }
  /** The writer found no answer in the excerpts, or the judge did not find the writer's there. */
  | { kind: "unsaid" }
  | { kind: "no-writer" }
  | { kind: "no-judge" };
