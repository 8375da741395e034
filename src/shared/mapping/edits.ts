/** A change to a text as a list of edits, which can be carried through other changes to the same text. */
import type { Run } from "../prose";
import { cutter, textOfRuns, tidy } from "../runs";
import { wordDiff } from "../word-diff";

/** Edits are in order, and do not overlap. One that changes only marks inserts the text that it removes. */
export interface TextEdit {
  start: number;
  end: number;
  removed: Run[];
  inserted: Run[];
}

interface TextChange {
  start: number;
  end: number;
  text: string;
}

const growthOf = ({ start, end, text }: TextChange) => text.length - (end - start);

function changesBetween(before: string, after: string): TextChange[] {
  const changes: TextChange[] = [];
  let at = 0;
  for (const { kind, text } of before === after ? [] : wordDiff(before, after)) {
    const last = changes.at(-1);
    if (kind === "removed") changes.push({ start: at, end: at + text.length, text: "" });
    else if (kind === "added" && last?.end === at) last.text += text;
    else if (kind === "added") changes.push({ start: at, end: at, text });
    if (kind !== "added") at += text.length;
  }
  return changes;
}

const marksOf = (run: Run) => JSON.stringify(tidy([{ ...run, text: " " }]));

/** For two lists of runs with the same text. A word to an edit, so that rewriting one does not cost the rest theirs. */
function markEdits(before: Run[], after: Run[], start: number): TextEdit[] {
  const edits: TextEdit[] = [];
  const upTo = cutter(after);
  let at = 0;
  for (const old of before) {
    for (const next of upTo(at + old.text.length)) {
      const words = marksOf(old) === marksOf(next) ? [] : [...next.text.matchAll(/\S+|\s+/g)];
      for (const { 0: text, index } of words) {
        const from = start + at + index;
        edits.push({
          start: from,
          end: from + text.length,
          removed: [{ ...old, text }],
          inserted: [{ ...next, text }],
        });
      }
      at += next.text.length;
    }
  }
  return edits;
}

export function editsBetween(before: Run[], after: Run[]): TextEdit[] {
  const oldUpTo = cutter(before);
  const newUpTo = cutter(after);
  const edits: TextEdit[][] = [];
  let done = 0;
  let shift = 0;
  for (const change of changesBetween(textOfRuns(before), textOfRuns(after))) {
    const { start, end } = change;
    edits.push(markEdits(oldUpTo(start), newUpTo(start + shift), done));
    shift += growthOf(change);
    edits.push([{ start, end, removed: oldUpTo(end), inserted: newUpTo(end + shift) }]);
    done = end;
  }
  return [...edits.flat(), ...markEdits(oldUpTo(Infinity), newUpTo(Infinity), done)];
}

/**
 * Edits to `before`, as edits to `after`. Null if `after` has rewritten words that one of them changes.
 * @param isGone Whether a deleted stretch is gone for good, and has not just moved. If so, the edits in it go with it.
 */
export function mapEdits(
  edits: TextEdit[],
  before: string,
  after: string,
  isGone: (stretch: string) => boolean = () => false,
): TextEdit[] | null {
  const changes = changesBetween(before, after);
  const mapped: TextEdit[] = [];
  let next = 0;
  let shift = 0;
  for (const edit of edits) {
    const { start, end } = edit;
    const text = textOfRuns(edit.inserted);
    const isIt = (change: TextChange) => change.start === start && change.end === end && change.text === text;
    let change = changes[next];
    for (; change && change.end <= start && !isIt(change); change = changes[++next]) shift += growthOf(change);

    if (change && isIt(change)) continue;
    if (!change || change.start >= end) {
      mapped.push({ ...edit, start: start + shift, end: end + shift });
      continue;
    }
    const isDeleted = !change.text.trim() && change.start <= start && end <= change.end;
    const isMoot = text === textOfRuns(edit.removed) || (isDeleted && isGone(before.slice(change.start, change.end)));
    if (!isMoot) return null;
  }
  return mapped;
}

/** Where a place in `before` is in `after`. One inside rewritten words goes to their end. */
export function mapOffset(before: string, after: string, offset: number): number {
  let shift = 0;
  for (const change of changesBetween(before, after)) {
    if (change.start >= offset) break;
    if (change.end > offset) return change.end + shift + growthOf(change);
    shift += growthOf(change);
  }
  return offset + shift;
}

/** A run that takes the place of `now`, with whatever marks the writer has changed since it was `then`. */
function remarked(run: Run, then?: Run, now?: Run): Run {
  if (!then || !now) return run;
  const mark = <Name extends keyof Run>(name: Name) => (then[name] === now[name] ? run[name] : now[name]);
  const added = (now.comments ?? []).filter((id) => !then.comments?.includes(id));
  const kept = (run.comments ?? []).filter((id) => !then.comments?.includes(id) || now.comments?.includes(id));
  return {
    text: run.text,
    italic: mark("italic"),
    bold: mark("bold"),
    generated: mark("generated"),
    pin: mark("pin"),
    comments: [...new Set([...kept, ...added])],
  };
}

export function applyEdits(runs: Run[], edits: TextEdit[]): Run[] {
  const upTo = cutter(runs);
  const edited = edits.flatMap(({ start, end, removed, inserted }) => {
    const untouched = upTo(start);
    const [now] = upTo(end);
    return [...untouched, ...inserted.map((run) => remarked(run, removed[0], now))];
  });
  return tidy([...edited, ...upTo(Infinity)]);
}
