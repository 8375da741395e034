/** Where an item goes when it is moved by a key, dropped, or newly made. */
import { canHold, type Item, type ItemKind, type Project, type Root } from "../../shared/project";
import type { Entry, Outline } from "../project";

export interface Spot {
  parent: string;
  before: string | null;
}

export interface Tree {
  project: Pick<Project, Root>;
  outline: Outline;
}

export type Direction = "up" | "down" | "out" | "in";

const parentId = ({ parent, root }: Entry) => parent?.item.id ?? root;
const parentKind = ({ parent, root }: Entry) => parent?.item.kind ?? root;
const siblingsOf = ({ project }: Tree, { parent, root }: Entry) => parent?.item.children ?? project[root];

export function sibling(tree: Tree, entry: Entry, by: number): Item | undefined {
  const siblings = siblingsOf(tree, entry);
  return siblings[siblings.findIndex(({ id }) => id === entry.item.id) + by];
}

const before = (entry: Entry): Spot => ({ parent: parentId(entry), before: entry.item.id });
const after = (tree: Tree, entry: Entry): Spot => ({
  parent: parentId(entry),
  before: sibling(tree, entry, 1)?.id ?? null,
});

/** The nearest other item of the same kind, earlier or later in the binder. */
function neighbourOfKind({ outline }: Tree, entry: Entry, by: 1 | -1): Item | undefined {
  const alike = [...outline.values()].filter(({ item, root }) => item.kind === entry.item.kind && root === entry.root);
  return alike[alike.indexOf(entry) + by]?.item;
}

/** From the edge of its chapter, a scene moves on into the next one. */
export function step(tree: Tree, entry: Entry, direction: Direction): Spot | null {
  const { parent, item } = entry;
  if (entry.root === "bin") return null;
  if (direction === "out") return parent && after(tree, parent);
  const by = direction === "down" ? 1 : -1;
  const next = sibling(tree, entry, by);
  if (direction === "in") return next && canHold(next.kind, item.kind) ? { parent: next.id, before: null } : null;
  if (next) return { parent: parentId(entry), before: by < 0 ? next.id : (sibling(tree, entry, 2)?.id ?? null) };
  const holder = parent && neighbourOfKind(tree, parent, by);
  return holder ? { parent: holder.id, before: by < 0 ? null : (holder.children[0]?.id ?? null) } : null;
}

export type DropSide = "before" | "after" | "inside";

/** What a drop would do, at a height from 0 to 1 within the row of an item or a root. */
export function drop(tree: Tree, moved: Item, targetId: string, height: number): (Spot & { side: DropSide }) | null {
  const target = tree.outline.get(targetId);
  const inside = { parent: targetId, before: null, side: "inside" as const };
  if (!target) return canHold(targetId as Root, moved.kind) ? inside : null;
  if (target.item.id === moved.id || target.root === "bin") return null;
  const fitsBeside = canHold(parentKind(target), moved.kind);
  if (canHold(target.item.kind, moved.kind) && (height > 0.25 || !fitsBeside)) return inside;
  if (!fitsBeside) return null;
  const spot = height < 0.5 ? before(target) : after(tree, target);
  return spot.before === moved.id ? null : { ...spot, side: height < 0.5 ? "before" : "after" };
}

/** Inside the item at hand if it can hold the new one, or else after it or the nearest of its holders. */
export function spotForNew(tree: Tree, kind: ItemKind, at: Entry | undefined): Spot {
  if (kind === "note" && at?.root !== "notes") return { parent: "notes", before: null };
  if (at?.root === "manuscript" && canHold(at.item.kind, kind)) return { parent: at.item.id, before: null };
  for (let entry = at ?? null; entry && entry.root !== "bin"; entry = entry.parent) {
    if (canHold(parentKind(entry), kind)) return after(tree, entry);
  }
  const lastChapter = [...tree.outline.values()].findLast(({ item, inBook }) => inBook && item.kind === "chapter");
  return { parent: (kind === "scene" && lastChapter?.item.id) || "manuscript", before: null };
}
