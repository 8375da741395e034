/** Out of the bin, or out of a snapshot, to where an item was. */
import { canHold } from "../../../shared/project";
import { entryOf, place, slotsOf } from "./binder";
import type { Entry, Place } from "./schema";

/** The item in the bin that is, or that holds, this one. */
export function binnedWith(binder: Entry[], id: string): Entry | undefined {
  const entry = binder.find((each) => each.id === id);
  return entry?.parent === "bin" ? entry : entry && binnedWith(binder, entry.parent);
}

/**
 * Puts an entry, listed or not, back under a parent in its old order. A parent that is in the bin comes out too.
 * If the parent has gone, the entry goes to the end of its list.
 */
export function putBack(given: Entry[], entry: Entry, { parent, order }: Place): Entry[] {
  const returned = { ...entry, binnedFrom: undefined };
  const holder = parent === "manuscript" || parent === "notes" ? parent : given.find(({ id }) => id === parent)?.kind;
  if (!holder || !canHold(holder, entry.kind)) {
    return place(given, returned, entry.kind === "note" ? "notes" : "manuscript");
  }
  const binder = outOfBin(given, parent).filter(({ id }) => id !== entry.id);
  const slots = slotsOf(binder, parent);
  if (!slots.some((slot) => slot.order === order)) return [...binder, { ...returned, parent, order }];
  return place(binder, returned, parent, slots.find((slot) => slot.order > order)?.id);
}

/** Takes an item out of the bin, with whatever holds it there. One that is not in the bin stays where it is. */
export function outOfBin(binder: Entry[], id: string): Entry[] {
  const binned = binnedWith(binder, id);
  return binned ? putBack(binder, binned, binned.binnedFrom ?? binned) : binder;
}

/** Brings an item of an older binder back into the book, with any chapter or part of its own that has gone since. */
export function revive(binder: Entry[], old: Entry[], id: string): Entry[] {
  if (binder.some((entry) => entry.id === id)) return outOfBin(binder, id);
  const entry = entryOf(old, id);
  const home = entry.binnedFrom ?? entry;
  const hadHolder = old.some((holder) => holder.id === home.parent && canHold(holder.kind, entry.kind));
  return putBack(hadHolder ? revive(binder, old, home.parent) : binder, entry, home);
}
