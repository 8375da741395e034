/** Which way a quotation mark faces, for the editor, the writer and every quoted sentence alike. */
import type { Span } from "./story";

/** The marks that speech is set in. */
export type QuoteStyle = "double" | "single";

/** What typing a character should do instead: erase so many characters, and write `text`. */
export interface Keystroke {
  erase: number;
  text: string;
}

export const CLOSERS: Record<string, string> = { "“": "”", "‘": "’", '"': '"', "'": "'" };

const ELIDED = "[Tt]is|[Tt]was|[Tt]were|[Tt]will|[Tt]would|em|til|cause|bout|n|\\d0s";
/** An opening quote that has turned out to be an apostrophe, as in ’tis, the ’90s and the class of ’69. */
const ELISION = new RegExp(`‘(${ELIDED})$|(?<=\\b(?:of|in|since|until) )‘(\\d\\d)$`);
const STARTS_ELISION = new RegExp(`^(${ELIDED})\\b`);
const LETTER = /[\p{L}\p{N}]/u;

/** A paragraph's outermost quotations that are closed, and the marks that are still open at its end. */
function pairMarks(text: string) {
  const closed: Span[] = [];
  const open: { mark: string; start: number }[] = [];
  for (const { 0: mark, index } of text.matchAll(/[“”‘’"']/g)) {
    const before = text.slice(Math.max(0, index - 2), index);
    const after = text.slice(index + 1, index + 9);
    const isApostrophe =
      "’'".includes(mark) && (LETTER.test(after[0] ?? "") || (/(s|in)$/.test(before) && /^ \p{Ll}/u.test(after)));
    const depth = isApostrophe ? -1 : open.findLastIndex((opener) => CLOSERS[opener.mark] === mark);
    const opens = mark === "'" ? /(^|[\s—])$/.test(before) && !STARTS_ELISION.test(after) : mark in CLOSERS;
    if (depth === 0) closed.push({ start: open[0]!.start, end: index + 1 });
    if (depth >= 0) open.length = depth;
    else if (opens) open.push({ mark, start: index });
  }
  return { closed, open };
}

/** The quotation marks that are still open at the end of a paragraph's text, outermost first. */
export const openQuotes = (text: string) => pairMarks(text).open.map(({ mark }) => mark);

/** The stretches of a paragraph that are in quotation marks, with the marks. One left open runs to the end. */
export function quotationsIn(paragraph: string): Span[] {
  const { closed, open } = pairMarks(paragraph);
  return open[0] ? [...closed, { start: open[0].start, end: paragraph.length }] : closed;
}

/** With single quotes, the " key gives the marks of speech: single ones, and double ones inside those. */
function quoteFor(before: string, key: string, style: QuoteStyle): string {
  const open = openQuotes(before);
  const followsSpeech = key === '"' && style === "single";
  const opener = followsSpeech ? (open.at(-1) === "‘" ? "“" : "‘") : key === '"' ? "“" : "‘";
  const closes = followsSpeech ? open.at(-1) : open.find((mark) => mark === opener || mark === key);
  // After a dash, a quote breaks off the speech that is open, or else begins one.
  const opens = /(^|[\s([{“‘])$/.test(before.slice(-1)) || (/[—–…]$/.test(before) && !closes);
  return opens ? opener : CLOSERS[closes ?? opener]!;
}

/** Curls a key that is typed after `before`, and turns the mark of an elision that it completes. Null if neither applies. */
export function curlKey(before: string, key: string, style: QuoteStyle): Keystroke | null {
  const end = before.slice(-16);
  const elided = (key === "s" ? /‘\d0$/.exec(end) : LETTER.test(key) ? null : ELISION.exec(end))?.[0];
  if (elided) {
    const mended = `’${elided.slice(1)}`;
    const rest = curlKey(before.slice(0, -elided.length) + mended, key, style);
    return { erase: elided.length, text: mended + (rest?.text ?? key) };
  }
  return key === '"' || key === "'" ? { erase: 0, text: quoteFor(before, key, style) } : null;
}

/** A sentence or a paragraph with its straight marks curled, as if it were typed. Its length stays the same. */
export function curlQuotes(text: string, style: QuoteStyle = "double"): string {
  let typed = "";
  // The space completes a last word that may be an elision.
  for (const key of `${text} `) {
    const change = curlKey(typed, key, style) ?? { erase: 0, text: key };
    typed = typed.slice(0, typed.length - change.erase) + change.text;
  }
  return typed.slice(0, -1);
}

/** A text with straight marks only. In the single style, double marks become single too. */
export const straightQuotes = (text: string, style: QuoteStyle = "double") =>
  text.replace(/[“”"]/g, style === "single" ? "'" : '"').replace(/[‘’]/g, "'");
