/** All that `project.json` holds besides its own id, as History shows it and brings it back. */
import type { BibleEntry } from "../../shared/bible";
import { distinct } from "../../shared/lists";
import { type Goal, ItemDetails } from "../../shared/project";
import { sceneThreadLines, threadLines } from "../../shared/scene-threads";
import { type Entry, listsOf, type Manifest, mend } from "./format";

/** The story's details as they were. What has been added to the bible, the threads or the dictionary since stays. */
export function storyAsIn(old: Manifest, current: Manifest) {
  const { backups, cast, dictionary } = current.settings;
  return {
    title: old.title,
    settings: { ...old.settings, backups, cast, dictionary: [...new Set([...old.settings.dictionary, ...dictionary])] },
    goals: old.goals,
    bibleEntries: distinct([...old.bibleEntries, ...current.bibleEntries], ({ id }) => id),
    threads: distinct([...old.threads, ...current.threads], ({ id }) => id),
    setAside: distinct([...old.setAside, ...current.setAside], (one) => JSON.stringify({ ...one, reason: 0, note: 0 })),
  };
}

/** The story as it was, and each item that is still there with its old details and place. No text changes. */
export function detailsAsIn(old: Manifest, current: Manifest): Manifest {
  const had = new Map(old.binder.map((entry) => [entry.id, entry]));
  const gone = (id: string) => had.has(id) && !current.binder.some((entry) => entry.id === id);
  const binder = current.binder.map((entry) => {
    const then = had.get(entry.id);
    return then && gone(then.parent) ? { ...entry, ...ItemDetails.parse(then) } : (then ?? entry);
  });
  return { ...current, ...storyAsIn(old, current), binder: mend(binder) };
}

/** "Label: value", or nothing where there is no value. */
function line(label: string, value: string | number | null | undefined | string[]): string[] {
  const text = Array.isArray(value) ? value.join(", ") : String(value ?? "");
  return text ? [`${label}: ${text}`] : [];
}

const goalLines = (goals: Goal[]) =>
  goals.flatMap(({ text, mark }) => line("Goal", mark ? `${text} (marked ${mark})` : text));

const pageLines = ({ name, aliases, notes, picture, facts }: BibleEntry) => [
  ...line("Bible", [name, ...aliases]),
  ...line("Notes", notes),
  ...line("Picture", picture && `${picture.length} bytes`),
  ...facts.flatMap(({ text, field }) => line("Fact", field ? `${field}: ${text}` : text)),
];

function itemLines({ kind, title, status, leftOut, parent, synopsis, target, goals }: Entry): string[] {
  const states = [status !== "draft" && status, leftOut && "left out", parent === "bin" && "in the bin"];
  return [
    ...line(kind.charAt(0).toUpperCase() + kind.slice(1), [title || "Untitled", ...states.flatMap((one) => one || [])]),
    ...line("Synopsis", synopsis),
    ...line("Target", target),
    ...goalLines(goals),
  ];
}

/** As plain text to compare, with a paragraph for each thing. */
export function describeDetails({ title, settings, goals, bibleEntries, setAside, threads, binder }: Manifest): string {
  const book = [
    ...line("Title", title),
    ...line("Author", settings.author),
    ...line("Genre and tone", settings.note),
    ...line("Words to avoid", settings.avoid),
    ...line("Dictionary", settings.dictionary),
    ...line("Quotes", settings.quotes),
    ...line("Spelling", settings.spelling),
    ...line("Words a day", settings.dayTarget),
    ...line("Words in the book", settings.bookTarget),
  ];
  const findings = setAside.flatMap(({ about, reason, note }) =>
    line("Set aside", [about, reason, note].filter(Boolean)),
  );
  const items = Object.values(listsOf(binder))
    .flat()
    .map((item) => [...itemLines(item), ...sceneThreadLines(item, threads)]);
  return [book, goalLines(goals), ...bibleEntries.map(pageLines), findings, ...threads.map(threadLines), ...items]
    .flatMap((lines) => lines.join("\n") || [])
    .join("\n\n");
}
