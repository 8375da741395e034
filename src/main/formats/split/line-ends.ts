/** Whether a line ends because the writer ended it, or only because it was full. */
import { parseNumbered } from "../../../shared/chapter-names";
import { endsSentence, isBreakMark, isSpeech, namesItself, share, startsLower } from "./signs";

/** What stands between two lines: nothing, a space, the line break of verse, or the end of a paragraph. */
export type Joint = "" | " " | "\n" | "¶";

const WIDEST = 140;
const NARROWEST = 30;
const LONGEST_VERSE = 75;

const lengthOf = (line: string) => line.trimEnd().length;
export const indentOf = (line: string) => /^\s*/.exec(line)![0].replaceAll("\t", "    ").length;

/** How long the line would be with the next word on it. */
const reachOf = (line: string, next: string) => lengthOf(line) + 1 + /\S*/.exec(next.trimStart())![0].length;

const pairsOf = (lines: string[]) => lines.slice(1).map((next, index) => [lines[index]!, next] as const);

/** The column at which some runs of lines were wrapped, if they were. Wrapped lines are full, and stop in mid-sentence. */
export function wrapWidth(groups: string[][]): number | undefined {
  const pairs = groups.flatMap(pairsOf);
  const fitting = pairs.filter(([line]) => lengthOf(line) <= WIDEST);
  const lengths = fitting.map(([line]) => lengthOf(line)).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length * 0.9)] ?? 0;
  if (width < NARROWEST || fitting.length < 0.8 * pairs.length) return undefined;
  const long = fitting.filter(([line]) => lengthOf(line) > width / 2);
  const runOn = share(
    long,
    ([line, next]) => reachOf(line, next) > 0.85 * width && !endsSentence(line) && startsLower(next),
  );
  // A few short lines in lower case are likelier to be a poem than a narrow column.
  return runOn >= 0.3 && (width >= 50 || long.length >= 10) ? width : undefined;
}

/** Short lines that do not run on, and are not simply short sentences. */
export function isVerse(lines: string[]): boolean {
  const short = lines.every((line) => line.trim().length <= LONGEST_VERSE);
  return short && share(lines.slice(0, -1), (line) => endsSentence(line)) <= 0.5 && share(lines, isSpeech) <= 0.5;
}

/**
 * The joint after each line but the last, for lines with no blank one among them.
 * @param kept The lines were parted by line breaks and not paragraph marks, so short ones stay as they are.
 */
export function jointsOf(lines: string[], width: number | undefined, kept = false): Joint[] {
  const pairs = pairsOf(lines);
  const isFull = (line: string, next: string, part: number) =>
    width !== undefined && reachOf(line, next) > part * width;
  const mostlyFull = share(pairs, ([line, next]) => isFull(line, next, 0.8)) >= 0.5;
  const setAsVerse = lines.length > 2 && lines.every((line) => indentOf(line) > 1 && !startsLower(line));
  const asLines = kept ? lines.every((line) => line.length <= WIDEST) : isVerse(lines) && (!mostlyFull || setAsVerse);
  const indents = pairs.some(([line, next]) => indentOf(next) > indentOf(line) + 1) && share(lines, indentOf) < 0.9;
  // Paragraphs here end without a blank line, so a sentence that stops a little short may end one too.
  const crowded = !indents && pairs.some(([line, next]) => endsSentence(line) && !isFull(line, next, 0.6));

  function runsOn(line: string, next: string): boolean {
    if (width === undefined)
      return !kept && !asLines && lengthOf(line) >= 50 && !endsSentence(line) && startsLower(next);
    if (setAsVerse && asLines) return false;
    if (startsLower(next) && (mostlyFull || isFull(line, next, 0.7))) return true;
    if (indents && indentOf(next) > indentOf(line) + 1) return false;
    if (!endsSentence(line)) return isFull(line, next, 0.8);
    if (namesItself(next.trim()) || (/["”]\s*$/.test(line) && isSpeech(next))) return false;
    return isFull(line, next, crowded ? 0.97 : 0.75);
  }

  return pairs.map(([line, next], index) => {
    if (isBreakMark(line) || isBreakMark(next)) return "¶";
    const opensWithHeading = index === 0 && (namesItself(line.trim()) || parseNumbered(line.trim())?.title === "");
    if (opensWithHeading && !startsLower(next)) return "¶";
    if (runsOn(line, next)) return /[^\s-](-{1,2}|—)$/.test(line.trimEnd()) ? "" : " ";
    return asLines && !namesItself(next.trim()) ? "\n" : "¶";
  });
}
