/** The names of files that are kept beside the real ones. */
import path from "node:path";
import { type Conflict, hasText } from "../../../shared/project";
import type { Entry } from "./schema";

const OUTSIDE = " (changed elsewhere ";

/** A time that sorts, and is fit for an id or a file's name: 20260131-174502-093. */
export function stampOf(time: Date): string {
  return time.toISOString().replace(/[-:Z]/g, "").replace(/[T.]/g, "-");
}

export function timeOf(stamp: string): Date {
  return new Date(stamp.replace(/^(\d{4})(\d\d)(\d\d)-(\d\d)(\d\d)(\d\d)-(\d{3}).*/, "$1-$2-$3T$4:$5:$6.$7Z"));
}

/** Where a file goes that would otherwise be overwritten. One that is whole stays beside it, to be compared or merged. */
export function keptAs(file: string, stamp: string, damaged: boolean): string {
  const { dir, name, ext } = path.posix.parse(file);
  return damaged ? `damaged/${name} ${stamp}${ext}` : path.posix.join(dir, `${name}${OUTSIDE}${stamp})${ext}`);
}

/** Every sync client names its copy by adding to the name: "id (1)", "id 2", "id-LAPTOP", "id.sync-conflict-…". */
export function originalOf(name: string, ids: Set<string>): string | undefined {
  if (ids.has(name)) return undefined;
  const cuts = [...name.matchAll(/[^a-z0-9]/g)].map(({ index }) => name.slice(0, index));
  return cuts.findLast((cut) => ids.has(cut));
}

/** The second versions of scenes among the names in `scenes/`. */
export function conflictsIn(names: string[], binder: Entry[]): Conflict[] {
  const ids = new Set(binder.filter(hasText).map(({ id }) => id));
  return names.flatMap((id): Conflict[] => {
    const sceneId = id.endsWith(".md") ? originalOf(id.slice(0, -3), ids) : undefined;
    return sceneId ? [{ id, sceneId, cause: id.includes(OUTSIDE) ? "outside" : "sync" }] : [];
  });
}
