/** Snapshots, backups, and second versions of a scene. Save open scenes before any of these. */
import { z } from "zod";
import type { Comparison, SecondPlace, Snapshot, Versions } from "../history";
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
  /** Null if they do not differ. */
  "history.compareDetails": call(OnSnapshot).returns<Versions | null>(),
  /** Restores all but the scenes' text. */
  "history.restoreDetails": call(OnSnapshot).returns<Changed>(),
  /**
   * Restores the scenes named, or else the whole project, when anything made since goes to the bin.
   * `unreadable` are the scenes that the snapshot holds no good copy of.
   */
  "history.restore": call(OnSnapshot.extend({ scenes: z.array(Id).optional() })).returns<
    Changed & { unreadable: string[] }
  >(),

  /** Newest first, with where they are. It works for a project in the library whose folder has gone. */
  "backups.list": call(InProject).returns<{ backups: Snapshot[]; location: string }>(),
  "backups.take": call(InProject).returns(),
  "backups.secondPlace": call(z.object({})).returns<SecondPlace>(),
  /** From now on every project's backups also go to a folder in `parent`, or with null to none. It cannot be in this project. */
  "backups.chooseSecond": call(InProject.extend({ parent: z.string().min(1).nullable() })).returns<SecondPlace>(),
  /** Unpacks a backup as a new project and lists it. The project itself is left alone. */
  "backups.restore": call(InProject.extend({ backup: Id })).returns<RecentProject>(),

  "conflicts.compare": call(OnConflict).returns<Comparison>(),
  /** "both" keeps the copy as one of the scene's drafts. A snapshot holds whichever is not taken, as the scene. */
  "conflicts.resolve": call(OnConflict.extend({ keep: z.enum(["mine", "theirs", "both"]) })).returns<Changed>(),
};
