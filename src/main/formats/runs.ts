import type { Run } from "../../shared/prose";

export const textOf = (runs: Run[]) => runs.map(({ text }) => text).join("");

/** Italics and bold, as a key to compare. */
export const emphasisOf = ({ italic, bold }: Omit<Run, "text">) => (italic ? "i" : "") + (bold ? "b" : "");

const marksOf = (run: Run) => `${emphasisOf(run)}${run.generated ? "g" : ""} ${run.comments?.join() ?? ""}`;

/** Drops empty runs, and joins neighbours with the same marks. */
export function joinRuns(runs: Run[]): Run[] {
  const joined: Run[] = [];
  for (const run of runs) {
    const last = joined.at(-1);
    if (last && marksOf(last) === marksOf(run)) last.text += run.text;
    else if (run.text) joined.push({ ...run });
  }
  return joined;
}

/** Gives a function that deals the runs out, so many characters at a time. */
export function dealRuns<R extends Run>(runs: R[]): (length: number) => R[] {
  let [index, offset] = [0, 0];
  return (length) => {
    const dealt: R[] = [];
    for (let run = runs[index]; run && length > 0; run = runs[index]) {
      const text = run.text.slice(offset, offset + length);
      dealt.push({ ...run, text });
      length -= text.length;
      offset += text.length;
      if (offset === run.text.length) [index, offset] = [index + 1, 0];
    }
    return dealt;
  };
}

/** The runs of each line. */
export function splitLines<R extends Run>(runs: R[]): R[][] {
  const deal = dealRuns(runs);
  return textOf(runs)
    .split("\n")
    .map((line, index) => (deal(index ? 1 : 0), deal(line.length)));
}

/** Leaves one space between words, and none at the ends of a line. A no-break space between words stays. */
export function tidyRuns(runs: Run[]): Run[] {
  const deal = dealRuns(runs);
  const pieces = textOf(runs).split(/(\s{2,}|^\s|\s$|\t)/);
  const tidied = pieces.flatMap((piece, index) => {
    const dealt = deal(piece.length);
    if (index % 2 === 0) return dealt;
    if (!pieces[index - 1] || !pieces[index + 1]) return [];
    const text = piece.includes("\n") ? "\n" : /[ \t]/.test(piece) ? " " : piece;
    return [{ ...dealt[0], text }];
  });
  return joinRuns(tidied);
}

export function withoutMarks(runs: Run[], ...marks: Exclude<keyof Run, "text">[]): Run[] {
  return joinRuns(
    runs.map((run) => {
      const copy = { ...run };
      for (const mark of marks) delete copy[mark];
      return copy;
    }),
  );
}
