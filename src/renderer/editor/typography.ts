import type { ProjectSettings } from "../../shared/project";

export type QuoteStyle = ProjectSettings["quotes"];

export const CLOSERS: Record<string, string> = { "“": "”", "‘": "’", '"': '"', "'": "'" };

const ELIDED = "[Tt]is|[Tt]was|[Tt]were|[Tt]will|[Tt]would|em|til|cause|bout|n|\\d0s";
/** An opening quote that has turned out to be an apostrophe, as in ’tis, the ’90s and the class of ’69. */
const ELISION = new RegExp(`‘(${ELIDED})$|(?<=\\b(?:of|in|since|until) )‘(\\d\\d)$`);
const STARTS_ELISION = new RegExp(`^(${ELIDED})\\b`);
const LETTER = /[\p{L}\p{N}]/u;

/** The quotation marks that are still open at the end of a paragraph's text, outermost first. */
export function openQuotes(text: string): string[] {
  const open: string[] = [];
  for (const { 0: mark, index } of text.matchAll(/[“”‘’"']/g)) {
    const [before, after] = [text.slice(Math.max(0, index - 2), index), text.slice(index + 1, index + 9)];
    const isApostrophe =
      "’'".includes(mark) && (LETTER.test(after[0] ?? "") || (/(s|in)$/.test(before) && /^ \p{Ll}/u.test(after)));
    const closed = isApostrophe ? -1 : open.findLastIndex((opener) => CLOSERS[opener] === mark);
    const opens = mark === "'" ? /(^|[\s—])$/.test(before) && !STARTS_ELISION.test(after) : mark in CLOSERS;
    if (closed >= 0) open.length = closed;
    else if (opens) open.push(mark);
  }
  return open;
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

/** What typing a character after `before` should do instead: erase so many characters, and write `text`. */
export function typeset(before: string, key: string, style: QuoteStyle): { erase: number; text: string } | null {
  const end = before.slice(-16);
  const elided = (key === "s" ? /‘\d0$/.exec(end) : LETTER.test(key) ? null : ELISION.exec(end))?.[0];
  if (elided) {
    const mended = `’${elided.slice(1)}`;
    const rest = typeset(before.slice(0, -elided.length) + mended, key, style);
    return { erase: elided.length, text: mended + (rest?.text ?? key) };
  }
  if (key === '"' || key === "'") return { erase: 0, text: quoteFor(before, key, style) };
  if (key === "-" && /[-—]$/.test(end)) return { erase: 1, text: "—" };
  if (key === " " && /\S -$/.test(end)) return { erase: 1, text: "– " };
  if (key === "." && end.endsWith("..")) return { erase: 2, text: "…" };
  return null;
}

/** A model's sentence as it would come out if the writer typed it after `before`, whichever quotes it came with. */
export function retype(sentence: string, before: string, style: QuoteStyle): string {
  const isStraight = before.includes('"') && !/[“‘]/.test(before);
  const keys = sentence.replace(/[“”]/g, '"');
  if (isStraight) return keys;
  let typed = before;
  for (const key of keys) {
    const change = typed === before && !`"'`.includes(key) ? null : typeset(typed, key, style);
    typed = change ? typed.slice(0, typed.length - change.erase) + change.text : typed + key;
  }
  return typed.slice(before.length);
}
