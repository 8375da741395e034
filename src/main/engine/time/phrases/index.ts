/** The words of a text that speak of time. */
import { AGES } from "./ages";
import { PARTS_OF_DATES, WHOLE_DATES } from "./dates";
import { CLOCK_TIMES, PARTS_OF_DAYS } from "./hours";
import { LENGTH, lengthFrom } from "./lengths";
import { NUMBER, numberFrom } from "./numbers";
import { type Phrase, rule } from "./phrase";
import { COUNTED_STEPS, NAMED_STEPS } from "./steps";

export { ageFrom } from "./ages";
export { hourFrom } from "./hours";
export type { Phrase, Step } from "./phrase";

/** Where two want the same words, the earlier has them. */
const RULES = [
  ...AGES,
  ...WHOLE_DATES,
  ...CLOCK_TIMES,
  ...COUNTED_STEPS,
  ...NAMED_STEPS,
  rule(`(${LENGTH})`, ([text]) => ({ length: lengthFrom(text!) })),
  ...PARTS_OF_DATES,
  ...PARTS_OF_DAYS,
  rule(`^day (${NUMBER})`, ([number]) => ({ dayNumber: numberFrom(number!) })),
  rule(`(${NUMBER})(?![,.:]\\d)`, ([number]) => ({ figure: numberFrom(number!) })),
];

/** No rule looks further back than this many characters. */
const LOOK_BACK = 40;

/** Character for character, with the apostrophes, quotation marks, hyphens and spaces that the rules know. */
export const plainly = (text: string) =>
  text
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/[‐‑]/g, "-")
    .replace(/\s/g, " ");

export const wordsBefore = (text: string, start: number) => plainly(text.slice(Math.max(0, start - LOOK_BACK), start));

/** In order, and none within another. */
export function phrasesIn(text: string): Phrase[] {
  const plain = plainly(text);
  const taken = new Uint8Array(text.length);
  const phrases: Phrase[] = [];
  for (const { pattern, read } of RULES) {
    for (let match; (match = pattern.exec(plain));) {
      const start = match.index;
      const end = start + match[0].length;
      const meaning = !taken.subarray(start, end).includes(1) && read(match.slice(1), wordsBefore(text, start));
      if (!meaning) continue;
      taken.fill(1, start, end);
      phrases.push({ ...meaning, start, end, text: text.slice(start, end) });
    }
  }
  return phrases.sort((a, b) => a.start - b.start);
}
