import { z } from "zod";
import { Anchor } from "./bible";
import type { Evidence, Span } from "./story";

export type FindingKind =
  | "attribute"
  | "death"
  | "possession"
  | "whereabouts"
  | "kinship"
  | "ability"
  | "spelling"
  | "tense"
  | "person"
  | "time";

/** A finding that the writer has set aside. It outlasts edits and moves. */
export const SetAside = z.object({
  /** The finding's `about.name`, or "" where it is about nobody. */
  about: z.string(),
  key: z.string(),
  /** The finding's `place`. A thread has none, nor has a record of an earlier release until the book has been checked. */
  place: Anchor.optional(),
  reason: z.enum(["changed", "deliberate", "misread"]),
  note: z.string().default(""),
});
export type SetAside = z.output<typeof SetAside>;

/** One of a finding's two sentences. */
export interface Passage extends Evidence {
  /** The words that conflict, within the scene. */
  focus: Span;
  /** The key of the fact on the page of the one that the finding is about. */
  fact: string | null;
}

export interface Finding {
  /** Unique within a check. */
  id: string;
  /** What conflicts. With `about` and `place`, it is what a `SetAside` records. */
  key: string;
  /** The sentence that makes it this change, and not a later one of the same kind. A name is misspelt wherever it stands. */
  place: Anchor | undefined;
  kind: FindingKind;
  /** One that is not is a doubt: it is only worth a look, and gets no triangle. */
  isSure: boolean;
  /** One plain sentence: "Ines cannot swim, but later she swims." */
  message: string;
  /** A member of the cast. */
  about: { id: string; name: string } | null;
  /** The manuscript's sentence, or what the writer put in the bible. */
  earlier: Passage | { entryId: string; text: string };
  later: Passage;
  setAside: SetAside | null;
}

/** Something that the story opens and has not closed. It is no error. */
export interface Thread {
  key: string;
  kind: "want" | "lost" | "unused" | "vanished";
  message: string;
  about: { id: string; name: string };
  evidence: Evidence;
  setAside: SetAside | null;
}

export interface CheckProgress {
  done: number;
  total: number;
  /** Once the book has been read: what has been found, and the ids of the scenes that are still to be checked. */
  soFar?: { findings: Finding[]; waiting: string[] };
}

export interface Continuity {
  /** In the order of their later sentences, with those set aside among them. */
  findings: Finding[];
  threads: Thread[];
  /** Without the judge, only the plainest errors are found. */
  isJudged: boolean;
  checked: number;
  /** Scenes that are still to be read, are not English, or could not be read. */
  unchecked: number;
  /** The ids of the last. */
  unreadable: string[];
}
