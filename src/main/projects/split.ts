/** One scene into two, and two into one. */
import { Problem } from "../../shared/problem";
import { ItemDetails, newId } from "../../shared/project";
import { BLOCK_GAP, type Prose } from "../../shared/prose";
import { cutter, textOfRuns } from "../../shared/runs";
import { withEntry } from "./arrange";
import { childrenOf, type Entry, place } from "./format";
import { textEntry } from "./scenes";
import { bulkChange } from "./snapshots";
import type { Store } from "./store";

/** Cuts at an offset in the plain text. The space at the cut is dropped, and so is a scene break there. */
function cutProse(prose: Prose, offset: number): [Prose, Prose] {
  const [head, tail]: [Prose, Prose] = [[], []];
  let start = 0;
  for (const block of prose) {
    const text = textOfRuns(block.runs);
    const at = offset - start;
    start += text.length + BLOCK_GAP.length;
    if (at <= 0 || at >= text.length) {
      (at <= 0 ? tail : head).push(block);
      continue;
    }
    const upTo = cutter(block.runs);
    const first = upTo(text.slice(0, at).trimEnd().length);
    upTo(text.length - text.slice(at).trimStart().length);
    const second = upTo(Infinity);
    if (first.length > 0) head.push({ ...block, runs: first });
    if (second.length > 0) tail.push({ ...block, runs: second });
  }
  while (head.at(-1)?.runs.length === 0) head.pop();
  while (tail[0]?.runs.length === 0) tail.shift();
  return [head, tail];
}

const anchoredIn = (prose: Prose) => new Set(prose.flatMap(({ runs }) => runs.flatMap((run) => run.comments ?? [])));

function following(binder: Entry[], entry: Entry): Entry[] {
  const siblings = childrenOf(binder, entry.parent);
  return siblings.slice(siblings.indexOf(entry) + 1);
}

export async function splitScene(store: Store, id: string, version: string, offset: number, title = "") {
  const entry = textEntry(store, id);
  const { prose, comments, drafts } = (await store.readVersion(id, version)).content;
  const [head, tail] = cutProse(prose, offset);
  const [inHead, inTail] = [anchoredIn(head), anchoredIn(tail)];
  const { kind, parent, status, leftOut, telling } = entry;
  const added = { id: newId(), kind, parent, order: 0, ...ItemDetails.parse({ title, status, leftOut, telling }) };
  const changed = await bulkChange(store, "Before splitting a scene", {
    manifest: { binder: place(store.binder, added, parent, following(store.binder, entry)[0]?.id) },
    scenes: new Map([
      [id, { prose: head, comments: comments.filter(({ id }) => inHead.has(id) || !inTail.has(id)), drafts }],
      [added.id, { prose: tail, comments: comments.filter(({ id }) => inTail.has(id)), drafts: [] }],
    ]),
  });
  return { ...changed, id: added.id };
}

/** A comment that a split left in both halves becomes one again. */
const joined = <T extends { id: string }>(first: T[], second: T[]) => [
  ...first,
  ...second.filter((member) => !first.some((other) => JSON.stringify(other) === JSON.stringify(member))),
];

export async function mergeScenes(store: Store, id: string) {
  const entry = textEntry(store, id);
  const next = following(store.binder, entry).find(({ kind }) => kind === entry.kind);
  if (!next) throw new Problem(`No ${entry.kind} follows this one here: move one after it first.`);
  const first = (await store.read(id)).content;
  const second = (await store.read(next.id)).content;
  const synopsis = [entry.synopsis, next.synopsis].filter(Boolean).join(" ");
  // Half of a scene being a dream does not make the whole of it one.
  const mode = entry.telling.mode === next.telling.mode ? entry.telling.mode : undefined;
  const telling = { viewpoint: entry.telling.viewpoint ?? next.telling.viewpoint, mode };
  const merged = { ...entry, synopsis, telling, goals: joined(entry.goals, next.goals) };
  const content = {
    prose: [...first.prose, ...second.prose],
    comments: joined(first.comments, second.comments),
    drafts: joined(first.drafts, second.drafts),
  };
  return bulkChange(store, "Before merging two scenes", {
    manifest: { binder: withEntry(store.binder, merged).filter((other) => other !== next) },
    scenes: new Map([[id, content]]),
  });
}
