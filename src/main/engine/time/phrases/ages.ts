/** Counts of years that belong to someone or something: "nine years old", "her fortieth birthday", "their silver wedding". */
import type { Range } from "../gap";
import { NUMBER, numberFrom, ORDINAL } from "./numbers";
import { type Rule, rule } from "./phrase";

const JUBILEES: Record<string, number> = { silver: 25, ruby: 40, golden: 50, diamond: 60 };
const PARTS: Record<string, Range> = { early: [0, 5], mid: [3, 8], late: [5, 10] };

/** An age in years, with the words that stand before it: "about forty" is loose, and "over forty" has no end. */
export function ageFrom(years: number, before: string): Range {
  if (/\b(over|past|than|least) $/i.test(before)) return /less than $/i.test(before) ? [0, years] : [years, 2 * years];
  if (/\b(under|yet) $/i.test(before)) return [0.6 * years, years];
  const isRough = /\b(about|nearly|almost|some|perhaps|maybe|around|or|to|near|quite|going on) $/i.test(before);
  const slack = isRough ? Math.max(1, years / 8) : 0;
  return [years - slack, years + 0.999 + slack];
}

export const AGES: Rule[] = [
  rule(`(${NUMBER})[ -]years?[ -](?:old|of age)`, ([years], before) => ({ age: ageFrom(numberFrom(years!), before) })),
  rule(`(${NUMBER})[ -](month|week)s?[ -]old`, ([count, unit]) => {
    const inAYear = /month/i.test(unit!) ? 12 : 52;
    return { age: [(numberFrom(count!) - 0.5) / inAYear, (numberFrom(count!) + 1) / inAYear] };
  }),
  rule(`(?:aged|(?:the )?age(?: of)?) (${NUMBER})(?! (?:month|week|day))`, ([years]) => ({
    age: ageFrom(numberFrom(years!), ""),
  })),
  rule(`(${ORDINAL}) birthday`, ([ordinal]) => ({ age: [numberFrom(ordinal!) - 0.1, numberFrom(ordinal!) + 0.1] })),
  rule(`(?<=\\b(?:in|turned|reached) (?:his|her|my) )(${ORDINAL}) year`, ([ordinal]) =>
    numberFrom(ordinal!) > 12 ? { age: [numberFrom(ordinal!) - 1, numberFrom(ordinal!) + 1] } : undefined,
  ),
  rule(
    "(?<=\\bin (?:his|her|my|your) )(?:(early|mid|late)[ -])?(twent|thirt|fort|fift|sixt|sevent|eight|ninet)ies",
    ([part = "", stem]) => {
      const [first, last] = PARTS[part.toLowerCase()] ?? [0, 10];
      return { age: [numberFrom(`${stem}y`) + first, numberFrom(`${stem}y`) + last] };
    },
  ),
  rule(
    `(${NUMBER}|a) years? (?:(older|younger)|(?:his|her|my|\\w+'s) (senior|junior|elder))`,
    ([years, way, rank]) => ({
      olderBy: (numberFrom(years!) || 1) * (/younger|junior/i.test(way ?? rank!) ? -1 : 1),
    }),
  ),
  rule(
    `(${ORDINAL}) (?:wedding )?anniversary|(silver|ruby|golden|diamond) (?:wedding|anniversary)`,
    ([ordinal, metal]) => ({
      anniversary: ordinal ? numberFrom(ordinal) : JUBILEES[metal!.toLowerCase()],
    }),
  ),
];
