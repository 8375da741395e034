/** What takes the place of each match. The preview and the change itself both ask here. */
import type { Query } from "./find";
import { splitSentences } from "./sentences";
import type { Span } from "./story";

export interface Replacement extends Span {
  replacement: string;
}

/** Enough to tell whether a sentence has just ended. */
const CONTEXT = 80;

const startsUpper = (text: string) => /^\P{L}*\p{Lu}/u.test(text);
const isAllUpper = (text: string) => /\p{Lu}.*\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);

function startsSentence(text: string, { start, end }: Span): boolean {
  const before = text.slice(Math.max(0, start - CONTEXT), start).replace(/^[^]*\n/, "");
  const sentences = splitSentences(before + text.slice(start, end));
  const own = sentences.findLast((sentence) => sentence.start <= before.length);
  return !/[\p{L}\p{N}]/u.test(before.slice(own?.start)) || /[“‘]$/.test(before);
}

/** The replacement with the capitals that the match owes to its place, and not to the query. */
export function inCaseOf(text: string, match: Span, query: Query, replacement: string): string {
  const found = text.slice(match.start, match.end);
  // Either of these is a choice of capitals, as in "iPhone".
  const isExact = replacement.toLowerCase() === found.toLowerCase() || /^\S+\p{Lu}/u.test(replacement);
  if (isExact || !startsUpper(found)) return replacement;
  if (isAllUpper(found) && !isAllUpper(query.text)) return replacement.toUpperCase();
  const keepsCapital = !startsUpper(query.text) || startsSentence(text, match);
  return keepsCapital ? replacement.replace(/\p{L}/u, (letter) => letter.toUpperCase()) : replacement;
}

/** The changes to a text for some of its matches. A sentence that loses its first words hands its capital on. */
export function replacementsIn(text: string, matches: Span[], query: Query, replacement: string): Replacement[] {
  return matches.flatMap((match, at) => {
    const { start, end } = match;
    const own = { start, end, replacement: inCaseOf(text, match, query, replacement) };
    const losesCapital = !replacement && startsUpper(text.slice(start, end)) && startsSentence(text, match);
    const [, gap, letter] = (losesCapital && /^( *)(\p{Ll})/u.exec(text.slice(end, end + CONTEXT))) || [];
    const next = end + (gap?.length ?? 0);
    const isInWord = gap === "" && /\p{L}$/u.test(text.slice(start, end));
    if (!letter || isInWord || next >= (matches[at + 1]?.start ?? Infinity)) return [own];
    return [own, { start: next, end: next + letter.length, replacement: letter.toUpperCase() }];
  });
}
