/** A writer that takes instructions in plain words: a local model, or a server's. */
import { at } from "../../../shared/lists";

export interface Example {
  request: string;
  answer: string;
}

export interface Task {
  request: string;
  /** What a local model is shown as the earlier turns of its talk. They take none of the request's room. */
  examples?: Example[];
  /** Words that the answer starts with. What comes back is only the rest, with any space that it needs. */
  begun?: string;
  /** The same request without its aim. With it, a local model keeps nearer to both the aim and the voice of `begun`. */
  unaimed?: string;
  /** The last word of `begun` may be only half typed. */
  isMidWord?: boolean;
  mostTokens: number;
  /** Without it, the likeliest words are taken. */
  seed?: number;
  /** Keeps nearer to the likeliest words, where sense matters more than variety. */
  isCareful?: boolean;
  /** Hears the answer each time that it grows, and may end it. */
  isDone?(text: string): boolean;
  /** A local model does not stop, or begin a note in brackets, before this allows. */
  mayEnd?(text: string): boolean;
  /** The words that a local model must not write next. */
  barredAfter?(text: string): string[];
}

export interface Author {
  /** Whether it can be trusted with a whole paragraph, a summary or a question. */
  isLarge: boolean;
  /** Whether it goes on from `begun` as its own words. A server has to be asked to copy them. */
  isLocal: boolean;
  /** How many tokens a request may have. */
  room: number;
  tokensIn(text: string): number;
  /**
   * The answers, written side by side. A local model's calls must not overlap.
   * @param isAside Leaves the story that the model has read in its cache.
   */
  write(tasks: Task[], options?: { isAside?: boolean }): Promise<string[]>;
}

/** Warm enough for answers to differ, and cool enough for a paragraph to hold together. */
export const WARMTH = { temperature: 0.6, floor: 0.12 };
export const CARE = { temperature: 0.5, floor: 0.2 };

/** Puts one instruction to a writer. */
export async function answerOf(author: Author, task: Task): Promise<string> {
  return at(await author.write([task], { isAside: true }), 0).trim();
}
