import { parseNumbered } from "../../shared/chapter-names";
import { isUnnumbered } from "../../shared/chapters";
import { type Item, type Project, type Root, ROOTS } from "../../shared/project";

/** An item, and where it stands in the binder. */
export interface Entry {
  item: Item;
  parent: Entry | null;
  root: Root;
  /** A chapter's number in the book. A prologue and its like have none. */
  number: number | null;
  /** It counts, and is read and exported. */
  inBook: boolean;
}

/** Every item by its id, in the binder's order. */
export type Outline = Map<string, Entry>;

export function outlineOf(project: Pick<Project, Root>): Outline {
  const outline: Outline = new Map();
  let chapters = 0;
  function add(item: Item, parent: Entry | null, root: Root): void {
    const inBook = (parent?.inBook ?? root === "manuscript") && !item.leftOut && item.kind !== "note";
    const isNumbered = inBook && item.kind === "chapter" && !isUnnumbered(item.title);
    const entry = { item, parent, root, inBook, number: isNumbered ? ++chapters : null };
    outline.set(item.id, entry);
    for (const child of item.children) add(child, entry, root);
  }
  for (const root of ROOTS) for (const item of project[root]) add(item, null, root);
  return outline;
}

export function titleOf({ item, number }: Entry): string {
  if (number && ["", String(number)].includes(item.title)) return `Chapter ${number}`;
  return item.title || `Untitled ${item.kind}`;
}

/** Whether a chapter's title says nothing but its own number, as "7", "VII" and "Seven" do in the seventh place. */
function isOnlyNumber(title: string, number?: Entry["number"]): boolean {
  const heading = number ? parseNumbered(title) : undefined;
  return heading !== undefined && heading.number === number && !heading.word && heading.title === "";
}

/** A title for showing beside its chapter's number: "2. Flood" is "Flood" in the second place, and itself in any other. */
export function besideNumber(title: string, number?: Entry["number"]): string {
  return title.replace(/^(\d+)[.:)]\s+(?=\S)/, (prefix, digits) => (Number(digits) === number ? "" : prefix));
}

/** "Chapter 2 · Flood", or the title of anything else. */
export function headingOf(entry: Entry): string {
  if (isOnlyNumber(entry.item.title, entry.number)) return `Chapter ${entry.item.title}`;
  const title = besideNumber(titleOf(entry), entry.number);
  return entry.number && !/^chapter\b/i.test(title) ? `Chapter ${entry.number} · ${title}` : title;
}

/** "2 · The oilskin", or "Prologue · The wreck": a scene, with its chapter. */
export function citationOf(entry: Entry | undefined): string {
  if (!entry) return "A scene that has gone";
  const { parent } = entry;
  const isInChapter = parent?.inBook && parent.item.kind === "chapter";
  const chapter = isInChapter && (parent.number ?? parent.item.title.replace(/\s*[:—–].*/s, ""));
  return chapter ? `${chapter} · ${titleOf(entry)}` : titleOf(entry);
}
