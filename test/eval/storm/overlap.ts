/** ROUGE (Lin 2004) and self-BLEU (Zhu et al. 2018), over lower-case words without punctuation or stemming. */
import { sum } from "../../../src/shared/lists";
import { f1 } from "../measures";

const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function gramsOf(text: string, length: number): Map<string, number> {
  const [words, counts] = [wordsOf(text), new Map<string, number>()];
  for (let start = 0; start + length <= words.length; start++) {
    const gram = words.slice(start, start + length).join(" ");
    counts.set(gram, (counts.get(gram) ?? 0) + 1);
  }
  return counts;
}

/** How many of a text's grams some reference has, each at most as often as one reference has it. */
const clipped = (ours: Map<string, number>, references: Map<string, number>[]) =>
  sum([...ours].map(([gram, count]) => Math.min(count, Math.max(...references.map((one) => one.get(gram) ?? 0)))));

export function rougeN(text: string, reference: string, length: number): number {
  const [ours, theirs] = [gramsOf(text, length), gramsOf(reference, length)];
  return f1({ right: clipped(ours, [theirs]), said: sum(ours.values()), gold: sum(theirs.values()) });
}

export function rougeL(text: string, reference: string): number {
  const [ours, theirs] = [wordsOf(text), wordsOf(reference)];
  let row = new Array(theirs.length + 1).fill(0);
  for (const word of ours) {
    const next = [0];
    theirs.forEach((other, at) => next.push(word === other ? row[at] + 1 : Math.max(row[at + 1], next[at])));
    row = next;
  }
  return f1({ right: row.at(-1), said: ours.length, gold: theirs.length });
}

/** Each text's BLEU against all the others. A length of gram that nothing shares counts a tenth of a match. */
export function selfBleu(texts: string[], longest: number): number[] {
  const grams = Array.from({ length: longest }, (_, at) => texts.map((text) => gramsOf(text, at + 1)));
  return texts.map((_, own) => {
    const precisions = grams.map(
      (all) => (clipped(all[own], all.toSpliced(own, 1)) || 0.1) / Math.max(1, sum(all[own].values())),
    );
    return Math.exp(sum(precisions.map(Math.log)) / longest);
  });
}
