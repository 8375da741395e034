import { BLOCK_GAP, type Prose, type Run } from "./prose";

const marksOf = ({ italic, bold, generated, comments, pin }: Run) => ({
  ...(italic && { italic }),
  ...(bold && { bold }),
  ...(generated && { generated }),
  ...(comments?.length ? { comments } : {}),
  ...(pin && { pin }),
});

/** The one way to write these runs: none empty, no mark unset, and neighbours with the same marks joined. */
export function tidy(runs: Run[]): Run[] {
  const result: Run[] = [];
  let lastMarks: string | undefined;
  for (const run of runs) {
    if (!run.text) continue;
    const marks = marksOf(run);
    const key = JSON.stringify(marks);
    const last = result.at(-1);
    if (last && key === lastMarks) last.text += run.text;
    else result.push({ text: run.text, ...marks });
    lastMarks = key;
  }
  return result;
}

export const textOfRuns = (runs: Run[]) => runs.map(({ text }) => text).join("");

/** Hands out runs from left to right: each call gives those from the last call's offset up to its own. */
export function cutter(runs: Run[]): (offset: number) => Run[] {
  let index = 0;
  let runStart = 0;
  let done = 0;
  return (offset) => {
    const piece: Run[] = [];
    for (let run = runs[index]; run && done < offset; run = runs[index]) {
      const runEnd = runStart + run.text.length;
      const end = Math.min(offset, runEnd);
      piece.push({ ...run, text: run.text.slice(done - runStart, end - runStart) });
      done = end;
      if (end < runEnd) break;
      runStart = runEnd;
      index++;
    }
    return piece;
  };
}

/**
 * Puts new words in place of some spans, which are in order and each within one block.
 * They take the emphasis, the comments and the pin of the old, and are the writer's own.
 */
export function replaceSpans(prose: Prose, changes: { start: number; end: number; replacement: string }[]): Prose {
  let [from, next] = [0, 0];
  return prose.map((block) => {
    const [start, upTo, runs] = [from, cutter(block.runs), [] as Run[]];
    from += textOfRuns(block.runs).length + BLOCK_GAP.length;
    for (let change = changes[next]; change && change.start < from; change = changes[++next]) {
      runs.push(...upTo(change.start - start));
      const old = upTo(change.end - start);
      const comments = [...new Set(old.flatMap((run) => run.comments ?? []))];
      runs.push({ ...old[0], text: change.replacement, generated: undefined, comments });
    }
    return runs.length > 0 ? { ...block, runs: tidy([...runs, ...upTo(Infinity)]) } : block;
  });
}
