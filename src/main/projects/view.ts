import { sum } from "../../shared/lists";
import { bookScenes, type Counts, hasText, type Item, ProjectSettings, type Root } from "../../shared/project";
import { conflictsIn, type Entry, type Manifest, type Outline, type Tally, treesOf } from "./format";

function total(items: Item[]): Tally {
  const scenes = bookScenes(items);
  return {
    words: sum(scenes.map((scene) => scene.words)),
    generatedWords: sum(scenes.map((scene) => scene.generatedWords)),
  };
}

/** The binder as the window shows it, with the book's totals. */
export function binderView(
  binder: Entry[],
  tallyOf: (id: string) => Tally | undefined,
  damage = new Map<string, string>(),
): Record<Root, Item[]> & Tally {
  const trees = treesOf<Item>(binder, (entry, children) => {
    const { id, kind, title, synopsis, summary, status, leftOut, target, goals, telling, threads, declined, marks } =
      entry;
    const { words = 0, generatedWords = 0 } = (hasText(entry) ? tallyOf(id) : total(children)) ?? {};
    const details = { title, synopsis, summary, status, leftOut, target, goals, telling, threads, declined, marks };
    return { id, kind, ...details, words, generatedWords, damage: damage.get(id) ?? null, children };
  });
  return { ...trees, ...total(trees.manuscript) };
}

/** The writer's own date, which is not Greenwich's. */
const dateOf = (time: Date) => new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);

function countsOf({ words, generatedWords }: Tally, day: Manifest["day"], now: Date): Counts {
  return { words, generatedWords, today: day?.date === dateOf(now) ? Math.max(0, words - day.words) : 0 };
}

/** All of a `Project` that its files decide. */
export function projectView({ manifest, names }: Outline, items: Record<Root, Item[]> & Tally, now: Date) {
  const { id, title, settings, goals, bibleEntries, setAside, threads, day, binder } = manifest;
  return {
    ...{ id, title, settings: ProjectSettings.parse(settings), goals, bibleEntries, setAside, threads },
    ...items,
    ...countsOf(items, day, now),
    conflicts: conflictsIn(names, binder),
  };
}

/** The day's record after a change. Typing opens a new day; any other change moves the start, so as not to count. */
export function dayAfter(day: Manifest["day"], change: { before: number; after: number; typed?: boolean }, now: Date) {
  const gained = change.after - change.before;
  if (gained === 0) return day;
  if (day?.date === dateOf(now)) return change.typed ? day : { ...day, words: day.words + gained };
  return change.typed ? { date: dateOf(now), words: change.before } : day;
}
