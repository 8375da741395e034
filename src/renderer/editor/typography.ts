import { curlKey, type Keystroke, type QuoteStyle } from "../../shared/quotes";

/** No rule acts on a letter or a digit, but for the s of the ’90s. */
export const isInert = (key: string) => /[a-rt-z\d]/i.test(key);

/** What typing a character after `before` should do instead, for quotes, dashes and ellipses. */
export function typeset(before: string, key: string, style: QuoteStyle): Keystroke | null {
  const curled = curlKey(before, key, style);
  if (curled) return curled;
  const end = before.slice(-3);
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
