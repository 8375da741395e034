/** One scene into two, and two into one. */
import { Problem } from "../../shared/problem";
import { ItemDetails, newId } from "../../shared/project";
import { plainText } from "../../shared/prose";
import { cutContent, joinContents, joinLists } from "../../shared/scene-cuts";
import { cutThreads, joinThreads } from "../../shared/scene-threads";
import { withEntry } from "./arrange";
import { childrenOf, conflictsIn, type Entry, place, slotsOf } from "./format";
import { textEntry } from "./scenes";
import { bulkChange } from "./snapshots";
import type { Store } from "./store";

function following(binder: Entry[], entry: Entry): Entry[] {
  const siblings = childrenOf(binder, entry.parent);
  return siblings.slice(siblings.indexOf(entry) + 1);
}

export async function splitScene(store: Store, id: string, version: string, offset: number, title = "") {
  const entry = textEntry(store, id);
  const { content, text } = await store.readVersion(id, version);
  const halves = cutContent(content, offset);
  const { kind, parent, status, leftOut, telling, binnedFrom } = entry;
  const [kept, moved] = cutThreads(entry, text, [plainText(halves[0].prose), plainText(halves[1].prose)]);
  // The second half goes on from the first. With its “three years later”, the years would pass twice.
  const details = ItemDetails.parse({ ...moved, title, status, leftOut, telling: { ...telling, when: undefined } });
  const added = { id: newId(), kind, parent, order: 0, ...details, binnedFrom };
  const slots = slotsOf(store.binder, parent);
  const next = slots[slots.findIndex((slot) => slot.id === id) + 1];
  const changed = await bulkChange(store, "Before splitting a scene", {
    manifest: { binder: place(withEntry(store.binder, { ...entry, ...kept }), added, parent, next?.id) },
    scenes: new Map([
      [id, halves[0]],
      [added.id, halves[1]],
    ]),
  });
  store.undos.followSplit(id, content, added.id, halves);
  return { ...changed, id: added.id };
}

/** @param agreed The next scene as the writer saw it, if they have been told that only one of the two is left out. */
export async function mergeScenes(store: Store, id: string, agreed?: string) {
  const entry = textEntry(store, id);
  const next = following(store.binder, entry).find(({ kind }) => kind === entry.kind);
  if (!next) throw new Problem(`No ${entry.kind} follows this one here: move one after it first.`);
  if (agreed && agreed !== next.id)
    throw new Problem("The binder has changed, so nothing was merged: try again.", "stale");
  if (!agreed && next.leftOut !== entry.leftOut) {
    throw new Problem("Only one of the two is left out of the book: put it back, or leave out both, and then merge.");
  }
  const first = await store.read(id);
  const second = await store.read(next.id);
  if (conflictsIn(store.state.names, [next]).length > 0) {
    throw new Problem(`The next ${next.kind} has two versions: compare them first, and then merge.`);
  }
  if (first.waiting.draft && second.waiting.draft) {
    throw new Problem("Each of the two has a draft waiting: accept or discard one, and then merge.");
  }

  const synopsis = [entry.synopsis, next.synopsis].filter(Boolean).join(" ");
  // Half of a scene being a dream does not make the whole of it one.
  const mode = entry.telling.mode === next.telling.mode ? entry.telling.mode : undefined;
  const telling = {
    viewpoint: entry.telling.viewpoint ?? next.telling.viewpoint,
    when: entry.telling.when ?? next.telling.when,
    where: entry.telling.where ?? next.telling.where,
    mode,
  };
  const merged = {
    ...entry,
    ...joinThreads(entry, next, first.text),
    synopsis,
    telling,
    goals: joinLists(entry.goals, next.goals),
  };
  const whole = joinContents(first.content, second.content);
  const changed = await bulkChange(store, "Before merging two scenes", {
    manifest: { binder: withEntry(store.binder, merged).filter((other) => other !== next) },
    scenes: new Map([[id, whole]]),
    waiting: new Map([[id, { ...first.waiting, ...second.waiting }]]),
  });
  store.undos.followMerge(id, first.content, next.id, second.content, whole);
  return changed;
}
