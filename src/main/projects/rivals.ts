/** A sync client's second copy of `project.json`. Nothing says which side is newer, so neither loses anything. */
import type { BibleEntry } from "../../shared/bible";
import { distinct } from "../../shared/lists";
import { isSame } from "../../shared/mapping";
import { type Goal, ItemDetails, newId, ProjectSettings } from "../../shared/project";
import type { StoryThread, ThreadMark } from "../../shared/threads";
import { parseJson } from "./disk";
import { type Entry, Manifest, MANIFEST } from "./format";
import { takeSnapshot } from "./snapshots";
import type { Store } from "./store";

const bothTexts = (mine: string, theirs: string) =>
  mine.includes(theirs) ? mine : theirs.includes(mine) ? theirs : `${mine}\n\n${theirs}`;

/** Lists hold the members of both. Any other field is theirs only where mine was never set. */
function bothFields<Fields extends object>(mine: Fields, theirs: Fields, unset: Partial<Fields>): Fields {
  const names = Object.keys({ ...mine, ...theirs }) as (keyof Fields)[];
  const valueOf = (name: keyof Fields) => {
    const [own, other] = [mine[name], theirs[name]];
    if (Array.isArray(own) && Array.isArray(other)) return bothLists<unknown>(own, other);
    return own === undefined || isSame(own, unset[name]) ? (other ?? own) : own;
  };
  return Object.fromEntries(names.map((name) => [name, valueOf(name)])) as Fields;
}

const bothLists = <Member>(mine: Member[], theirs: Member[]) =>
  distinct([...mine, ...theirs], (member) => JSON.stringify(member));

/** For goals and facts. One that the two have worded differently becomes two. */
function bothWordings<Member extends Pick<Goal, "id" | "text">>(mine: Member[], theirs: Member[]): Member[] {
  const added = theirs.filter(({ text }) => !mine.some((own) => own.text === text));
  return [...mine, ...added.map((one) => (mine.some(({ id }) => id === one.id) ? { ...one, id: newId() } : one))];
}

const bothPages = (mine: BibleEntry, theirs: BibleEntry): BibleEntry => ({
  ...bothFields(mine, theirs, { private: false }),
  notes: bothTexts(mine.notes, theirs.notes),
  facts: bothWordings(mine.facts, theirs.facts),
});

/** Each side may have begun a page of its own for one character. */
function bothBibles(mine: BibleEntry[], theirs: BibleEntry[]): BibleEntry[] {
  return theirs.reduce((entries, other) => {
    const same = entries.find(({ id }) => id === other.id) ?? entries.find(({ name }) => name === other.name);
    return same ? entries.map((entry) => (entry === same ? bothPages(same, other) : entry)) : [...entries, other];
  }, mine);
}

/** The members of both, where two with one id become one. */
function bothById<Member extends { id: string }>(
  mine: Member[],
  theirs: Member[],
  both: (own: Member, other: Member) => Member,
): Member[] {
  const merged = mine.map((own) => both(own, theirs.find(({ id }) => id === own.id) ?? own));
  return distinct([...merged, ...theirs], ({ id }) => id);
}

const bothThreads = (mine: StoryThread, theirs: StoryThread): StoryThread => ({
  ...bothFields(mine, theirs, {}),
  note: bothTexts(mine.note, theirs.note),
});

const bothMarks = (mine: ThreadMark, theirs: ThreadMark): ThreadMark =>
  mine.kind === "clue" && theirs.kind === "clue" ? { ...mine, note: bothTexts(mine.note, theirs.note) } : mine;

function bothItems(mine: Entry, theirs: Entry | undefined): Entry {
  if (!theirs) return mine;
  const details = bothFields(ItemDetails.parse(mine), ItemDetails.parse(theirs), ItemDetails.parse({}));
  const synopsis = bothTexts(mine.synopsis, theirs.synopsis);
  const goals = bothWordings(mine.goals, theirs.goals);
  const marks = bothById(mine.marks, theirs.marks, bothMarks);
  return { ...mine, ...details, leftOut: mine.leftOut, synopsis, goals, marks };
}

/** Items that only the copy lists need nothing here: their sidecars bring them into the binder. */
function united(mine: Manifest, theirs: Manifest): Partial<Manifest> {
  const items = new Map(theirs.binder.map((entry) => [entry.id, entry]));
  const settings = bothFields(mine.settings, theirs.settings, ProjectSettings.parse({}));
  return {
    settings: { ...settings, backups: mine.settings.backups },
    goals: bothWordings(mine.goals, theirs.goals),
    bibleEntries: bothBibles(mine.bibleEntries, theirs.bibleEntries),
    setAside: bothLists(mine.setAside, theirs.setAside),
    threads: bothById(mine.threads, theirs.threads, bothThreads),
    binder: mine.binder.map((entry) => bothItems(entry, items.get(entry.id))),
  };
}

const isRival = (name: string) => /^project[^a-z][^\\]*\.json$/.test(name) && !name.startsWith(`${MANIFEST}.`);

/** Merges each copy in and removes it, after a snapshot of either side. One that is not this project's is only named. */
export async function mergeRivals(store: Store): Promise<void> {
  for (const name of (await store.world.files.list(store.folder)).filter(isRival)) {
    const mine = store.state.manifest;
    const bytes = await store.state.source.read(name).catch(() => null);
    const theirs = parseJson(Manifest, bytes);
    if (!bytes || theirs?.id !== mine.id) {
      store.notices.set(name, `“${name}” is damaged or is another project’s binder, and has been left alone.`);
      continue;
    }
    // What outgrew a limit could not be read again.
    const manifest = Manifest.safeParse({ ...mine, ...united(mine, theirs) }).data;
    const snapshot = `As “${name}” had it`;
    await takeSnapshot(store, "safety", "Before merging two copies of the binder");
    await takeSnapshot(store, "rescue", snapshot, [[MANIFEST, bytes]]);
    await store.apply({ manifest, drop: [name] });
    const outcome = manifest ? "has been added to yours: check your goals and bible" : "was too large to add to yours";
    store.notices.set(name, `A second copy of the binder ${outcome}. It is in History, as it was: ${snapshot}.`);
    store.announce();
  }
}
