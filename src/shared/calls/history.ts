/** Snapshots, backups, and second versions of a scene. Save open scenes before any of these. */
import { z } from "zod";
import type { Comparison, Snapshot } from "../history";
import { Id, type RecentProject } from "../project";
import { call } from "../rpc";
import { type Changed, InProject } from "./projects";

const OnSnapshot = InProject.extend({ snapshot: Id });
const OnConflict = InProject.extend({ conflict: z.string() });

export const historyCalls = {
  /** Newest first. */
  "history.list": call(InProject).returns<Snapshot[]>(),
  /** Takes a snapshot that is kept until the writer deletes it, and returns its id. */
  "history.take": call(InProject.extend({ name: z.string().default("") })).returns<string>(),
  "history.delete": call(OnSnapshot).returns(),
  /** The scenes and notes that differ from the snapshot, in reading order. */
  "history.compare": call(OnSnapshot).returns<Comparison[]>(),
  /** Restores the scenes named, or else the whole binder, when anything made since goes to the bin. */
  "history.restore": call(OnSnapshot.extend({ scenes: z.array(Id).optional() })).returns<Changed>(),

  /** Newest first, with where they are. It works for a project in the library whose folder has gone. */
  "backups.list": call(InProject).returns<{ backups: Snapshot[]; location: string }>(),
  "backups.take": call(InProject).returns(),
  /** Unpacks a backup as a new project and lists it. The project itself is left alone. */
  "backups.restore": call(InProject.extend({ backup: Id })).returns<RecentProject>(),

  "conflicts.compare": call(OnConflict).returns<Comparison>(),
  /** "both" keeps the copy as one of the scene's drafts. Whatever is dropped stays in a snapshot. */
  "conflicts.resolve": call(OnConflict.extend({ keep: z.enum(["mine", "theirs", "both"]) })).returns<Changed>(),
};
