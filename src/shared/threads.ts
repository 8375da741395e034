/** Subplots and secrets, and what the writer has marked of them in the scenes. None of it is worked out by the app. */
import { z } from "zod";
import type { Evidence } from "./story";

export const StoryThread = z.object({
  id: z.string(),
  name: z.string(),
  kind: z.enum(["subplot", "secret"]).default("subplot"),
  /** What it is about. With the name, it is what further scenes are looked for by. */
  note: z.string().default(""),
  /** It is meant to end with its last scene, so the rest of the book is no silence. */
  isFinished: z.boolean().default(false),
  /** The names of those who know a secret before the book begins. */
  knownBy: z.array(z.string()).default([]),
});
export type StoryThread = z.output<typeof StoryThread>;

/** Whole sentences as they were last seen, with a little of the text on either side, by which they are found again. */
export const MarkedWords = z.object({ start: z.int(), text: z.string(), before: z.string(), after: z.string() });
export type MarkedWords = z.output<typeof MarkedWords>;

const Clue = z.object({
  id: z.string(),
  kind: z.literal("clue"),
  words: MarkedWords,
  note: z.string().default(""),
  threadId: z.string().nullable().default(null),
  /** It needs no payoff, as a red herring does not. */
  isLeftOpen: z.boolean().default(false),
});
export type Clue = z.output<typeof Clue>;

const Payoff = z.object({ id: z.string(), kind: z.literal("payoff"), words: MarkedWords, clueId: z.string() });
export type Payoff = z.output<typeof Payoff>;

/** Someone learns a secret. It has no words if the writer named only the scene. */
const Learning = z.object({
  id: z.string(),
  kind: z.literal("learning"),
  words: MarkedWords.nullable().default(null),
  threadId: z.string(),
  who: z.string(),
});
export type Learning = z.output<typeof Learning>;

export const ThreadMark = z.discriminatedUnion("kind", [Clue, Payoff, Learning]);
export type ThreadMark = z.output<typeof ThreadMark>;

/**
 * A scene's part in the threads. It is kept with the scene, and so goes into the bin and comes out again with it.
 * An id of a thread or a clue that has been deleted stays, and counts again if that is brought back.
 */
export const SceneThreads = z.object({
  /** The ids of the threads that it is tagged with. */
  threads: z.array(z.string()).default([]),
  /** The ids of those for which it is not to be proposed again. */
  declined: z.array(z.string()).default([]),
  marks: z.array(ThreadMark).default([]),
});
export type SceneThreads = z.output<typeof SceneThreads>;

export const WordsInScene = z.object({ sceneId: z.string(), words: MarkedWords });
export type WordsInScene = z.output<typeof WordsInScene>;

/** What the engine is told of a thread, in order to propose scenes for it. */
export const SoughtThread = StoryThread.pick({ id: true, name: true, note: true }).extend({
  /** The sentences that are marked for it. */
  marked: z.array(z.string()),
  /** The ids of the scenes that are in it, and of those that the writer has declined. */
  scenes: z.array(z.string()),
  declined: z.array(z.string()),
});
export type SoughtThread = z.output<typeof SoughtThread>;

/** A scene that may belong to a thread, with the passage that suggests so. */
export interface ProposedScene {
  threadId: string;
  evidence: Evidence;
}
