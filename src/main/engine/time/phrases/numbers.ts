/** Numbers as prose writes them. The patterns are parts of larger ones, and capture nothing. */
import { IRREGULAR_ORDINALS, TENS, UNITS } from "../../book";

export const anyOf = (words: string[]) => `(?:${[...words].sort((a, b) => b.length - a.length).join("|")})`;

const DIGIT = anyOf(UNITS.slice(1, 10));
const TEN = anyOf(TENS);
const UNDER_A_HUNDRED = `(?:${DIGIT}[ -]and[ -]${TEN}|${TEN}(?:[ -]${DIGIT}\\b)?|${anyOf(UNITS.slice(1))})`;
const SMALL_ORDINAL = anyOf([...IRREGULAR_ORDINALS.keys(), ...UNITS.slice(4).map((unit) => `${unit}th`)]);

export const NUMBER = `(?:(?:a|${DIGIT}) hundred(?: and ${UNDER_A_HUNDRED})?|${UNDER_A_HUNDRED}|\\d{1,3})\\b`;
export const ORDINAL = `(?:(?:${TEN}[ -])?${SMALL_ORDINAL}|${anyOf(TENS.map((ten) => ten.replace(/y$/, "ieth")))}|hundredth|\\d{1,3}(?:st|nd|rd|th))\\b`;

/** The value of what either pattern matches. */
export function numberFrom(text: string): number {
  let total = 0;
  for (const word of text.toLowerCase().split(/[ -]/)) {
    const cardinal = IRREGULAR_ORDINALS.get(word) ?? word.replace(/ieth$/, "y").replace(/th$/, "");
    if (/^\d/.test(word)) total += parseInt(word);
    else if (cardinal === "hundred") total = 100 * (total || 1);
    else total += TENS.includes(cardinal) ? 20 + 10 * TENS.indexOf(cardinal) : Math.max(0, UNITS.indexOf(cardinal));
  }
  return total;
}
