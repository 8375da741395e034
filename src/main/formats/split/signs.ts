/** What a line's own words and look say about it. */
import { parseNumbered } from "../../../shared/chapter-names";
import { countWords } from "../../../shared/words";
import type { Paragraph } from "../paragraph";

/** A longer paragraph is prose, whatever its style. */
export const LONGEST_HEADING = 250;

export const endsSentence = (text: string) => /[.!?…。！？][)\]"'”’»_*\s]*$|[—–-]["'”’»]$/.test(text.slice(-12));
export const startsLower = (text: string) => /^[\s_*([]*\p{Ll}/u.test(text);
export const isSpeech = (text: string) => /^\s*["“‘'«„—]/.test(text);

/** "***", "#", "~", "⁂", "-o0o-" and their like. An ellipsis or a lone dash is a line of the story. */
export function isBreakMark(text: string): boolean {
  const mark = text.length > 200 ? "" : text.replace(/\s/g, "");
  return /^[*#~§•·_=+<>|\p{So}\u2042\u2217\u22c6\u25ca\uf000-\uf0ff—–-]+$/u.test(mark)
    ? !/^([-–—_+<>=|]|--|\p{Emoji_Presentation}+)$/u.test(mark)
    : /^[-~*=]*(o+[0O]+o+|x{3,}|X{4,})[-~*=]*$|^[-~]+[oO0][-~]+$|^[[(<]?([Ss](cene|ection)[Bb]reak|S(CENE|ECTION)BREAK)[\])>]?$/.test(
        mark,
      );
}

export const isEndMark = (text: string) => /^\W{0,9}(the end|end|ends|fin|finis)\W{0,9}$/i.test(text);

/** Short, and not a sentence, though it may ask or exclaim. */
export function couldBeHeading(text: string): boolean {
  if (text.length > 120 || startsLower(text) || !/[\p{L}\p{N}]/u.test(text) || /[,;:—]$/.test(text)) return false;
  if (countWords(text) > 14) return false;
  return !endsSentence(text) || (!isSpeech(text) && (isCapitals(text) || (/[?!]$/.test(text) && isTitleCase(text))));
}

export const isCapitals = (text: string) => /\p{Lu}.*\p{Lu}/su.test(text) && !/\p{Ll}/u.test(text);

/** Only little words begin in lower case. */
export const isTitleCase = (text: string) => !startsLower(text) && !/(^|\s)\p{Ll}{5,}/u.test(text);

/** "Chapter 3" or "Part Two: The Sea", but not "Chapter 3, she thought, was the worst." */
export function namesItself(text: string): "chapter" | "part" | undefined {
  const { word, title = "" } = parseNumbered(text) ?? {};
  const isSentence = endsSentence(title) && !isTitleCase(title) && !/^\S+\s+\S+?\s*[.:—–\n-]/.test(text);
  return isSentence || (startsLower(text) && endsSentence(text)) ? undefined : word;
}

/** A line of the story, which a rule under it does not make a heading. */
export function isSentence(text: string): boolean {
  if (namesItself(text) || parseNumbered(text)?.title === "" || couldBeHeading(text)) return false;
  return endsSentence(text) || /[,;:—"”]$/.test(text) || countWords(text) > 14;
}

/** The name in "by Marian Voss". */
export function bylineName(text: string): string | undefined {
  if (text.length > 80) return undefined;
  const name = /^(?:(?:an? [\w ]{1,20}|written) )?by:?\s+(\p{Lu}.*)$/iu.exec(text)?.[1];
  return name && isTitleCase(name) && countWords(name) <= 6 && !/[,?!]|\s\p{Ll}+\.$/u.test(name)
    ? name.replace(/(?<=\p{L}{3})\.$/u, "")
    : undefined;
}

export const isProse = ({ text }: Paragraph) => text.length > 120 || (endsSentence(text) && !bylineName(text));

export function isAll({ runs }: Paragraph, mark: "bold" | "italic"): boolean {
  return runs.every((run) => run[mark] || !/[\p{L}\p{N}]/u.test(run.text));
}

export const wordsIn = (paragraphs: Paragraph[]) => paragraphs.reduce((sum, { text }) => sum + countWords(text), 0);

export function commonest<T>(values: T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0];
}

/** The part of some items that pass a test, from 0 to 1. */
export function share<T>(items: T[], test: (item: T, index: number) => unknown): number {
  return items.length ? items.filter(test).length / items.length : 0;
}
