/**
 * The library, the binder and the scenes. A call names its project by `folder`, and opens it if need be.
 * A project's calls run one at a time, in the order in which they arrive, and one that has answered is on disk.
 *
 * Codes of the problems that a view may want to act on:
 * - "missing": the folder has moved or gone. "not-a-project", "newer-format": it was left untouched.
 * - "locked": another process has it open. Offer `projects.open` with `takeOver`.
 * - "damaged": this scene cannot be read. Show the message in place of the page; the rest still works.
 * - "not-saved": the disk refused. Keep the text, show the message, try again, and offer `projects.saveCopy`.
 * - "stale": the scene is no longer the version named. Nothing was changed; read it again.
 */
import { z } from "zod";
import { BibleEntry } from "../bible";
import type { Book } from "../book";
import { SetAside } from "../continuity";
import { type Found, Query } from "../find";
import {
  type Counts,
  Goal,
  Id,
  ItemContent,
  ItemDetails,
  type Project,
  ProjectContent,
  ProjectSettings,
  type RecentProject,
  type Scene,
  SceneContent,
  Waiting,
} from "../project";
import { call } from "../rpc";
import { StoryThread } from "../threads";

const Path = z.string().min(1, "Choose a folder.");
export const InProject = z.object({ folder: Path });
const OnItem = InProject.extend({ id: Id });

/** Some of an object's fields. Unlike `partial()`, it gives no default to those that are left out. */
function someOf<Shape extends Record<string, z.ZodDefault>>({ shape }: z.ZodObject<Shape>) {
  const fields = Object.entries(shape).map(([name, field]) => [name, z.optional(field.unwrap())]);
  return z.object(
    Object.fromEntries(fields) as { [Name in keyof Shape]: z.ZodOptional<ReturnType<Shape[Name]["unwrap"]>> },
  );
}

/** Only what is given changes. A list replaces the whole of the old one. */
const ProjectChanges = z.object({
  title: z.string().optional(),
  settings: someOf(ProjectSettings).optional(),
  goals: z.array(Goal).optional(),
  /** By id. Null removes an entry, and those that are not named stay. */
  entries: z.record(z.string(), BibleEntry.nullable()).optional(),
  setAside: z.array(SetAside).optional(),
  threads: z.array(StoryThread).optional(),
});
export type ProjectChanges = z.output<typeof ProjectChanges>;

/** Changes to the project, and to items by their ids. */
const Details = z.object({ project: ProjectChanges.optional(), items: z.record(Id, someOf(ItemDetails)).optional() });
export type Details = z.output<typeof Details>;

/** `parent` is an item's id, "manuscript" or "notes". `before` is one of its children, or null for the end. */
const Place = { parent: Id, before: Id.nullable().default(null) };

/** A scene's new content. With `base`, the content of `version`, it is carried through what has been written since. */
const Rewritten = z.object({ id: Id, version: z.string(), content: SceneContent, base: SceneContent.optional() });
export type Rewritten = z.output<typeof Rewritten>;

/** A scene to replace in. To spare some matches, give their `start`s and the version that `projects.find` gave. */
const Chosen = z.object({ id: Id, version: z.string().optional(), skip: z.array(z.int()).optional() });
export type Chosen = z.output<typeof Chosen>;

/** The result of a change to several scenes at once. Read again those of them that are open. */
export interface Changed {
  project: Project;
  scenes: string[];
  /** The snapshot that was taken first. That of a replace or a rewrite can be passed to `projects.undo`. */
  snapshot: string;
}

export interface Saved {
  /** The base of the next save. */
  version: string;
  /** The scene's own. */
  words: number;
  /** The book's. */
  counts: Counts;
  /** The scene had changed on disk. This save went through, and the other version is in `Project.conflicts`. */
  conflict: boolean;
}

export type ProjectEvent =
  /** Sent at once, and after any change from any source: in a run of saves, at a pause. Replace the one that you hold. */
  | { kind: "project"; project: Project }
  /**
   * A scene has a new version, from any source. With unsaved edits or a save under way, ignore this: the save keeps
   * both versions. Otherwise, if the version is not the one that you hold, read the scene again.
   */
  | { kind: "scene"; id: string; version: string };

export const projectCalls = {
  /** Most recently opened first. `home` is the folder in which new projects go unless the writer chooses another. */
  "library.recent": call(z.object({})).returns<{ projects: RecentProject[]; home: string }>(),
  /** Takes a project off the list, and leaves its files alone. */
  "library.forget": call(InProject).returns(),
  /** Says where a moved project is now. It refuses a folder that holds a different project. */
  "library.relocate": call(InProject.extend({ to: Path })).returns<RecentProject>(),
  /** Changes the title. The folder keeps its name. The project need not be open. */
  "library.rename": call(InProject.extend({ title: z.string() })).returns<RecentProject>(),
  /** Makes a copy beside the original, and lists it. */
  "library.duplicate": call(InProject).returns<RecentProject>(),

  /**
   * Makes a folder named after the title in `parent`, whole or not at all, and opens it.
   * Content with no manuscript, such as `{ title }`, gets a first chapter with an empty scene.
   */
  "projects.create": call(z.object({ content: ProjectContent, parent: Path.optional() })).returns<Project>(),
  /** Puts the project at the head of the library. Use the `folder` of the result from then on. */
  "projects.open": call(InProject.extend({ takeOver: z.boolean().default(false) })).returns<Project>(),
  /** Waits for its saves, takes a snapshot and a backup if anything changed, and gives up the lock. */
  "projects.close": call(InProject).returns(),
  /** Runs until it is cancelled or the project is closed. */
  "projects.watch": call(InProject).returns<void, ProjectEvent>(),
  "projects.update": call(InProject.extend(ProjectChanges.shape)).returns<Project>(),
  /** The book's readable scenes with all that the writer has told the reader, as the `story` calls take it. */
  "projects.book": call(InProject).returns<Book>(),
  /** The plain text of those scenes alone. */
  "projects.texts": call(InProject).returns<{ id: string; text: string }[]>(),
  /**
   * Writes the project, with all that is unsaved in its place, as a new project in `parent`, and lists it.
   * It works from memory when the project's own folder has gone.
   */
  "projects.saveCopy": call(
    InProject.extend({
      parent: Path.optional(),
      unsaved: z.array(z.object({ id: Id, content: SceneContent })),
      ...Details.shape,
    }),
  ).returns<RecentProject>(),
  /** The preview for `projects.replace`. Save open scenes first. */
  "projects.find": call(InProject.extend({ query: Query })).returns<Found>(),
  /** Replaces in the scenes listed. A match keeps its comments, and the capital that it owes to its place. */
  "projects.replace": call(
    InProject.extend({
      query: Query,
      replacement: z.string(),
      scenes: z.array(Chosen),
    }),
  ).returns<Changed & { replaced: number }>(),
  /** Replaces the content of several scenes and any details, all or none, after a snapshot named `reason`. */
  "projects.rewrite": call(
    InProject.extend({
      reason: z.string(),
      scenes: z.array(Rewritten),
      ...Details.shape,
    }),
  ).returns<Changed>(),
  /** Takes back a replace or a rewrite, and keeps all that was written since. If it cannot, it is "stale". */
  "projects.undo": call(InProject.extend({ snapshot: Id })).returns<Changed>(),

  /** `{ kind: "scene" }` is enough for an item, but it may come with text and children. */
  "binder.add": call(InProject.extend({ ...Place, item: ItemContent })).returns<{ project: Project; id: string }>(),
  /** Changes only what is given. `goals` replaces the item's whole list. */
  "binder.update": call(OnItem.extend({ changes: someOf(ItemDetails) })).returns<Project>(),
  /** `canHold` says what may go where. */
  "binder.move": call(OnItem.extend(Place)).returns<Project>(),
  "binder.bin": call(OnItem).returns<Project>(),
  /** Puts a binned item back where it was. If its chapter or part is in the bin, that comes out too. */
  "binder.restore": call(OnItem).returns<Project>(),
  /** What was in the bin stays in a snapshot. */
  "binder.emptyBin": call(InProject).returns<Project>(),
  /** Save first. What follows `offset`, in the plain text, becomes the next scene, whose id is returned. */
  "binder.split": call(
    OnItem.extend({ version: z.string(), offset: z.int().min(0), title: z.string().optional() }),
  ).returns<Changed & { id: string }>(),
  /**
   * Save both first. The scene takes in the text, comments, goals and drafts of the next one in its chapter.
   * If only one of the two is left out, it is refused unless `next` names the second.
   */
  "binder.merge": call(OnItem.extend({ next: Id.optional() })).returns<Changed>(),

  /** For a scene or a note. Its prose may have no blocks. */
  "scenes.read": call(OnItem).returns<Scene>(),
  /** Several at once, for reading through or listing comments. Damaged ones are left out. */
  "scenes.readMany": call(InProject.extend({ ids: z.array(Id) })).returns<Scene[]>(),
  /**
   * `base` is the version last read or saved, so keep one save of a scene under way at a time.
   * After a failure, try again with the same base and the latest content. Without `waiting`, what waits stays.
   */
  "scenes.save": call(
    OnItem.extend({ base: z.string(), content: SceneContent, waiting: Waiting.optional() }),
  ).returns<Saved>(),
};
