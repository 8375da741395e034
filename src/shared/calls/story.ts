import { z } from "zod";
import { type Answer, Excerpt, type Findings, type Passages, Question } from "../ask";
import { type Bible, BibleEntries, type BiblePage, type CastMention, SceneCorrections } from "../bible";
import type { BookGraph, BookReading } from "../book";
import { type CheckProgress, type Continuity, type Passage, SetAside } from "../continuity";
import { AskedGoals } from "../goals";
import { sum } from "../lists";
import type { CastQuestion } from "../review";
import { call } from "../rpc";
import { Server } from "../server";
import type { Sheet, SheetsProgress } from "../sheet";
import type { SceneSpeakers } from "../speakers";
import type { Draft, DraftSentence, Evidence, GoalState, Idea, Retelling, Suggestion } from "../story";
import type { Summary } from "../summaries";
import type { Timeline } from "../timeline";
import { type ProposedScene, SoughtThread, WordsInScene } from "../threads";
import type { PaceStretch, Speakers, SpokenLine, VoiceComparison } from "../voices";

const MOST = {
  characters: 12_000_000,
  sentences: 500,
  words: 5000,
  note: 600,
  passage: 10_000,
  beam: 32,
};

/** The manuscript's scenes as plain text, in reading order. */
const Scenes = z
  .array(
    SceneCorrections.extend({
      id: z.string(),
      text: z.string(),
      title: z.string().optional(),
      chapter: z.string().optional(),
      synopsis: z.string().optional(),
    }),
  )
  .refine(
    (scenes) => sum(scenes.map(({ text }) => text.length)) <= MOST.characters,
    "The reader takes up to 12 million characters, about two million words: give it one book at a time.",
  );

const View = z.object({
  scenes: Scenes,
  bible: BibleEntries.optional(),
  /** Answer at once, from the scenes already read and any that need little more. */
  soFar: z.boolean().optional(),
  /** The scene to read before the rest, even with `soFar`. */
  first: z.string().optional(),
});

export const Story = View.extend({ goals: AskedGoals });

const Graph = Story.extend({
  centre: z.string().optional(),
  /** Leaves out neighbours of these kinds, and links of these kinds or statuses, before the nearest are chosen. */
  hide: z
    .array(z.enum(["character", "place", "thing", "group", "stated", "inferred", "goal", "negated", "unreal"]))
    .optional(),
  /** Every link of the book, instead of those around the centre. */
  whole: z.boolean().optional(),
});

/** A prompt holds only the start of a long note. */
const Said = z.string().transform((text) => text.replace(/\s+/g, " ").trim().slice(0, MOST.note));

/** The story up to the caret, where its last scene stops, and the goals to write toward. */
const Continuation = Story.extend({
  seed: z.int(),
  model: z.string().optional(),
  server: Server.optional(),
  /** Unset it to let the engine put the goals in the order that makes most sense. */
  ordered: z.boolean().default(true),
  /** The project's genre and tone. */
  note: Said.optional(),
  /** What the scene is about. With no text yet, it is the premise of an opening. */
  synopsis: Said.optional(),
  /** For this once, such as "make it tense". */
  instruction: Said.optional(),
  avoid: z.array(z.string()).optional(),
  /** The last sentence is only begun, and is to be finished first. */
  midSentence: z.boolean().optional(),
  /** The text after the caret, to lead into. */
  following: z.string().optional(),
  /** Of a suggestion. Without it, a sentence. */
  size: z.enum(["sentence", "paragraph"]).optional(),
});

export const METHODS = ["passages", "guided", "templates", "outline"] as const;
export const INFERENCE = ["conceptnet", "comet"] as const;
const Share = (name: string) => z.number().refine((share) => share >= 0 && share <= 1, `${name} is from 0 to 1.`);

const Drafting = Continuation.extend({
  limit: z.int().min(1).max(MOST.sentences, "A draft is up to 500 sentences: ask for fewer.").optional(),
  /** A story whose sentences are further goals, with the ids "story:0", "story:1" and so on. */
  goalStory: z.string().max(100_000, "A goal story is a summary of up to 100,000 characters: shorten it.").optional(),
  /** The pace: about how many words to reach the goals over. Without it, they are reached directly. */
  words: z.int().min(1).max(MOST.words, "A draft is up to 5,000 words: ask for fewer.").optional(),
  /** Without it, "passages" for a large writer or a server, and "guided" for a small writer. */
  method: z.enum(METHODS).optional(),
  allTemplates: z.boolean().optional(),
  alpha: Share("Alpha").optional(),
  stop: Share("The stopping score").optional(),
  beam: z.int().min(1, "The beam is from 1 to 32.").max(MOST.beam, "The beam is from 1 to 32.").optional(),
  /** Without it, every source that is installed. */
  inference: z.array(z.enum(INFERENCE)).optional(),
});

/** A passage, and a `length` or an `instruction` to tell it again by. */
const Rewriting = Continuation.extend({
  passage: z.string().max(MOST.passage, "Up to 10,000 characters can be rewritten at once: select less."),
  length: z.enum(["shorter", "longer"]).optional(),
});

export type BookInput = z.output<typeof View>;
export type GraphInput = z.output<typeof Graph>;
export type StoryInput = z.output<typeof Story>;
export type ContinuationInput = z.output<typeof Continuation>;
export type DraftInput = z.output<typeof Drafting>;
export type RewritingInput = z.output<typeof Rewriting>;

const Writer = Continuation.pick({ model: true, server: true });

/** With `toward`, a far goal, the ideas are the steps on the way to it, in order. */
const Ideas = Story.extend({ ...Writer.shape, toward: z.string().trim().min(1).optional() });
export type IdeasInput = z.output<typeof Ideas>;

export const storyCalls = {
  "story.read": call(Story).returns<BookReading, { done: number; total: number }>(),
  "story.goals": call(Story).returns<GoalState[], GoalState>(),
  "story.graph": call(Graph).returns<BookGraph>(),
  /** Reads the book in the background, the scene `first` before the rest. Other calls are answered meanwhile. */
  "story.follow": call(View).returns<void, { done: number; total: number }>(),
  /** The ids of the scenes of which neither memory nor the index holds a reading. */
  "story.unread": call(View).returns<string[]>(),
  /** Who says each of a scene's quotations. */
  "story.quotations": call(View.extend({ sceneId: z.string() })).returns<SceneSpeakers>(),
  "story.bible": call(View).returns<Bible>(),
  /** The pages of these members of the cast, as a reader has them after the sentence `at`, or at the end. */
  "story.pages": call(View.extend({ ids: z.array(z.string()), at: z.int().optional() })).returns<BiblePage[]>(),
  /** Their sheets, in the same way. The judge checks each line in the background. */
  "story.sheets": call(View.extend({ ids: z.array(z.string()), at: z.int().optional() })).returns<
    Sheet[],
    SheetsProgress
  >(),
  /** The questions about the cast whose answers would change most. */
  "story.review": call(View).returns<CastQuestion[]>(),
  /** The passages in which two members deal with each other, in reading order. */
  "story.between": call(View.extend({ ids: z.tuple([z.string(), z.string()]) })).returns<Evidence[]>(),
  /** In reading order: those in one scene, or those of one member. */
  "story.mentions": call(View.extend({ sceneId: z.string().optional(), id: z.string().optional() })).returns<
    CastMention[]
  >(),
  "story.timeline": call(View).returns<Timeline, { done: number; total: number }>(),
  "story.check": call(View.extend({ setAside: z.array(SetAside).optional() })).returns<Continuity, CheckProgress>(),
  /** Every sentence that bears on a line of a member's sheet. */
  "story.bearing": call(View.extend({ id: z.string(), claim: z.string() })).returns<Passage[]>(),
  /** Works out the passages' vectors in the background. Until it has, a scene is searched by its words and people. */
  "story.index": call(View).returns<void, { done: number; total: number }>(),
  /** All that bears on a question. Its progress is the passages, which come first. */
  "story.ask": call(View.extend({ question: Question })).returns<Findings, Passages>(),
  /** A large writer's answer from the excerpts that `story.ask` gave, if the judge finds it in them. */
  "story.answer": call(Writer.extend({ question: Question, excerpts: z.array(Excerpt) })).returns<Answer>(),
  "story.hasLargeWriter": call(Writer).returns<boolean>(),
  /** Of one scene, or of a chapter's scenes together. It gives way to any other call on the writer. */
  "story.summary": call(View.extend({ ...Writer.shape, ids: z.array(z.string()) })).returns<Summary>(),
  /** Where each of these marked passages is now, or null for one that has been deleted. */
  "story.marked": call(View.extend({ marked: z.array(WordsInScene) })).returns<(WordsInScene | null)[]>(),
  /** For each thread, the few other scenes that most likely belong to it. */
  "story.threads": call(View.extend({ threads: z.array(SoughtThread) })).returns<ProposedScene[]>(),
  "story.speakers": call(View).returns<Speakers>(),
  /** All that one member of the cast says, in reading order. */
  "story.lines": call(View.extend({ id: z.string() })).returns<SpokenLine[]>(),
  /** One voice beside another, or with no `otherId` beside everyone else's. */
  "story.voices": call(View.extend({ id: z.string(), otherId: z.string().nullable() })).returns<VoiceComparison>(),
  "story.pace": call(View).returns<PaceStretch[]>(),
  /** Does ahead of time all that suggestions for the same input would do before their first word. */
  "story.prime": call(Continuation).returns(),
  /**
   * Three that differ in what happens. Its progress is the words so far of one candidate, which may yet lose. It fails
   * with the code "model-missing" until a writer is installed.
   */
  "story.suggest": call(Continuation).returns<Suggestion[], string>(),
  /** Its progress is the best draft so far, which a later report may replace. */
  "story.draft": call(Drafting).returns<Draft, DraftSentence[]>(),
  /** Its progress is what is done so far. */
  "story.rewrite": call(Rewriting).returns<Retelling, Retelling>(),
  /** Goals that could come next. */
  "story.ideas": call(Ideas).returns<Idea[]>(),
};
