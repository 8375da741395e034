/** The binder is stored as a flat list of entries. These functions see it as a tree, and never change their input. */
import { Problem } from "../../../shared/problem";
import {
  canHold,
  hasText,
  type ItemContent,
  ItemDetails,
  type ItemKind,
  type Root,
  ROOTS,
  type SceneContent,
} from "../../../shared/project";
import { type Entry, ItemId } from "./schema";

const byOrder = (a: { order: number }, b: { order: number }) => a.order - b.order;

export function entryOf<Listed extends { id: string }>(binder: Listed[], id: string): Listed {
  const entry = binder.find((each) => each.id === id);
  if (!entry) throw new Problem("That is no longer in the binder: choose something else.", "stale");
  return entry;
}

export const childrenOf = (binder: Entry[], parent: string) =>
  binder.filter((entry) => entry.parent === parent).sort(byOrder);

/** Builds each of the three trees from its leaves up. */
export function treesOf<T>(binder: Entry[], build: (entry: Entry, children: T[]) => T): Record<Root, T[]> {
  const families = new Map<string, Entry[]>();
  for (const entry of [...binder].sort(byOrder)) {
    if (!families.get(entry.parent)?.push(entry)) families.set(entry.parent, [entry]);
  }
  const grow = (parent: string): T[] => (families.get(parent) ?? []).map((entry) => build(entry, grow(entry.id)));
  return { manuscript: grow("manuscript"), notes: grow("notes"), bin: grow("bin") };
}

/** Each list's entries in reading order, at every depth. */
export function listsOf(binder: Entry[]): Record<Root, Entry[]> {
  const trees = treesOf<Entry[]>(binder, (entry, children) => [entry, ...children.flat()]);
  return { manuscript: trees.manuscript.flat(), notes: trees.notes.flat(), bin: trees.bin.flat() };
}

function kindsOf(binder: Entry[]): Map<string, Root | ItemKind> {
  return new Map<string, Root | ItemKind>([
    ...binder.map(({ id, kind }) => [id, kind] as const),
    ...ROOTS.map((root) => [root, root] as const),
  ]);
}

const cannotHold = (holder: string, kind: ItemKind) =>
  new Problem(`A ${kind} cannot go in ${holder === "notes" ? "the notes" : `a ${holder}`}: choose another place.`);

/** A parent's children in order, and among them the places that are held for those in the bin. */
export const slotsOf = (binder: Entry[], parent: string) =>
  binder
    .flatMap(({ id, binnedFrom, ...now }) => {
      const at = now.parent === parent ? now : binnedFrom;
      return at?.parent === parent ? [{ id, order: at.order }] : [];
    })
    .sort(byOrder);

/** Puts an entry, new or not, before one of a parent's slots. No kind can hold its own, so there can be no cycle. */
export function place(binder: Entry[], entry: Entry, parent: string, before: string | null = null): Entry[] {
  const holder = kindsOf(binder).get(parent) ?? entryOf(binder, parent).kind;
  if (!canHold(holder, entry.kind)) throw cannotHold(holder, entry.kind);
  if (before === entry.id && parent === entry.parent) return binder;

  const others = binder.filter(({ id }) => id !== entry.id);
  const siblings = slotsOf(others, parent);
  const index = before === null ? siblings.length : siblings.indexOf(entryOf(siblings, before));
  const low = siblings[index - 1]?.order ?? (siblings[index]?.order ?? 2) - 2;
  const high = siblings[index]?.order ?? low + 2;
  const order = (low + high) / 2;
  if (low < order && order < high) return [...others, { ...entry, parent, order }];

  siblings.splice(index, 0, entry);
  const orders = new Map(siblings.map(({ id }, at) => [id, at + 1]));
  return [...others, { ...entry, parent }].map((each) => {
    const order = orders.get(each.id);
    if (!order) return each;
    return each.parent === parent ? { ...each, order } : { ...each, binnedFrom: { parent, order } };
  });
}

/** Makes any list a sound binder: no id twice, and whatever has no fit parent goes to the end of the manuscript. */
export function mend(entries: Entry[]): Entry[] {
  const binder = [...new Map(entries.map((entry) => [entry.id, entry])).values()];
  const kinds = kindsOf(binder);
  const fits = ({ parent, kind }: Entry) => canHold(kinds.get(parent) ?? "scene", kind);
  const strays = binder.filter((entry) => !fits(entry)).sort(byOrder);
  const last = childrenOf(binder, "manuscript").at(-1)?.order ?? 0;
  const housed = strays.map((entry, at) => ({ ...entry, parent: "manuscript", order: last + at + 1 }));
  return [...binder.filter(fits), ...housed];
}

/** The entries and the texts of new items, for the lists named. */
export function unpack(lists: Partial<Record<Root, ItemContent[]>>, taken: Entry[] = []) {
  const entries: Entry[] = [];
  const scenes = new Map<string, SceneContent>();
  const ids = new Set(taken.map(({ id }) => id));

  function add(items: ItemContent[], parent: string, holder: Root | ItemKind) {
    items.forEach((item, at) => {
      const { id, kind, prose, comments, drafts } = item;
      if (!canHold(holder, kind)) throw cannotHold(holder, kind);
      if (ids.has(id) || !ItemId.safeParse(id).success) throw new Problem(`The id “${id}” is taken: use another.`);
      if (!hasText(item) && prose.length > 0) throw new Problem(`A ${kind} has no text of its own: put it in a scene.`);
      ids.add(id);
      entries.push({ id, kind, parent, order: at + 1, ...ItemDetails.parse(item) });
      if (hasText(item)) scenes.set(id, { prose, comments, drafts });
      add(item.children, id, kind);
    });
  }

  for (const root of ROOTS) add(lists[root] ?? [], root, root);
  return { entries, scenes };
}
