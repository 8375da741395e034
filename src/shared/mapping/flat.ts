/** Prose as one list of runs, so that an edit to it is a range and what takes its place. */
import { BLOCK_GAP, type Block, type Prose, type Run } from "../prose";
import { tidy } from "../runs";

/** A block opens with a line feed and a lone surrogate, which no saved text can hold. */
const OPENERS: Record<Block["kind"], string> = { paragraph: "\udc00", quote: "\udc01", break: "\udc02" };
const KINDS = new Map(Object.entries(OPENERS).map(([kind, opener]) => [opener, kind as Block["kind"]]));
const OPENING = /\n?([\udc00-\udc02])/u;

export const toFlat = (prose: Prose): Run[] =>
  tidy(prose.flatMap(({ kind, runs }) => [{ text: `\n${OPENERS[kind]}` }, ...runs]));

/** An opening is as long as the gap between two blocks, and the first block has one too. */
export const flatOffset = (plainOffset: number) => plainOffset + BLOCK_GAP.length;

export function fromFlat(runs: Run[]): Prose {
  const prose: Prose = [];
  for (const run of tidy(runs)) {
    for (const text of run.text.split(OPENING).filter(Boolean)) {
      const kind = KINDS.get(text);
      const last = prose.at(-1);
      if (kind) prose.push({ kind, runs: [] });
      else if (last && last.kind !== "break") last.runs.push({ ...run, text });
      else prose.push({ kind: "paragraph", runs: [{ ...run, text }] });
    }
  }
  return prose;
}
