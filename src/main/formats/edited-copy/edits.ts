/** The paragraphs in which a scene and its edited copy differ. */
import { diffArrays } from "diff";
import { best } from "../../../shared/lists";
import { type Block, BLOCK_GAP, plainText, type Prose, type Run } from "../../../shared/prose";
import { textOfRuns, tidy } from "../../../shared/runs";
import { wordDiff } from "../../../shared/word-diff";
import { anchorsIn } from "../project/adopt";
import { dealRuns, emphasisOf } from "../runs";
import { isBreakMark } from "../split";
import { wordsIn } from "./match";

/** The blocks of one text from `from` up to `to` stand where those of the other from `start` up to `end` do. */
export interface Stretch {
  from: number;
  to: number;
  start: number;
  end: number;
}

/** An empty paragraph never goes out, so a copy says nothing about it. */
export const isWritten = ({ kind, runs }: Block) => kind === "break" || textOfRuns(runs).trim() !== "";

/** One comparison takes time by the square of its changes, so it gives up past this many. */
const MOST_EDITS = 1000;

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

type Aligned = Stretch & { shared: boolean };

/** Lists that differ too much to compare at once are cut in two, at an item near the middle that each has. */
function alignHalves<T>(before: T[], after: T[]): Aligned[] {
  const places = new Map(after.map((item, at) => [item, at]));
  const shared = before.flatMap((item, at) => (places.has(item) ? { from: at, start: places.get(item)! } : []));
  const cut = best(
    shared,
    ({ from, start }) => -Math.abs(from - before.length / 2) - Math.abs(start - after.length / 2),
  );
  if (!cut) return [{ shared: false, from: 0, to: before.length, start: 0, end: after.length }];
  const [from, start] = [cut.from + 1, cut.start + 1];
  return [
    ...align(before.slice(0, cut.from), after.slice(0, cut.start)),
    { shared: true, ...cut, to: from, end: start },
    ...align(before.slice(from), after.slice(start)).map((each) => ({
      ...shifted(each, { from, start }),
      shared: each.shared,
    })),
  ];
}

const shifted = ({ from, to, start, end }: Stretch, by: Pick<Stretch, "from" | "start">): Stretch => ({
  from: from + by.from,
  to: to + by.from,
  start: start + by.start,
  end: end + by.start,
});

/** The stretches of two lists, in order. Each item that they share is a stretch of its own. */
function align<T>(before: T[], after: T[], comparator?: (a: T, b: T) => boolean): Aligned[] {
  const parts = diffArrays(before, after, { comparator, maxEditLength: MOST_EDITS });
  if (!parts) return alignHalves(before, after);
  const stretches: Aligned[] = [];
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

/** How much of the text with fewer words is in the other, from 0 to 1. */
export function overlapOf(a: Prose, b: Prose): number {
  const [one, other] = [vocabularyOf(a), vocabularyOf(b)];
  return Math.max(shareOf(one, other), shareOf(other, one));
}

/** Whether most of the words of one text are in another. */
export const sharesWords = (part: Prose, whole: Prose) => shareOf(vocabularyOf(part), vocabularyOf(whole)) >= 0.7;

/** Cuts a stretch of changed paragraphs into the smallest that make sense alone. */
function divide(before: Prose, after: Prose): Stretch[] {
  const [old, next] = [before, after].map((prose) => prose.map((block) => vocabularyOf([block])));
  const lost = ({ from, to }: Stretch) => before.slice(from, to);
  const gained = ({ start, end }: Stretch) => after.slice(start, end);
  // Words that crossed between two stretches, as when a paragraph is split, must be taken or left together.
  const crossed = (giver: Stretch, taker: Stretch) =>
    (taker.from === taker.to && sharesWords(gained(taker), lost(giver))) ||
    (taker.start === taker.end && sharesWords(lost(taker), gained(giver)));
  const stretches: Stretch[] = [];
  for (const stretch of align(old!, next!, (a, b) => Math.max(shareOf(a, b), shareOf(b, a)) >= 0.5)) {
    const last = stretches.at(-1);
    if (last && (crossed(last, stretch) || crossed(stretch, last)))
      Object.assign(last, { to: stretch.to, end: stretch.end });
    else stretches.push(stretch);
  }
  return stretches;
}

/** Words that the editor left alone keep their authorship, comments and pins, and their emphasis if the copy has none. */
export function carryMarks(before: Prose, after: Prose, withEmphasis: boolean): Prose {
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

const keysOf = (prose: Prose, withEmphasis: boolean) =>
  prose.map((block) => appearanceOf(block, withEmphasis) + [...anchorsIn([block])].join());

/** Whether two texts look the same, and have the same comments. */
export const isAlike = (a: Prose, b: Prose) => keysOf(a, true).join("\n") === keysOf(b, true).join("\n");

/** Where two texts differ, in order. A comment is a difference. */
export function differences(before: Prose, after: Prose, withEmphasis: boolean): Stretch[] {
  return align(keysOf(before, withEmphasis), keysOf(after, withEmphasis)).flatMap(({ shared, from, to, start, end }) =>
    (shared ? [] : divide(before.slice(from, to), after.slice(start, end))).map((part) =>
      shifted(part, { from, start }),
    ),
  );
}
