import { Problem } from "../../../shared/problem";

/** Far above any real book. War and Peace has under 600,000 words. */
export const LIMITS = { bytes: 200_000_000, words: 5_000_000, paragraphs: 1_000_000, files: 50_000, tags: 3_000_000 };

export function tooLarge(measure: keyof typeof LIMITS): Problem {
  const limit =
    measure === "bytes" ? `${LIMITS.bytes / 1e6} MB unpacked` : `${LIMITS[measure].toLocaleString("en")} ${measure}`;
  return new Problem(`This is over the limit of ${limit}, so split it and import the parts.`, "too-large");
}

/** How far tags, groups or quotations may be nested. */
export const DEEPEST = 500;

export function tooDeep(): Problem {
  return new Problem(`This is nested more than ${DEEPEST} deep, so save it again as .docx or .txt.`, "too-large");
}

export function damaged(what: string, cause?: unknown): Problem {
  return new Problem(`This ${what} is damaged or cut short, so save or copy it again.`, "damaged-file", { cause });
}

/** Counts a pattern's matches without keeping them, and stops once they pass `limit`. */
export function countUpTo(limit: number, pattern: RegExp, text: string): number {
  const search = new RegExp(pattern, "g");
  let count = 0;
  while (count <= limit && search.test(text)) count++;
  return count;
}

/** Refuses a text file past the limits before it is decoded. Spaces and line ends are the same bytes in any encoding. */
export function checkLength(bytes: Buffer): void {
  const text = bytes.toString("latin1");
  if (countUpTo(LIMITS.words, /[!-\xff][^ \t\r\n]*/, text) > LIMITS.words) throw tooLarge("words");
  if (countUpTo(LIMITS.paragraphs, /[!-\xff][^\r\n]*/, text) > LIMITS.paragraphs) throw tooLarge("paragraphs");
}

const MARKUP = { tags: /<[^<>]*>/, rtf: /\\[a-z]+-?\d* ?/ };

/** The same for marked-up text. It counts the single spaces between words, so a book within the limit passes. */
export function checkMarkedLength(texts: string[], markup: keyof typeof MARKUP): void {
  if (texts.reduce((sum, { length }) => sum + length, 0) < 2 * LIMITS.words) return;
  const search = new RegExp(`${MARKUP[markup].source}|(?<=\\S) (?=[^\\s<])`, "g");
  let words = 0;
  for (const text of texts) {
    for (let match = search.exec(text); match; match = search.exec(text)) {
      if (match[0] === " " && ++words > LIMITS.words) throw tooLarge("words");
    }
  }
}
