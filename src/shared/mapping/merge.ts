/** Two changes to the same plain data, made into one. */
import { Problem } from "../problem";
import type { Prose, Run } from "../prose";
import { textOfRuns } from "../runs";
import { applyEdits, editsBetween, mapEdits } from "./edits";
import { fromFlat, toFlat } from "./flat";

/** Both changed the same words, each in its own way. */
export class Collision extends Problem {
  constructor() {
    super("Words that this would change have been rewritten in the meantime, so nothing was done.", "stale");
  }
}

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields => typeof value === "object" && value !== null;

/** Equal as JSON, whatever the order of the fields. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b || !hasFields(a) || !hasFields(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((name) => isSame(a[name], b[name]));
}

function mergeRuns(base: Run[], mine: Run[], theirs: Run[]): Run[] {
  const edits = mapEdits(editsBetween(base, theirs), textOfRuns(base), textOfRuns(mine));
  if (!edits) throw new Collision();
  return applyEdits(mine, edits);
}

const byKey = (list: unknown[]) =>
  new Map(list.map((member) => [hasFields(member) && member.id ? member.id : JSON.stringify(member), member]));

/** Members are known by their `id`, or else by their value. What `mine` has deleted stays deleted. */
function mergeLists(base: unknown[], mine: unknown[], theirs: unknown[]): unknown[] {
  const old = byKey(base);
  const own = byKey(mine);
  const other = byKey(theirs);
  const kept = [...own].flatMap(([key, member]) => {
    if (!old.has(key)) return [member];
    if (other.has(key)) return [merge(old.get(key), member, other.get(key))];
    // What has been written in since is no longer theirs to delete.
    return isSame(member, old.get(key)) ? [] : [member];
  });
  const added = [...other].filter(([key]) => !old.has(key) && !own.has(key));
  return [...kept, ...added.map(([, member]) => member)];
}

function mergeChanged(base: unknown, mine: unknown, theirs: unknown, name: string): unknown {
  if (typeof base === "string" && typeof mine === "string" && typeof theirs === "string") {
    return textOfRuns(mergeRuns([{ text: base }], [{ text: mine }], [{ text: theirs }]));
  }
  if (Array.isArray(base) && Array.isArray(mine) && Array.isArray(theirs)) {
    if (name !== "prose") return mergeLists(base, mine, theirs);
    return fromFlat(mergeRuns(toFlat(base as Prose), toFlat(mine as Prose), toFlat(theirs as Prose)));
  }
  if (!hasFields(base) || !hasFields(mine) || !hasFields(theirs)) throw new Collision();
  const names = Object.keys({ ...mine, ...theirs });
  return Object.fromEntries(names.map((field) => [field, merge(base[field], mine[field], theirs[field], field)]));
}

/**
 * `mine`, with the changes that made `theirs` from `base`. Texts merge word by word, and so does any field named
 * "prose". Throws a `Collision` where that cannot be done.
 */
export function merge<Value>(base: Value, mine: Value, theirs: Value, name = ""): Value {
  if (isSame(base, theirs) || isSame(mine, theirs)) return mine;
  return isSame(base, mine) ? theirs : (mergeChanged(base, mine, theirs, name) as Value);
}
