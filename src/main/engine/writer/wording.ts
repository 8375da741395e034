import { curlQuotes, straightQuotes } from "../../../shared/quotes";
import type { DraftSentence } from "../../../shared/story";
import { countWords } from "../../../shared/words";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

export interface Quotes {
  curly: boolean;
  /** Whether speech is in single marks. */
  single: boolean;
}

/** Writes quotation marks and apostrophes as the story does. */
export function typeset(text: string, { curly, single }: Quotes): string {
  const style = single ? "single" : "double";
  return curly ? curlQuotes(straightQuotes(text), style) : straightQuotes(text, style);
}

/** A proposal as one whole sentence with its quotes closed, or nothing if it cannot be one. What is `begun` stays as typed. */
export function wholeSentence(proposal: string, quotes: Quotes, begun?: DraftSentence): DraftSentence | undefined {
  const given = proposal.trim();
  let text = straightQuotes(given.replace(/\s/g, " "));
  const own = text.slice(begun?.text.length);
  if (!/^["']?[\p{L}\p{N}].*[.!?…]["']?$/u.test(text) || /[[\]{}<>|*#_=/\\]|\uFFFD/.test(own) || countWords(text) < 3)
    return undefined;
  if (count(text, /(?<=^|\s)'/g) !== count(text, /(?<=[.,!?])'/g) || count(text, /\(/g) !== count(text, /\)/g))
    return undefined;
  if (count(text, /"/g) % 2 === 1) {
    if (/(^|\s)"[^"]+$/.test(text)) text += '"';
    else if (count(text, /"/g) === 1 && text.endsWith('"')) text = text.slice(0, -1);
    else return undefined;
  }
  text = text.replace(/\p{L}/u, (first) => (/^["']?\p{L}/u.test(text) ? first.toUpperCase() : first));
  const added = typeset(text, quotes).slice(begun?.text.length).replace(/ +/g, " ");
  return { text: (begun?.text ?? "") + added, startsParagraph: /^\s*\n/.test(proposal) };
}
