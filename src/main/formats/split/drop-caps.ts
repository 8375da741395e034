import { textOfRuns } from "../../../shared/runs";
import type { Paragraph } from "../paragraph";
import { dealRuns } from "../runs";
import type { Tally } from "../tally";

/** One capital, perhaps after an opening quotation mark. */
export const isInitial = (text: string) => /^["“‘'«„]?\p{Lu}$/u.test(text.trim());

const isWord = (initial: string) => /(^|\P{L})[AIO]$|\p{L}{2}$/u.test(initial);

function belongsTo(cap: Paragraph, next: Paragraph): boolean {
  const initial = cap.text.trim();
  if (cap.dropCap === "set") return initial.length <= 20;
  // A picture may only decorate a word that is whole without it.
  if (cap.dropCap) return !/^\W*\p{Lu}\p{Ll}/u.test(next.text) && /\p{L}/u.exec(next.text)?.[0] !== initial.at(-1);
  // Where the file does not say so, "I" or "V" may be a chapter's number.
  const isLarge = (cap.size ?? 0) >= 2 * (next.size ?? Infinity);
  const isLetter = isInitial(initial) && !cap.level && !cap.role && (isLarge || !/^[IVX]$/.test(initial));
  return isLetter && /^\p{Ll}/u.test(next.text.trimStart());
}

/** Joins each large first letter that stands as a paragraph of its own to its word. */
export function joinDropCaps(paragraphs: Paragraph[], tally: Tally): Paragraph[] {
  const joined: Paragraph[] = [];
  for (let at = 0; at < paragraphs.length; at++) {
    const cap = paragraphs[at]!;
    const next = paragraphs[at + 1];
    if (!next?.text || !belongsTo(cap, next)) {
      if (cap.dropCap === "drawn") tally.leaveOut("picture");
      else joined.push(cap);
      continue;
    }
    const initial = cap.text.trim();
    const deal = dealRuns(next.runs);
    const indent = next.text.length - next.text.trimStart().length;
    const space = deal(indent).length > 0 && isWord(initial) ? " " : "";
    const rest = deal(next.text.length - indent);
    const runs = [{ ...rest[0], text: initial + space }, ...rest];
    joined.push({ ...next, gap: cap.gap, newPage: cap.newPage || next.newPage, runs, text: textOfRuns(runs) });
    at++;
  }
  return joined;
}
