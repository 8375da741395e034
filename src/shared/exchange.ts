/** What import and export ask of the writer, and what they answer. */
import { z } from "zod";
import { type Comment, Id } from "./project";
import type { Prose } from "./prose";

export const IMPORT_EXTENSIONS = "docx odt fodt rtf epub html htm xhtml md markdown txt scriv scrivx nwx zip".split(
  " ",
);

/** Each is also its files' extension. */
export const ExportFormat = z.enum(["docx", "epub", "pdf", "html", "md", "txt"]);
export type ExportFormat = z.output<typeof ExportFormat>;

/** How an export looks. */
export const ExportLook = z.object({
  /** For DOCX: standard manuscript format for a novel or a short story, or a plain book. */
  layout: z.enum(["novel", "story", "book"]).default("novel"),
  paper: z.enum(["letter", "a4", "a5", "6x9"]).default("letter"),
  /** The legal name. When empty, the project's author. */
  author: z.string().default(""),
  penName: z.string().default(""),
  /** The lines of the contact block, below the name. */
  contact: z.string().default(""),
  /** When empty, "#" in manuscript format and "* * *" elsewhere. */
  separator: z.string().max(40, "Keep the scene separator to 40 characters.").default(""),
  numbering: z.enum(["as-titled", "digits", "words", "roman", "none"]).default("as-titled"),
  /** For EPUB: the path of a JPEG or PNG picture. */
  cover: z.string().default(""),
});
export type ExportLook = z.output<typeof ExportLook>;

/** What stays at home unless the writer asks for it. */
export const Extra = z.enum(["notes", "comments", "goals", "drafts", "bin"]);
export type Extra = z.output<typeof Extra>;

export const ExportChoices = ExportLook.extend({
  format: ExportFormat.default("docx"),
  /** The scenes that stay behind, so that one written later goes out with the rest. */
  without: z.array(Id).default([]),
  /** Stop at the end of the sentence that reaches this many words. */
  firstWords: z.int().positive().nullable().default(null),
  extras: z.array(Extra).default([]),
  markGenerated: z.boolean().default(false),
  disclose: z.boolean().default(false),
  /** For DOCX: the snapshot against which it shows tracked changes. */
  trackSince: Id.nullable().default(null),
});
export type ExportChoices = z.output<typeof ExportChoices>;

/** The choices that a project remembers. One that this release cannot read takes its default. */
export function rememberedChoices(stored: Record<string, unknown>): ExportChoices {
  const readable = Object.entries(stored).filter(([name, value]) => ExportChoices.safeParse({ [name]: value }).success);
  return ExportChoices.parse(Object.fromEntries(readable));
}

/** A "TK" or a [note in brackets] that is about to go out. */
export interface Leftover {
  sceneId: string;
  /** The chapter or the scene, by name. */
  place: string;
  text: string;
  /** `text`, with the words around it. */
  context: string;
}

export interface ExportPlan {
  words: number;
  generatedWords: number;
  chapters: number;
  scenes: number;
  leftovers: Leftover[];
  /** Those that were asked for and have something in them. */
  extras: Extra[];
}

const EXTRA_NAMES = { notes: "notes", comments: "comments", goals: "goals", drafts: "other drafts", bin: "bin" };

/** ", with your notes and comments", or "" if only the story goes out. */
export function withExtras({ extras }: ExportPlan): string {
  const names = new Intl.ListFormat("en-GB").format(extras.map((extra) => EXTRA_NAMES[extra]));
  return names && `, with your ${names}`;
}

export interface Exported extends ExportPlan {
  file: string;
  /** Sentences on what the format could not hold. */
  warnings: string[];
}

/** Some words of a file that do not come in. */
export interface Omission {
  /** What they are, such as "struck passage". */
  why: string;
  words: number;
  opening: string;
}

/** How a file would be split. */
export interface ImportPreview {
  title: string;
  author: string;
  words: number;
  /** All the file's words, with its headings and notes, by a second and plain count. */
  sourceWords: number;
  sections: {
    kind: "part" | "chapter" | "note";
    title: string;
    scenes: number;
    words: number;
    opening: string;
    /** A note, such as an "Introduction", that may be kept as a chapter instead. */
    headed?: true;
  }[];
  comments: number;
  /** What does not come in, such as "3 pictures". */
  leftOut: string[];
  omissions: Omission[];
}

/** One difference between a project and an edited copy of it. */
export interface Change {
  kind: "edit" | "comment" | "heading" | "move" | "new-scene" | "new-chapter" | "cut-scene" | "cut-chapter";
  /** The chapter or the scene, by name. */
  place: string;
  before: Prose;
  after: Prose;
  /** The copy's new comments on these paragraphs. The runs of `after` name them. */
  comments: Comment[];
  /** Where a move leads, such as "after “The Ford”". */
  to?: string;
  /** Why taking it could cost the writer's own words. Such a change is taken only when it is chosen by itself. */
  caution?: string;
}

export interface Comparison {
  /** Stands for the project and the copy as they were compared. */
  stamp: string;
  changes: Change[];
  matched: number;
  /** Scenes in chapters that the copy does not hold. They stay as they are. */
  absent: number;
  leftOut: string[];
  /** Differences that cannot be taken, such as "2 removed scene breaks". */
  unoffered: string[];
  /** The export or the import that the copy was compared with. Without one, it was compared with the book as it is. */
  since: { file: string; time: string } | null;
}

/** What a comparison found, as sentences. */
export function findingsOf({ changes, matched, absent, leftOut, unoffered, since }: Omit<Comparison, "stamp">): string {
  const counted = (count: number, noun: string) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
  const listed = (items: string[]) => new Intl.ListFormat("en-GB").format(items);
  const none = unoffered.length > 0 ? "Nothing to take" : "No changes";
  const day = since && new Date(since.time).toLocaleDateString("en-GB", { dateStyle: "long" });
  const sentences = [
    `${changes.length > 0 ? counted(changes.length, "change") : none} in ${counted(matched, "matched scene")}.`,
    since
      ? `Compared with ${since.file} as it was on ${day}.`
      : "There is no record of this export, so what you have written since shows as the copy’s changes.",
    absent > 0 && `The copy doesn’t cover ${counted(absent, "other scene")}.`,
    unoffered.length > 0 && `Not offered: ${listed(unoffered)}.`,
    leftOut.length > 0 && `Left out: ${listed(leftOut)}.`,
  ];
  return sentences.filter(Boolean).join(" ");
}
