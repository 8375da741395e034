import { diffArrays } from "diff";
import { best } from "./lists";

/** A stretch of text that two versions share, or that only one has. */
export interface Difference {
  kind: "same" | "removed" | "added";
  text: string;
}

/** One comparison takes time by the square of its changes, so it gives up past this many. */
const MOST_EDITS = 600;
/** Three words and their spaces. */
const LANDMARK = 6;

const paragraphsOf = (text: string) => text.match(/[^\n]+\n*|\n+/g) ?? [];
const sentencesOf = (text: string) => text.match(/[\p{L}\p{N}][^.!?\n]*[.!?]*|\s+|./gsu) ?? [];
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

/** Where each run of a few tokens starts, or -1 if it comes more than once. */
function phrasesOf(tokens: string[]): Map<string, number> {
  const starts = new Map<string, number>();
  for (let at = 1; at + LANDMARK <= tokens.length; at++) {
    const phrase = tokens.slice(at, at + LANDMARK).join("");
    starts.set(phrase, starts.has(phrase) ? -1 : at);
  }
  return starts;
}

/** Texts that differ too much to compare at once are cut in two, at a phrase near the middle that each has once. */
function compareTokens(before: string[], after: string[]): Difference[] {
  const whole = compare(before, after);
  if (whole) return whole;
  const others = phrasesOf(after);
  const cuts = [...phrasesOf(before)].map(([phrase, at]) => [at, others.get(phrase) ?? -1] as const);
  const cut = best(
    cuts.filter(([a, b]) => a > 0 && b > 0),
    ([a, b]) => -Math.abs(a - before.length / 2) - Math.abs(b - after.length / 2),
  );
  const isCentral = cut && Math.abs((cut[0] + cut[1]) / (before.length + after.length) - 0.5) < 0.45;
  if (!isCentral) return replaced(before.join(""), after.join(""));
  const [a, b] = cut;
  return [...compareTokens(before.slice(0, a), after.slice(0, b)), ...compareTokens(before.slice(a), after.slice(b))];
}

const compareWords = (before: string, after: string) => compareTokens(wordsOf(before), wordsOf(after));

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

/** Whole sentences are matched first, so that a new one is not taken for an old one that begins with the same words. */
function compareSentences(before: string, after: string): Difference[] {
  const sentences = compare(sentencesOf(before), sentencesOf(after)) ?? replaced(before, after);
  return regroup(sentences, compareWords, (text) => !/[\p{L}\p{N}]/u.test(text));
}

/** How one text became another, by whole words. A rewritten phrase is one removal and one addition. */
export function wordDiff(before: string, after: string): Difference[] {
  const paragraphs = compare(paragraphsOf(before), paragraphsOf(after)) ?? replaced(before, after);
  const words = regroup(paragraphs, compareSentences, () => false);
  return regroup(words, replaced, (text) => text === " ");
}
