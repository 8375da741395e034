/** Corrections to the bible, as values. None touches the manuscript. */
import { BibleEntry, NARRATOR_ALIAS } from "../../shared/bible";
import type { ProjectChanges } from "../../shared/calls/projects";
import type { SetAside } from "../../shared/continuity";
import { Problem } from "../../shared/problem";
import { newId, type Project } from "../../shared/project";
import { goesBy, isSameName, type Member, namesOf } from "../reader/cast";

export type Correction = Pick<ProjectChanges, "entries" | "setAside">;
export type Corrected = Pick<Project, "bibleEntries" | "setAside">;

/** Refuses what could not be saved, since that would hold up every later save. */
export function checked(entry: Pick<BibleEntry, "name" | "kind"> & Partial<BibleEntry>): BibleEntry {
  const aliases = [...new Set(entry.aliases)].filter((alias) => alias !== entry.name);
  const { data, error } = BibleEntry.safeParse({ id: newId(), ...entry, aliases });
  if (error) throw new Problem(error.issues[0]!.message);
  return data;
}

/** A member's entry, or the one that it gets when the writer first says something of it. */
export const entryFor = ({ entry, name, kind }: Member) => entry ?? checked({ name, kind });

export const entryNamed = (member: Member | undefined, name: string) =>
  member ? entryFor(member) : checked({ name, kind: "character" });

export const putting = (...entries: BibleEntry[]): Required<Pick<Correction, "entries">> => ({
  entries: Object.fromEntries(entries.map((entry) => [entry.id, checked(entry)])),
});

/** What is set aside is filed under a name, and follows it. */
export const refiled = (setAside: SetAside[], from: string, to: string) =>
  setAside.map((one) => (one.about === from ? { ...one, about: to } : one));

export function refuseTaken(cast: Member[], member: Member, name: string): void {
  const other = cast.find((one) => one.id !== member.id && isSameName(one.name, name));
  const owner = other ?? cast.find(({ id, entry }) => id !== member.id && entry && goesBy(entry, name));
  if (owner) throw new Problem(`“${name}” is already a name of ${owner.name}: choose another, or merge the two.`);
}

/** The old name stays among its others, since the text still uses it. */
export function renamed({ setAside }: Corrected, member: Member, name: string): Correction {
  const entry = entryFor(member);
  const changed = putting({ ...entry, name, aliases: [entry.name, ...entry.aliases] });
  return { ...changed, setAside: refiled(setAside, member.name, name) };
}

/** Nothing that the writer wrote on either page is lost, and a private note stays private. */
export function merged({ setAside }: Corrected, member: Member, into: Member): Correction {
  const [gone, kept] = [entryFor(member), entryFor(into)];
  const noted = [kept, gone].filter(({ notes }) => notes.trim());
  const { entries } = putting({
    ...kept,
    aliases: [...kept.aliases, ...properNamesOf(member)],
    notes: noted.map(({ notes }) => notes).join("\n\n"),
    picture: kept.picture || gone.picture,
    private: kept.private || noted.some((entry) => entry.private),
    facts: [...kept.facts, ...gone.facts],
    strikes: [...kept.strikes, ...gone.strikes],
    struck: [...new Set([...kept.struck, ...gone.struck])],
  });
  return {
    entries: { ...entries, ...(member.entry && { [gone.id]: null }) },
    setAside: refiled(setAside, member.name, into.name),
  };
}

/** Its names, without the nouns that it is called by: a claimed "girl" would be every girl in the book. */
const properNamesOf = (member: Member) =>
  namesOf(member).filter((name, place) => place === 0 || /^\p{Lu}/u.test(name) || member.entry?.aliases.includes(name));

/** A member's entry with every name that is its own alone, so that none is drawn away to another entry. */
function withAllNames(cast: Member[], member: Member): BibleEntry {
  const entry = entryFor(member);
  const isOwn = (name: string) => !cast.some((other) => other.id !== member.id && goesBy(other, name));
  return { ...entry, aliases: [...entry.aliases, ...properNamesOf(member).filter(isOwn)] };
}

/** The reader's guesses at a member's names become the writer's word. */
export const settled = (cast: Member[], member: Member): Correction => putting(withAllNames(cast, member));

/** Two entries are never one person. */
export const apart = (cast: Member[], one: Member, other: Member): Correction =>
  putting(withAllNames(cast, one), withAllNames(cast, other));

/** Some of a member's names become someone of their own. No other name goes with them. */
export function split(cast: Member[], member: Member, moved: string[]): Correction {
  const entry = withAllNames(cast, member);
  const stays = (name: string) => !moved.some((other) => isSameName(other, name));
  const [name = entry.name, ...aliases] = namesOf(entry).filter(stays);
  return putting({ ...entry, name, aliases }, checked({ name: moved[0]!, aliases: moved.slice(1), kind: entry.kind }));
}

export const narrates = (entry: BibleEntry | null) => entry?.aliases.includes(NARRATOR_ALIAS) ?? false;

/** Makes an entry the narrator of the whole book in place of any other. With none, the reader decides again. */
export function narrating(entries: BibleEntry[], narrator?: BibleEntry): Correction {
  const former = entries
    .filter(narrates)
    .map((entry) => ({ ...entry, aliases: entry.aliases.filter((alias) => alias !== NARRATOR_ALIAS) }));
  return putting(...former, ...(narrator ? [{ ...narrator, aliases: [...narrator.aliases, NARRATOR_ALIAS] }] : []));
}

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/** Takes back only what a correction changed, so that a note typed since is kept. */
export function undoing(before: Corrected, { entries = {}, setAside }: Correction, now: Corrected): Correction {
  function earlier(id: string, made: BibleEntry | null): BibleEntry | null {
    const [old = null, current = null] = [before, now].map((each) => each.bibleEntries.find((one) => one.id === id));
    if (!made || !current || isSame(checked(current), made)) return made ? current && old : old;
    const base = old ?? checked({ id, name: made.name, kind: made.kind });
    const untouched = (Object.keys(made) as (keyof BibleEntry)[]).filter((key) => isSame(current[key], made[key]));
    return { ...current, ...Object.fromEntries(untouched.map((key) => [key, base[key]])) };
  }
  return {
    entries: Object.fromEntries(Object.entries(entries).map(([id, made]) => [id, earlier(id, made)])),
    ...(setAside && { setAside: before.setAside }),
  };
}
