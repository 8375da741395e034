import { diffArrays } from "diff";

/** A stretch of text that two versions share, or that only one has. */
export interface Difference {
  kind: "same" | "removed" | "added";
  text: string;
}

/** Past this many changes two texts are shown as replaced whole, which keeps the time linear. */
const MOST_EDITS = 1000;

const paragraphsOf = (text: string) => text.match(/[^\n]+\n*|\n+/g) ?? [];
const wordsOf = (text: string) => text.match(/[\p{L}\p{M}\p{N}]+(?:['’][\p{L}\p{M}]+)*|\s+|./gsu) ?? [];

function compare(before: string[], after: string[]): Difference[] | undefined {
  return diffArrays(before, after, { maxEditLength: MOST_EDITS })?.map(({ added, removed, value }) => ({
    kind: added ? "added" : removed ? "removed" : "same",
    text: value.join(""),
  }));
}

const replaced = (before: string, after: string): Difference[] => [
  { kind: "removed", text: before },
  { kind: "added", text: after },
];

/** Compares a stretch of changed paragraphs word by word: as a whole, or failing that in pairs. */
function compareWords(before: string, after: string): Difference[] {
  const whole = compare(wordsOf(before), wordsOf(after));
  if (whole) return whole;
  const [old, next] = [paragraphsOf(before), paragraphsOf(after)];
  if (old.length < 2 || old.length !== next.length) return replaced(before, after);
  return old.flatMap((paragraph, at) => compareWords(paragraph, next[at] ?? ""));
}

/** Gathers each stretch of changes, and gives it to `settle`. Shared text that `bridges` does not end a stretch. */
function regroup(differences: Difference[], settle: typeof replaced, bridges: (text: string) => boolean): Difference[] {
  const groups: Difference[][] = [];
  let [before, after] = ["", ""];
  differences.forEach(({ kind, text }, at) => {
    const between = (before || after) && at < differences.length - 1;
    if (kind === "same" && !(between && bridges(text))) {
      groups.push(settle(before, after), [{ kind, text }]);
      [before, after] = ["", ""];
      return;
    }
    if (kind !== "added") before += text;
    if (kind !== "removed") after += text;
  });
  return [...groups.flat(), ...settle(before, after)].filter(({ text }) => text);
}

/** How one text became another, by whole words. A rewritten phrase is one removal and one addition. */
export function wordDiff(before: string, after: string): Difference[] {
  const paragraphs = compare(paragraphsOf(before), paragraphsOf(after)) ?? replaced(before, after);
  const words = regroup(paragraphs, compareWords, () => false);
  return regroup(words, replaced, (text) => text === " ");
}
