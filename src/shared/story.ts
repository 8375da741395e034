/**
 * What the engine says about a story. It works on plain text: a blank line parts two paragraphs,
 * and every span counts UTF-16 units into the plain text of one scene.
 */

export interface Span {
  start: number;
  end: number;
}

export type Status = "true" | "negated" | "unreal";
export type EntityKind = "character" | "place" | "thing" | "group";

/** A sentence that backs a claim. */
export interface Evidence extends Span {
  sceneId: string;
  text: string;
}

/** Why a sentence that comes close to a goal does not meet it. */
export type NearMiss = "unreal" | "negated" | "claimed" | "someone-else";

export interface GoalState {
  id: string;
  /** How the goal was read, such as ["Ines", "find", "key"]. Null when it holds no event. */
  readAs: string[] | null;
  metBy: Evidence | null;
  /** Present only for something that must not happen: the sentence in which it does, or null. */
  brokenBy?: Evidence | null;
  /** A passage that may meet it, for the writer to say Yes or No to. */
  doubt: Evidence | null;
  nearMiss: { reason: NearMiss; evidence: Evidence } | null;
}

/** One step along a commonsense path: the relation, in plain words, and the concept that it reaches. */
export interface PathStep {
  relation: string;
  concept: string;
}

export interface Path {
  from: string;
  steps: PathStep[];
}

/** A goal that is offered. */
export interface Idea {
  text: string;
  /** How commonsense came to it. A large writer's own has none. */
  path: Path | null;
}

/** It has a word to avoid, makes something forbidden happen, or contradicts the story. */
export type Rejection = "avoided" | "forbidden" | "contradiction";

/** One candidate of a step of the search. */
export interface Weighed {
  text: string;
  /** What it would make a reader believe, such as "Ines · find · key". */
  beliefs: string[];
  /** The ids of the goals that it would meet. */
  meets: string[];
  nearness: number;
  faults: string[];
  /** What it gains in nearness, less its faults and its unlikeliness. Null if it fell behind before that was weighed. */
  merit: number | null;
  rejection: Rejection | null;
}

export interface Suggestion {
  /** One whole sentence or paragraph, with no space around it, unless it `continues`. */
  text: string;
  startsParagraph?: boolean;
  /** It is the rest of the sentence at the caret, with any space that it needs before it. */
  continues?: boolean;
  /** The candidates that it was among, best first. */
  why: Weighed[];
  /** Null when it simply follows from the scene. */
  aim: { goalId: string; meets: boolean } | null;
  path: Path | null;
}

export interface DraftSentence {
  text: string;
  startsParagraph: boolean;
  /** The ids of the goals that it meets. */
  meets?: string[];
  /** As in a suggestion. */
  continues?: boolean;
  why?: Weighed[];
  /** Only in progress, on an empty last sentence: how many entities have had their templates filled. */
  filling?: { done: number; total: number };
  /** Only in progress, on the last: it is the words so far of one candidate, which nothing has checked yet. */
  isForming?: boolean;
}

/** Another telling of a passage, which is made a few sentences at a time. Its spans count into the passage. */
export interface Retelling {
  changes: (Span & { text: string })[];
  /** The stretches for which no telling kept the meaning. */
  left: Span[];
}

export interface Draft {
  sentences: DraftSentence[];
  /**
   * In the order given. `sentence` indexes `sentences`, and is null for a goal that is unmet or was met before.
   * One with no event to check steers a sentence, and is never met.
   */
  goals: { id: string; text: string; met: boolean; sentence: number | null; isChecked: boolean }[];
  /** Nearness to the goals, from 0 to 1. */
  score: number;
  stopped: "goal" | "limit";
}

/** One role's view of an event. */
export interface StatedFact {
  subject: string | null;
  relation: string;
  object: string | null;
  role: string | null;
  frame: string;
  status: Status;
  /** The character who says it, or null for the narrator. */
  claimedBy: string | null;
  sentence: number;
}

/** What a reader believes after a text. Its spans count into the scenes joined by blank lines. */
export interface Reading {
  words: number;
  sentences: Span[];
  entities: { name: string; kind: EntityKind; aliases: string[]; mentions: Span[] }[];
  facts: StatedFact[];
  goal: { text: string; met: boolean; sentence: number | null; readAs: string[] | null }[];
}

export interface GraphNode {
  id: string;
  name: string;
  /** A concept is known only from commonsense or a goal. */
  kind: EntityKind | "concept";
}

export interface GraphLink {
  id: string;
  from: string;
  to: string;
  label: string;
  kind: "stated" | "inferred" | "goal";
  status: Status;
  /** The sentence, counted through the whole story, from which a reader believes it. */
  sentence: number;
  /** The sentence from which it no longer holds, such as when a thing is given away. */
  until?: number;
  /** For a stated link: its key on the page of `from`, by which it can be struck. */
  fact?: string;
  /** The character who says so, where the narrator does not. */
  claimedBy?: string;
  /** For a stated link. */
  evidence: Evidence | null;
  /** For an inferred link, such as "WordNet". */
  source: string | null;
}

/** The links nearest to one entity. */
export interface StoryGraph {
  entities: (GraphNode & { facts: number })[];
  centre: string | null;
  nodes: GraphNode[];
  links: GraphLink[];
  totalLinks: number;
  scenes: { id: string; sentences: number }[];
}
