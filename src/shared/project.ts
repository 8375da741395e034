/**
 * A project, as the window, the command line and the project folder exchange it.
 * Each schema fills in defaults: `X` is the whole value, and `NewX` is the least that a caller must give.
 */
import { z } from "zod";
import { BibleEntries, type BibleEntry, Pin, SceneCorrections } from "./bible";
import { SetAside } from "./continuity";
import { GrammarSettings } from "./grammar";
import type { Block } from "./prose";
import { Summary } from "./summaries";
import { SceneThreads, StoryThread } from "./threads";

/** Ids name files, so they are lower case and hold nothing that a path could make use of. */
export const Id = z.string().regex(/^[a-z0-9][a-z0-9-]{0,63}$/, "That is not the id of anything in a project.");

/** A fresh id for an item, a comment, a goal or a draft. */
export function newId(): string {
  return Math.random().toString(36).slice(2, 8).padEnd(6, "0") + Date.now().toString(36).slice(-6);
}

const Flag = z.literal(true).optional();

const Blocks: z.ZodType<Block[], Block[]> = z.array(
  z.object({
    kind: z.enum(["paragraph", "quote", "break"]),
    runs: z.array(
      z.object({
        text: z.string(),
        italic: Flag,
        bold: Flag,
        generated: Flag,
        comments: z.array(z.string()).optional(),
        pin: Pin.shape.name.optional(),
      }),
    ),
  }),
);

/** Its place is the runs that carry its id. One whose words were deleted is kept, with no place. */
export const Comment = z.object({
  id: z.string(),
  text: z.string(),
  author: z.string().default(""),
  /** An ISO time, or "" when an imported file gave none. */
  created: z.string().default(""),
});
export type Comment = z.output<typeof Comment>;

/** Another telling of a scene, kept with it to compare and swap. */
export const Alternative = z.object({
  id: z.string(),
  name: z.string().default(""),
  created: z.string().default(""),
  prose: Blocks,
});
export type Alternative = z.output<typeof Alternative>;

/** Goals are ordered by their place in their list. */
export const Goal = z.object({
  id: z.string(),
  text: z.string(),
  /** The writer's own verdict, which overrules the reader's. */
  mark: z.enum(["met", "unmet"]).nullable().default(null),
  /** For a goal of the whole story, the chapter from which it steers. Without one, it steers from the start. */
  from: z.string().nullish(),
  /** The writer's Yes or No to "Met here?", by the passage's text. */
  answers: z.array(z.object({ passage: z.string(), met: z.boolean() })).optional(),
});
export type Goal = z.output<typeof Goal>;

/** What a scene or a note holds. It is read and saved whole. */
export const SceneContent = z.object({
  prose: Blocks.default([]),
  comments: z.array(Comment).default([]),
  drafts: z.array(Alternative).default([]),
});
export type SceneContent = z.output<typeof SceneContent>;

/**
 * What Throughline has written for a scene and the writer has neither taken nor discarded. It is no part of the
 * scene's content or version. Each shape is the business of the view that shows it, which must parse it.
 */
export const Waiting = z.object({
  draft: z.unknown().optional(),
  endings: z.unknown().optional(),
  resolutions: z.unknown().optional(),
});
export type Waiting = z.output<typeof Waiting>;

export interface Scene extends SceneContent {
  id: string;
  waiting?: Waiting;
  /** Stands for the content. A save names the version that it started from. */
  version: string;
}

export const ItemKind = z.enum(["part", "chapter", "scene", "note"]);
export type ItemKind = z.output<typeof ItemKind>;

export const STATUSES = ["idea", "draft", "revised", "final"] as const;

/** The binder's three lists. Their names stand where a parent's id would. */
export const ROOTS = ["manuscript", "notes", "bin"] as const;
export type Root = (typeof ROOTS)[number];

const HOLDS: Record<Root | ItemKind, ItemKind[]> = {
  manuscript: ["part", "chapter", "scene", "note"],
  notes: ["note"],
  bin: ["part", "chapter", "scene", "note"],
  part: ["chapter", "scene", "note"],
  chapter: ["scene", "note"],
  scene: [],
  note: [],
};

export const canHold = (parent: Root | ItemKind, child: ItemKind) => HOLDS[parent].includes(child);

/** Scenes and notes have text. Parts and chapters only have children. */
export const hasText = ({ kind }: { kind: ItemKind }) => kind === "scene" || kind === "note";

/** What the writer says about an item of the binder. */
export const ItemDetails = z.object({
  title: z.string().default(""),
  synopsis: z.string().default(""),
  /** A synopsis that Throughline has drafted. It never takes the place of the writer's own. */
  summary: Summary.nullable().default(null),
  status: z.enum(STATUSES).default("draft"),
  /** Left out of counts, reading and export, with all that it holds. */
  leftOut: z.boolean().default(false),
  /** The words that it should come to. */
  target: z.int().positive().nullable().default(null),
  goals: z.array(Goal).default([]),
  /** What the writer has told the reader about how a scene is told. */
  telling: SceneCorrections.omit({ pins: true }).default({}),
  ...SceneThreads.shape,
});
export type ItemDetails = z.output<typeof ItemDetails>;

export interface Item extends ItemDetails {
  id: string;
  kind: ItemKind;
  /** Its own words; for a part or a chapter, those of the scenes in it that are not left out. */
  words: number;
  /** How many of those words Throughline wrote. */
  generatedWords: number;
  /** Why its text cannot be read, as a sentence to show in place of the page. */
  damage: string | null;
  children: Item[];
}

export const ProjectSettings = z.object({
  author: z.string().default(""),
  quotes: z.enum(["double", "single"]).default("double"),
  spelling: z.enum(["en-US", "en-GB", "off"]).default("en-US"),
  grammar: GrammarSettings.default(() => GrammarSettings.parse({})),
  /** Words that the writer has added to the spelling dictionary. */
  dictionary: z.array(z.string()).default([]),
  /** The names that the reader last found, so that spelling knows them before the book has been read again. */
  cast: z.array(z.string()).default([]),
  /** Genre and tone, which steer all that Throughline writes, and words for it to do without. */
  note: z.string().default(""),
  avoid: z.array(z.string()).default([]),
  dayTarget: z.int().positive().nullable().default(null),
  bookTarget: z.int().positive().nullable().default(null),
  backups: z.boolean().default(true),
  /** The last export's choices. Their shape is the exporter's business. */
  exportChoices: z.record(z.string(), z.unknown()).default({}),
});
export type ProjectSettings = z.output<typeof ProjectSettings>;

/** A second version of a scene, kept beside it until the writer has compared the two. */
export interface Conflict {
  /** The name of the copy's file. */
  id: string;
  sceneId: string;
  /** "outside": a save found that the scene had changed on disk. "sync": another program made the copy. */
  cause: "outside" | "sync";
}

export interface Counts {
  /** The words of the scenes that are not left out. */
  words: number;
  generatedWords: number;
  /** Words written today, less words deleted, and never below none. Moving, binning, importing and restoring do not count. */
  today: number;
}

/** An open project: everything but the text of its scenes. */
export interface Project extends Record<Root, Item[]>, Counts {
  /** Calls name a project by this path. */
  folder: string;
  /** Survives a move, so it suits remembering the caret. A duplicate gets a new one. */
  id: string;
  title: string;
  settings: ProjectSettings;
  /** The whole story's goals. A scene's are on its item. */
  goals: Goal[];
  bibleEntries: BibleEntry[];
  setAside: SetAside[];
  threads: StoryThread[];
  conflicts: Conflict[];
  /** Sentences to show once: what had to be repaired, or a backup that failed. */
  notices: string[];
}

export interface RecentProject {
  folder: string;
  title: string;
  words: number;
  /** An ISO time. */
  opened: string;
  /** The folder is no longer there. */
  missing: boolean;
}

const ItemFields = z.object({ id: Id.default(newId), kind: ItemKind, ...ItemDetails.shape, ...SceneContent.shape });

/** An item with its text. One that is given no id gets a fresh one. */
export interface ItemContent extends z.output<typeof ItemFields> {
  children: ItemContent[];
}
export interface NewItem extends z.input<typeof ItemFields> {
  children?: NewItem[];
}
export const ItemContent: z.ZodType<ItemContent, NewItem> = ItemFields.extend({
  children: z.array(z.lazy(() => ItemContent)).default([]),
});

/** A whole project with all its text: what a new one is made from, and what an export reads. */
export const ProjectContent = z.object({
  title: z.string(),
  settings: ProjectSettings.prefault({}),
  goals: z.array(Goal).default([]),
  bibleEntries: BibleEntries.default([]),
  setAside: z.array(SetAside).default([]),
  threads: z.array(StoryThread).default([]),
  manuscript: z.array(ItemContent).default([]),
  notes: z.array(ItemContent).default([]),
  bin: z.array(ItemContent).default([]),
});
export type ProjectContent = z.output<typeof ProjectContent>;
export type NewProject = z.input<typeof ProjectContent>;

/** Every item of a tree, each before its children. */
export function flatten<T extends { children: T[] }>(items: T[]): T[] {
  return items.flatMap((item) => [item, ...flatten(item.children)]);
}

/** The scenes that make up the book, in reading order. */
export function bookScenes<T extends { kind: ItemKind; leftOut: boolean; children: T[] }>(items: T[]): T[] {
  return items.flatMap((item) => (item.leftOut ? [] : item.kind === "scene" ? [item] : bookScenes(item.children)));
}
