import { z } from "zod";
import { SetAside } from "../continuity";
import { type Ending, ENDINGS_OFFERED, MOODS, type TreeSentence } from "../endings";
import { type Outcomes, OwnThread, RESOLUTIONS_OFFERED } from "../resolutions";
import { call } from "../rpc";
import { Server } from "../server";
import { Story, storyCalls } from "./story";

const Grounds = Story.extend({
  /** The ending draws on the last scene alone, as in a novel, and the others are there only not to be contradicted. */
  lastAlone: z.boolean().default(false),
});

const Count = z.int().min(1, "Ask for at least one ending.").max(8, "Up to 8 endings come at a time: ask for fewer.");

const Proposing = Grounds.extend({
  seed: z.int(),
  model: z.string().optional(),
  server: Server.optional(),
  /** The project's genre and tone, and the words to do without. */
  ...storyCalls["story.draft"].input.pick({ note: true, avoid: true }).shape,
  count: Count.default(ENDINGS_OFFERED),
  mood: z.enum(MOODS).optional(),
  /** What the ending must bring about, as a plain sentence. */
  soThat: z.string().max(1000, "Say how it should end in one sentence of up to 1,000 characters.").optional(),
  /** A place within the sentence that every ending should lean on. */
  leanOn: z.object({ sceneId: z.string(), start: z.int() }).optional(),
  /** Endings that the writer has seen, and wants others than. */
  seen: z.array(z.string()).default([]),
});

const Resolving = Proposing.omit({ leanOn: true, lastAlone: true, soFar: true }).extend({
  count: Count.default(RESOLUTIONS_OFFERED),
  threads: z.array(OwnThread).default([]),
  setAside: z.array(SetAside).default([]),
});

export type ResolvingInput = z.output<typeof Resolving>;
export type GroundsInput = z.output<typeof Grounds>;
export type ProposingInput = z.output<typeof Proposing>;

export const endingCalls = {
  /** A node for each sentence that the ending draws on, in reading order. It needs no download. */
  "endings.tree": call(Grounds).returns<TreeSentence[], { done: number; total: number }>(),
  /**
   * Best first. Its progress is the best so far, which a later report may replace. It fails with the code
   * "model-missing" until a writer is installed, and does without the ending model until that is.
   */
  "endings.propose": call(Proposing).returns<Ending[], Ending[]>(),
  /** Ways for the whole book to come out. It reads all of it first. Its progress is what there is so far. */
  "endings.resolve": call(Resolving).returns<Outcomes, Outcomes>(),
};
