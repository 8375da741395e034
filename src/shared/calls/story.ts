import { z } from "zod";
import { sum } from "../lists";
import { call } from "../rpc";
import type { Draft, DraftSentence, GoalState, Reading, StoryGraph, Suggestion } from "../story";

const MOST = { characters: 12_000_000, goals: 2000, goalLength: 1000, sentences: 500 };

/** The manuscript's scenes as plain text, in reading order. */
const Scenes = z
  .array(z.object({ id: z.string(), text: z.string() }))
  .refine(
    (scenes) => sum(scenes.map(({ text }) => text.length)) <= MOST.characters,
    "The reader takes up to 12 million characters, about two million words: give it one book at a time.",
  );

/** A goal with a `sceneId` can be met only in that scene. */
const Goals = z
  .array(
    z.object({
      id: z.string(),
      text: z.string().max(MOST.goalLength, "A goal is one sentence of up to 1,000 characters: shorten or split it."),
      sceneId: z.string().nullable().default(null),
    }),
  )
  .max(MOST.goals, "A story can have up to 2,000 goals: remove some.");

const Story = z.object({ scenes: Scenes, goals: Goals });

/** The story up to the caret, where its last scene stops, and the goals to write toward. */
const Continuation = Story.extend({
  seed: z.int(),
  model: z.string().optional(),
  /** Unset it to let the engine put the goals in the order that makes most sense. */
  ordered: z.boolean().default(true),
});

const Drafting = Continuation.extend({
  limit: z.int().min(1).max(MOST.sentences, "A draft is up to 500 sentences: ask for fewer.").optional(),
  /** A story whose sentences are further goals, with the ids "story:0", "story:1" and so on. */
  goalStory: z.string().max(100_000, "A goal story is a summary of up to 100,000 characters: shorten it.").optional(),
});

export type StoryInput = z.output<typeof Story>;
export type ContinuationInput = z.output<typeof Continuation>;
export type DraftInput = z.output<typeof Drafting>;

export const storyCalls = {
  "story.read": call(Story).returns<Reading, { done: number; total: number }>(),
  "story.goals": call(Story).returns<GoalState[]>(),
  "story.graph": call(Story.extend({ centre: z.string().optional() })).returns<StoryGraph>(),
  /** Three that differ in what happens. It fails with the code "model-missing" until a writer is installed. */
  "story.suggest": call(Continuation).returns<Suggestion[]>(),
  /** Its progress is the best draft so far, which a later report may replace. */
  "story.draft": call(Drafting).returns<Draft, DraftSentence[]>(),
};
