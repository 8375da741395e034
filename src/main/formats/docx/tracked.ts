/** Word's tracked changes: accepting them all gives the book as it is, and rejecting them all the book as it was. */
import type { Prose, Run } from "../../../shared/prose";
import { textOfRuns } from "../../../shared/runs";
import { type Difference, wordDiff } from "../../../shared/word-diff";
import { differences, overlapOf } from "../edited-copy/edits";
import { dealRuns, emphasisOf, withoutMarks } from "../runs";
import { OWN_STYLE } from "./own-styles";

export interface WordRun extends Run {
  change?: "ins" | "del";
  /** The run as it was, where only its emphasis has changed. */
  was?: Run;
}

export interface WordParagraph {
  style: string;
  runs: WordRun[];
  newPage?: boolean;
  /** What happened to the mark that ends it. */
  change?: "ins" | "del";
  wasStyle?: string;
}

/** Stands for a line break while "\n" stands for the end of a paragraph. */
const LINE_BREAK = "\u2028";

/** Paragraphs that share fewer of their words than this are shown as replaced, since a patchwork is hard to read. */
const LEAST_OVERLAP = 0.4;

const proseOf = (paragraphs: WordParagraph[]): Prose =>
  paragraphs.map(({ style, runs }) => ({
    kind: style === "Quote" ? "quote" : "paragraph",
    runs: withoutMarks(runs, "comments"),
  }));

const flatOf = (paragraphs: WordParagraph[]): Run[] =>
  paragraphs.flatMap(({ runs }) => [
    ...runs.map((run) => ({ ...run, text: run.text.replaceAll("\n", LINE_BREAK) })),
    { text: "\n" },
  ]);

/** The last paragraph mark is one and the same, so that no text is left without one. */
function differencesOf(before: string, after: string, isPatched: boolean): Difference[] {
  if (isPatched) return [...wordDiff(before.slice(0, -1), after.slice(0, -1)), { kind: "same", text: "\n" }];
  return [
    { kind: "removed", text: before },
    { kind: "added", text: after },
  ];
}

/** A first paragraph differs from the rest only by its place. */
const plainStyle = (style: string) => (style === "FirstParagraph" ? OWN_STYLE : style);

function trackStretch(before: WordParagraph[], after: WordParagraph[]): WordParagraph[] {
  const [oldRuns, newRuns] = [flatOf(before), flatOf(after)];
  const [old, next] = [dealRuns(oldRuns), dealRuns(newRuns)];
  const isPatched =
    before.length > 0 && after.length > 0 && overlapOf(proseOf(before), proseOf(after)) >= LEAST_OVERLAP;
  const [oldMarks, newMarks] = [[...before].reverse(), [...after].reverse()];
  const tracked: WordParagraph[] = [];
  let runs: WordRun[] = [];

  function runsOf(kind: Difference["kind"], length: number): WordRun[] {
    if (kind === "added") return next(length).map((run) => ({ ...run, change: "ins" }));
    if (kind === "removed") return withoutMarks(old(length), "comments").map((run) => ({ ...run, change: "del" }));
    return old(length).flatMap((was) =>
      next(was.text.length).map((run) => (emphasisOf(run) === emphasisOf(was) ? run : { ...run, was })),
    );
  }

  for (const { kind, text } of differencesOf(textOfRuns(oldRuns), textOfRuns(newRuns), isPatched)) {
    for (const piece of text.split(/(\n)/)) {
      const dealt = runsOf(kind, piece.length);
      if (piece !== "\n") {
        runs.push(...dealt.map((run) => ({ ...run, text: run.text.replaceAll(LINE_BREAK, "\n") })));
        continue;
      }
      const was = kind === "added" ? undefined : oldMarks.pop();
      const now = kind === "removed" ? undefined : newMarks.pop();
      const wasStyle = was && now && plainStyle(was.style) !== plainStyle(now.style) ? was.style : undefined;
      tracked.push({ ...(now ?? was!), runs, wasStyle, change: dealt[0]?.change });
      runs = [];
    }
  }
  return tracked;
}

export function withChangesSince(before: WordParagraph[], after: WordParagraph[]): WordParagraph[] {
  const stretches = differences(proseOf(before), proseOf(after), true);
  const changed = stretches.flatMap(({ from, to, start, end }, at) => [
    ...after.slice(stretches[at - 1]?.end, start),
    ...trackStretch(before.slice(from, to), after.slice(start, end)),
  ]);
  return [...changed, ...after.slice(stretches.at(-1)?.end)];
}
