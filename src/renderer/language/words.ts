export interface Word {
  text: string;
  start: number;
  end: number;
}

/** An apostrophe belongs to a word only between letters. Each half of a hyphenated word stands alone. */
const WORD = /[\p{L}\p{M}\p{N}]+(?:['’ʼ\u00ad][\p{L}\p{M}]+)*/gu;

export function wordsOf(text: string): Word[] {
  return Array.from(text.matchAll(WORD), ({ 0: text, index }) => ({ text, start: index, end: index + text.length }));
}

/** A word as a dictionary lists it. */
export const plainForm = (word: string) => word.normalize().replace(/[’ʼ]/g, "'").replaceAll("\u00ad", "");

/** The word of which this is the possessive or a contraction: "Ines’s", "Odile’d". */
export const stemOf = (word: string) => plainForm(word).replace(/'(s|d|ll|ve|re)$/i, "");

/** `word` with the capitals of `model`. */
export function inCaseOf(model: string, word: string): string {
  if (/^\p{Lu}{2,}$/u.test(model)) return word.toUpperCase();
  return /^\p{Lu}/u.test(model) ? word.charAt(0).toUpperCase() + word.slice(1) : word;
}

const ADDRESS = /\b(?:https?:\/\/|www\.)\S+|(?<!\S)[^\s@]+@\S+/g;

/** The words of a paragraph that spelling applies to, each in the form to look up. */
export function wordsToCheck(paragraph: string): Word[] {
  const text = paragraph.replace(ADDRESS, (address) => " ".repeat(address.length));
  return wordsOf(text).flatMap((word) => {
    const [before, after] = [text.charAt(word.start - 1), text.charAt(word.end)];
    const isShortened = before === "’" || (after === "—" && /^[”’"]?$/.test(text.charAt(word.end + 1)));
    if (isShortened || word.text.length < 2 || /\p{N}|[^\p{sc=Latin}\p{M}'’ʼ\u00ad]/u.test(word.text)) return [];
    return [{ ...word, text: plainForm(word.text) + (/['’]/.test(after) && word.text.endsWith("in") ? "'" : "") }];
  });
}
