import type { Word } from "./word";

export interface Quotation {
  /** Unique within a scene, and never 0. */
  number: number;
  mark: string;
  /** Absent where it was opened by an earlier sentence. */
  opener?: Word;
}

/** Words that start with an apostrophe: 'tis, the '90s. */
const ELIDED = /^(?:t(?:is|was|were|would|ill?)|em|n|cause|bout|round|\d.*)$/;

/** Which quotation each word of a sentence is in, and the one still open at its end. */
export function findQuotations(sentence: string, words: Word[], open: Quotation | undefined, nextNumber: number) {
  const within = new Map<Word, Quotation>();
  let current: Quotation | undefined = open && { ...open, opener: undefined };
  for (const [index, word] of words.entries()) {
    const [before, after] = [sentence[word.start - 1] ?? " ", sentence[word.end] ?? " "];
    const glyph = sentence.charAt(word.start);
    const isAfterGap = /[\s([—–*_-]/.test(before) && !/[”’»]/.test(glyph);
    const leads = isAfterGap && /\S/.test(after);
    // With no quotation open, a double mark opens one even with a space after it, or none before.
    const isLoose = word.text === '"' && (isAfterGap || (/[,:;]/.test(before) && /\p{L}/u.test(after)));
    const opens = word.text === '"' || (word.text === "'" && !ELIDED.test(words[index + 1]?.lower ?? ""));
    // A lone apostrophe after a letter is a plural's or a dropped g's, unless the parser says otherwise.
    const closes = word.text === '"' || !/\p{L}/u.test(before) || word.tag === "''";
    if (current) {
      within.set(word, current);
      if (word.text === current.mark && closes && !leads) current = undefined;
    } else if (opens && (leads || isLoose)) {
      current = { number: nextNumber++, mark: word.text, opener: word };
      within.set(word, current);
    }
  }
  return { within, open: current };
}
