/** The JSON files of a project, as docs/project-format.md describes them. Every object keeps fields unknown to it. */
import { z } from "zod";
import { BibleEntry } from "../../../shared/bible";
import { SetAside } from "../../../shared/continuity";
import { Problem } from "../../../shared/problem";
import {
  Alternative,
  Comment,
  Goal,
  Id,
  ItemDetails,
  ItemKind,
  ProjectSettings,
  ROOTS,
  Waiting,
} from "../../../shared/project";
import { StoryThread } from "../../../shared/threads";
import { parseJson } from "../disk";
import { Span } from "./spans";

/** What this release writes, and the latest that it reads. */
export const FORMAT = 2;
const Format = z.literal([1, FORMAT]);

export const MANIFEST = "project.json";
/** A second copy, written with it, for when it is lost or damaged. */
export const SPARE = "spare-project.json";
export const markdownFile = (id: string) => `scenes/${id}.md`;
export const sidecarFile = (id: string) => `scenes/${id}.json`;

export const ItemId = Id.refine((id) => !ROOTS.some((root) => root === id));
const Goals: z.ZodType<Goal[]> = z.array(Goal.loose()).default([]);
const Place = z.object({ parent: Id, order: z.number() });
export type Place = z.output<typeof Place>;

/** One item of the binder. Items with the same parent are sorted by `order`, so a move changes only one. */
export interface Entry extends ItemDetails, Place {
  id: string;
  kind: ItemKind;
  /** Where a binned item was. */
  binnedFrom?: Place;
  /** It was made up for prose that came with no sidecar, and gives way if one follows. */
  guessed?: true;
}

const Entry: z.ZodType<Entry> = z.looseObject({
  id: ItemId,
  kind: ItemKind,
  ...Place.shape,
  ...ItemDetails.shape,
  goals: Goals,
  binnedFrom: Place.optional(),
  guessed: z.literal(true).optional(),
});

const Settings: z.ZodType<ProjectSettings> = ProjectSettings.loose().prefault({});

const Bible: z.ZodType<BibleEntry[]> = z.array(BibleEntry.loose()).default([]);
const Threads: z.ZodType<StoryThread[]> = z.array(StoryThread.loose()).default([]);
const SetAsides: z.ZodType<SetAside[]> = z.array(SetAside.loose()).default([]);

export const Manifest = z.looseObject({
  format: Format,
  id: Id,
  title: z.string(),
  settings: Settings,
  goals: Goals,
  bibleEntries: Bible,
  setAside: SetAsides,
  threads: Threads,
  /** The book's words at the start of the last day on which the writer typed. */
  day: z.looseObject({ date: z.string(), words: z.number() }).optional(),
  binder: z.array(Entry),
});
export type Manifest = z.output<typeof Manifest>;

const Comments: z.ZodType<Comment[]> = z.array(Comment.loose()).default([]);
const Drafts: z.ZodType<Alternative[]> = z.array(Alternative.loose()).default([]);

export const Sidecar = z.looseObject({
  format: Format,
  item: Entry,
  words: z.number().default(0),
  generatedWords: z.number().default(0),
  /** The plain text that the spans count, with its hash. Kept only while there are spans. */
  anchor: z.object({ hash: z.string(), text: z.string() }).optional(),
  spans: z.array(Span).default([]),
  comments: Comments,
  drafts: Drafts,
  waiting: Waiting.loose().optional(),
});
export type Sidecar = z.output<typeof Sidecar>;

/** Null for a file that is missing or damaged. One from a later release is neither, and is refused. */
export function parseVersioned<T>(schema: z.ZodType<T>, bytes: Buffer | null): T | null {
  const parsed = parseJson(schema, bytes);
  const format = parsed ? FORMAT : (parseJson(z.object({ format: z.number() }), bytes)?.format ?? FORMAT);
  if (format <= FORMAT) return parsed;
  throw new Problem(
    `This project is in format ${format}, and this Throughline reads up to format ${FORMAT}: update Throughline to open it.`,
    "newer-format",
  );
}

/** The new list, in which each member keeps any unknown fields that it had in the old one. */
export function keepingUnknown<T extends { id: string }>(old: T[], next: T[]): T[] {
  const byId = new Map(old.map((member) => [member.id, member]));
  return next.map((member) => ({ ...byId.get(member.id), ...member }));
}
