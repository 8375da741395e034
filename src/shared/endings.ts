import { sum } from "./lists";
import type { Evidence } from "./story";

/** What a sentence or a clause is to the one that it depends on. The parser's outputs are in this order. */
export const RELATIONS = [
  "then",
  "and",
  "detail",
  "cause",
  "result",
  "reason",
  "contrast",
  "background",
  "comment",
  "echo",
  "question",
  "lead-in",
  "source",
  "purpose",
  "condition",
  "manner",
] as const;

export type Relation = (typeof RELATIONS)[number];

/** A node of a discourse tree. `parent` indexes the same list, and is null for its one root. */
export interface Link {
  parent: number | null;
  relation: Relation | "root";
}

export interface TreeSentence extends Evidence, Link {
  startsParagraph: boolean;
  /** How much the rest of the story leans on it. Only the order of these means anything. */
  weight: number;
}

export const ENDINGS_OFFERED = 4;

export const MOODS = ["hopeful", "sad", "uneasy", "quiet"] as const;

export type Mood = (typeof MOODS)[number];

export const SETTLED = {
  want: "Settles a want that was left unmet",
  lost: "Finds what was lost",
  unused: "Uses a thing that was set up",
};

export interface Ending {
  /** A sentence or a short paragraph. */
  text: string;
  /** From 0 to 1, and comparable only among the endings of one story. */
  score: number;
  leansOn: Evidence;
  relation: Relation;
  /** The open goals that it meets or moves toward. An outcome that was asked for is one of them. */
  goals: { id: string; text: string; meets: boolean }[];
  /** The loose thread that it closes, which began in the sentence that it leans on. */
  thread: keyof typeof SETTLED | null;
  /** The model that wrote it. */
  by: "writer" | "endings";
}

/** The number in the tree of the sentence that an ending leans on. */
export const leanedOn = (tree: TreeSentence[], { leansOn }: Pick<Ending, "leansOn">) =>
  tree.findIndex(({ sceneId, start }) => sceneId === leansOn.sceneId && start === leansOn.start);

/** The usual upper length of a short story. */
const SHORT_STORY_WORDS = 7500;

/** By its scenes' words. A short story's ending draws on all of them, and anything longer on its last. */
export const isShortStory = (words: number[]) => sum(words) <= SHORT_STORY_WORDS;
