/** Changes to what the writer says about a project and its items. */
import { BibleEntries } from "../../shared/bible";
import { withEntries } from "../../shared/book";
import type { Details } from "../../shared/calls/projects";
import { Problem } from "../../shared/problem";
import { type Entry, keepingUnknown, type Manifest } from "./format";

/** Without its undefined fields, which would otherwise wipe out what they are spread over. */
const given = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;

export function withDetails(old: Manifest, { project = {}, items = {} }: Details): Manifest {
  const { title = old.title, settings = {}, goals = old.goals, setAside = old.setAside, entries } = project;
  const bibleEntries = withEntries(old.bibleEntries, entries);
  const fault = entries && BibleEntries.safeParse(bibleEntries).error?.issues[0];
  if (fault) throw new Problem(fault.message);

  const changesTo = new Map(Object.entries(items));
  function changed(entry: Entry): Entry {
    const changes = changesTo.get(entry.id);
    if (!changes) return entry;
    return { ...entry, ...given(changes), goals: keepingUnknown(entry.goals, changes.goals ?? entry.goals) };
  }
  return {
    ...{ ...old, title, bibleEntries, setAside },
    settings: { ...old.settings, ...given(settings) },
    goals: keepingUnknown(old.goals, goals),
    threads: keepingUnknown(old.threads, project.threads ?? old.threads),
    binder: old.binder.map(changed),
  };
}
