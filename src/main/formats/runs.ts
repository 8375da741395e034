import type { Run } from "../../shared/prose";
import { cutter, textOfRuns, tidy } from "../../shared/runs";

/** Italics and bold, as a key to compare. */
export const emphasisOf = ({ italic, bold }: Omit<Run, "text">) => (italic ? "i" : "") + (bold ? "b" : "");

/** Text that a terminal would only show. A control character that ended a line leaves a line break. */
export const withoutControls = (text: string) =>
  text.replace(/\r\n?|[\v\f\x85]/g, "\n").replace(/(?![\t\n])\p{Cc}/gu, "");

/** Gives a function that deals the runs out, so many characters at a time. */
export function dealRuns(runs: Run[]): (length: number) => Run[] {
  const upTo = cutter(runs);
  let offset = 0;
  return (length) => upTo((offset += length));
}

/** The runs of each line. */
export function splitLines(runs: Run[]): Run[][] {
  const deal = dealRuns(runs);
  return textOfRuns(runs)
    .split("\n")
    .map((line, index) => (deal(index ? 1 : 0), deal(line.length)));
}

/** Leaves one space between words, and none at the ends of a line. A no-break space between words stays. */
export function tidySpaces(runs: Run[]): Run[] {
  const deal = dealRuns(runs);
  const pieces = textOfRuns(runs).split(/(\s{2,}|^\s|\s$|\t)/);
  const tidied = pieces.flatMap((piece, index) => {
    const dealt = deal(piece.length);
    if (index % 2 === 0) return dealt;
    if (!pieces[index - 1] || !pieces[index + 1]) return [];
    const text = piece.includes("\n") ? "\n" : /[ \t]/.test(piece) ? " " : piece;
    return [{ ...dealt[0], text }];
  });
  return tidy(tidied);
}

export function withoutMarks(runs: Run[], ...marks: Exclude<keyof Run, "text">[]): Run[] {
  return tidy(
    runs.map((run) => {
      const copy = { ...run };
      for (const mark of marks) delete copy[mark];
      return copy;
    }),
  );
}
