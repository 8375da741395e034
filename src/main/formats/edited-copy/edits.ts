/** The paragraphs in which a scene and its edited copy differ. */
import { diffArrays } from "diff";
import { type Block, BLOCK_GAP, plainText, type Prose, type Run } from "../../../shared/prose";
import { textOfRuns, tidy } from "../../../shared/runs";
import { wordDiff } from "../../../shared/word-diff";
import { anchorsIn } from "../project/adopt";
import { dealRuns, emphasisOf } from "../runs";
import { isBreakMark } from "../split";
import { wordsIn } from "./match";

/** The blocks from `start` up to `end` become `blocks`. */
export interface Edit {
  start: number;
  end: number;
  blocks: Prose;
}

const MOST_EDITS = 2000;

/** What an editor could see of a block. Spacing does not survive every format, so it does not count. */
function appearanceOf({ kind, runs }: Block, withEmphasis: boolean): string {
  const text = textOfRuns(runs).replace(/(?![\t\n])[\p{Cc}\u00ad\ufeff]/gu, "");
  if (kind === "break" || isBreakMark(text)) return "break";
  const marks = withEmphasis
    ? runs.map((run) => run.text.replace(/[\s\u00ad]/g, "").replace(/./g, `${emphasisOf(run)}.`))
    : [];
  return `${kind} ${text.replace(/\s+/g, " ").trim()} ${marks.join("")}`;
}

const vocabularyOf = (prose: Prose) => new Set(wordsIn(plainText(prose)));
const shareOf = (part: Set<string>, whole: Set<string>) =>
  [...part].filter((word) => whole.has(word)).length / (part.size || 1);

/** The stretches of two lists, in order. Each item that they share is a stretch of its own. */
function align<T>(before: T[], after: T[], comparator?: (a: T, b: T) => boolean) {
  const parts = diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS });
  if (!parts) return [{ shared: false, from: 0, to: before.length, start: 0, end: after.length }];
  const stretches: { shared: boolean; from: number; to: number; start: number; end: number }[] = [];
  let [from, start] = [0, 0];
  for (const { added, removed, count } of parts) {
    const last = stretches.at(-1);
    if (!added && !removed) {
      for (let left = count; left > 0; left--) stretches.push({ shared: true, from, to: ++from, start, end: ++start });
      continue;
    }
    const [to, end] = [from + (removed ? count : 0), start + (added ? count : 0)];
    if (last && !last.shared) Object.assign(last, { to, end });
    else stretches.push({ shared: false, from, to, start, end });
    [from, start] = [to, end];
  }
  return stretches;
}

/** Cuts a stretch of changed paragraphs into the smallest edits that make sense alone. */
function divide(before: Prose, after: Prose, offset: number): Edit[] {
  const [old, next] = [before, after].map((prose) => prose.map((block) => vocabularyOf([block])));
  const edits: Edit[] = [];
  for (const { from, to, start, end } of align(old!, next!, (a, b) => Math.max(shareOf(a, b), shareOf(b, a)) >= 0.5)) {
    const edit = { start: from, end: to, blocks: after.slice(start, end) };
    const last = edits.at(-1);
    // Words that crossed between two edits, as when a paragraph is split, must be taken or left together.
    const crossed = (giver: Edit, taker: Edit) =>
      (taker.start === taker.end &&
        shareOf(vocabularyOf(taker.blocks), vocabularyOf(before.slice(giver.start, giver.end))) >= 0.7) ||
      (taker.blocks.length === 0 &&
        shareOf(vocabularyOf(before.slice(taker.start, taker.end)), vocabularyOf(giver.blocks)) >= 0.7);
    if (last && (crossed(last, edit) || crossed(edit, last)))
      Object.assign(last, { end: to, blocks: [...last.blocks, ...edit.blocks] });
    else edits.push(edit);
  }
  return edits.map((edit) => ({ ...edit, start: edit.start + offset, end: edit.end + offset }));
}

/** Words that the editor left alone keep their authorship, comments and pins, and their emphasis if the copy has none. */
function carryMarks(before: Prose, after: Prose, withEmphasis: boolean): Prose {
  const stream = (prose: Prose) => dealRuns(prose.flatMap(({ runs }): Run[] => [...runs, { text: BLOCK_GAP }]));
  const [old, next] = [stream(before), stream(after)];
  let replaced: string[] = [];
  const commented = (run: Run, ids: string[] = []): Run =>
    ids.length ? { ...run, comments: [...ids, ...(run.comments ?? [])] } : run;

  const runs = wordDiff(plainText(before), plainText(after)).flatMap(({ kind, text }) => {
    if (kind === "added") return next(text.length).map((run) => commented(run, replaced));
    replaced = kind === "removed" ? [...anchorsIn([{ kind: "paragraph", runs: old(text.length) }])] : [];
    if (kind === "removed") return [];
    return old(text.length).flatMap(({ text, generated, comments, pin, ...emphasis }) =>
      next(text.length).map((run) => commented({ ...run, ...(!withEmphasis && emphasis), generated, pin }, comments)),
    );
  });
  const deal = dealRuns(runs);
  return after.map(
    (block, index) => (
      deal(index ? BLOCK_GAP.length : 0),
      { ...block, runs: tidy(deal(textOfRuns(block.runs).length)) }
    ),
  );
}

/**
 * @param copy Its runs name only comments that are new.
 * @param withEmphasis Whether the copy's lack of italics or bold means anything.
 */
export function editsBetween(scene: Prose, copy: Prose, withEmphasis: boolean): Edit[] {
  // Empty paragraphs never went out, so the copy says nothing about them.
  const seen = [...scene.entries()].filter(([, { kind, runs }]) => kind === "break" || textOfRuns(runs).trim());
  const before = seen.map(([, block]) => block);
  const keys = copy.map((block) => appearanceOf(block, withEmphasis) + [...anchorsIn([block])].join());
  return align(
    before.map((block) => appearanceOf(block, withEmphasis)),
    keys,
  )
    .flatMap(({ shared, from, to, start, end }) =>
      shared ? [] : divide(before.slice(from, to), copy.slice(start, end), from),
    )
    .map(({ start, end, blocks }) => {
      const from = seen[start]?.[0] ?? scene.length;
      const to = end > start ? seen[end - 1]![0] + 1 : from;
      return { start: from, end: to, blocks: carryMarks(scene.slice(from, to), blocks, withEmphasis) };
    });
}

/** @param edits In order. */
export function applyEdits(scene: Prose, edits: Edit[]): Prose {
  const between = edits.flatMap(({ start, blocks }, index) => [
    ...scene.slice(edits[index - 1]?.end, start),
    ...blocks,
  ]);
  return [...between, ...scene.slice(edits.at(-1)?.end)];
}
