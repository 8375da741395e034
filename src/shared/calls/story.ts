import { z } from "zod";
import { call } from "../rpc";
import type { Draft, DraftSentence, GoalState, StoryGraph, Suggestion } from "../story";

/** The manuscript's scenes as plain text, in reading order. */
const Scenes = z.array(z.object({ id: z.string(), text: z.string() }));

/** A goal with a `sceneId` can be met only in that scene. */
const Goals = z.array(z.object({ id: z.string(), text: z.string(), sceneId: z.string().nullable().default(null) }));

/** The story up to the caret, where its last scene stops, and the goals to write toward. */
const Continuation = z.object({ scenes: Scenes, goals: Goals, seed: z.int(), model: z.string().optional() });

export const storyCalls = {
  "story.goals": call(z.object({ scenes: Scenes, goals: Goals })).returns<GoalState[]>(),
  "story.graph": call(z.object({ scenes: Scenes, goals: Goals, centre: z.string().optional() })).returns<StoryGraph>(),
  /** Three that differ in what happens. It fails with the code "model-missing" until a writer is installed. */
  "story.suggest": call(Continuation).returns<Suggestion[]>(),
  /** Its progress is the best draft so far, which a later report may replace. */
  "story.draft": call(Continuation.extend({ limit: z.int().min(1).max(200).optional() })).returns<
    Draft,
    DraftSentence[]
  >(),
};
