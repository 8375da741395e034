import { type Item, type Project, type Root, ROOTS } from "../../shared/project";

/** An item, and where it stands in the binder. */
export interface Entry {
  item: Item;
  parent: Entry | null;
  root: Root;
  /** A chapter's number in the book. */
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
    const entry = { item, parent, root, inBook, number: inBook && item.kind === "chapter" ? ++chapters : null };
    outline.set(item.id, entry);
    for (const child of item.children) add(child, entry, root);
  }
  for (const root of ROOTS) for (const item of project[root]) add(item, null, root);
  return outline;
}

export const titleOf = ({ item, number }: Entry) =>
  item.title || (number ? `Chapter ${number}` : `Untitled ${item.kind}`);

/** A title for showing beside its chapter's number: "2. Flood" is "Flood" in the second place, and itself in any other. */
export const besideNumber = (title: string, number?: Entry["number"]) =>
  title.replace(/^(\d+)[.:)]\s+(?=\S)/, (prefix, digits) => (Number(digits) === number ? "" : prefix));

/** "Chapter 2 · Flood", or the title of anything else. */
export function headingOf(entry: Entry): string {
  const isNumbered = /^chapter\b/i.test(titleOf(entry));
  return entry.number && !isNumbered
    ? `Chapter ${entry.number} · ${besideNumber(entry.item.title, entry.number)}`
    : titleOf(entry);
}

/** "2 · The oilskin": a scene, with its chapter's number. */
export function citationOf(entry: Entry | undefined): string {
  if (!entry) return "A scene that has gone";
  return entry.parent?.number ? `${entry.parent.number} · ${titleOf(entry)}` : titleOf(entry);
}
