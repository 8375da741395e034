/** Dates, whole or in part: "Saturday, 14 June 2014", "late October", "Christmas Eve", "the 1950s". */
import { en } from "chrono-node";
import { dateOf, exactly, MONTHS, type Position, type Stamp, WEEKDAYS } from "../dials";
import type { Range } from "../gap";
import { anyOf, NUMBER, numberFrom, ORDINAL } from "./numbers";
import { type Meaning, type Rule, rule } from "./phrase";

const WEEKDAY = anyOf(WEEKDAYS);
const MONTH = anyOf(MONTHS);
const SHORT_MONTH = "(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\\b\\.?";
const YEAR = "[12]\\d{3}(?![\\d,.:]\\d)";
const DAY = `(?:${ORDINAL}|\\d{1,2}(?![:.]\\d))`;

/** By the weather or by the sun, whichever is the wider. */
const SEASONS: Record<string, Range> = {
  spring: [dateOf(1, 20), dateOf(5, 20)],
  summer: [dateOf(4, 15), dateOf(8, 25)],
  autumn: [dateOf(8, 1), dateOf(11, 15)],
  fall: [dateOf(8, 1), dateOf(11, 15)],
  winter: [dateOf(10, 1), 366 + dateOf(2, 25)],
};
const SEASON = anyOf(Object.keys(SEASONS));

const on = (month: number, day: number, last = day): Stamp => ({ date: [[dateOf(month, day), dateOf(month, last)]] });

const FEASTS: Record<string, Stamp> = {
  "christmas eve": on(11, 24),
  "christmas day": on(11, 25),
  christmas: on(11, 20, 31),
  "boxing day": on(11, 26),
  "new year's eve": on(11, 31),
  "new year's day": on(0, 1),
  "twelfth night": on(0, 5, 6),
  "valentine's day": on(1, 14),
  easter: on(2, 20, 58),
  "may day": on(4, 1),
  "midsummer's eve": on(5, 20, 23),
  "midsummer eve": on(5, 20, 23),
  "independence day": on(6, 4),
  michaelmas: on(8, 29),
  halloween: on(9, 31),
  "hallowe'en": on(9, 31),
  "bonfire night": on(10, 5),
  // It falls in October in Canada.
  thanksgiving: on(9, 8, 59),
};

/** It captures nothing: a part of the week or the year that can follow "next" or "last". */
export const RECURRING = `(?:${WEEKDAY}|${MONTH}|${SEASON}|Christmas|Easter)`;

const isCapitalised = (text = "") => /^\p{Lu}/u.test(text);
const indexIn = (names: string[], name = "") =>
  names.findIndex((one) => one.toLowerCase().startsWith(name.toLowerCase().slice(0, 3)));

const wholeYear = (year: number, last = year): Position => [[year, last + 0.999]];

function dated(day: number, month: number, year?: number): Meaning | undefined {
  const days = new Date(Date.UTC(year ?? 2000, month + 1, 0)).getUTCDate();
  if (day < 1 || day > 31) return undefined;
  const name = month === 1 && year ? `February ${year}` : MONTHS[month];
  const fault = day > days ? `${name} has no more than ${days} days` : undefined;
  return { stamp: { ...on(month, Math.min(day, days)), ...(year && { year: wholeYear(year) }) }, fault };
}

function spelledDate(day = "", month = "", year?: string): Meaning | undefined {
  return isCapitalised(month) ? dated(numberFrom(day), indexIn(MONTHS, month), Number(year) || undefined) : undefined;
}

/** 3/4/2014 is one day in Britain and another in America, so it says only what the two readings share. */
function numericDate(text: string): Meaning | undefined {
  const [british, american] = [en.GB, en.casual].map((parser) => parser.parse(text)[0]?.start);
  const found = british ?? american;
  if (!found) return undefined;
  const isPlain = !british || !american || british.get("day") === american.get("day");
  const year = found.get("year")!;
  return isPlain ? dated(found.get("day")!, found.get("month")! - 1, year) : { stamp: { year: wholeYear(year) } };
}

/** "Early" and "the end of" keep to their half of a month or a season. */
function partOf([first, last]: Range, part = ""): Position {
  const half = Math.round((last - first) / 2);
  const start = /early|beginning|start/i.test(part) ? 0 : /late|end/i.test(part) ? last - first - half : half >> 1;
  return [part ? [first + start, first + start + half] : [first, last]];
}

const PART = "(early |late |mid-?|high |the (?:beginning|start|middle|end|depths?|height) of (?:the )?)?";

export const WHOLE_DATES: Rule[] = [
  rule(`((?:the )?${DAY})(?: day)?(?: of)? (${MONTH}|${SHORT_MONTH})(?:,? (${YEAR}))?`, ([day, month, year]) =>
    spelledDate(day, month, year),
  ),
  rule(
    `(${MONTH}|${SHORT_MONTH}),? (?:the )?(${DAY})(?:,? (${YEAR}))?(?! (?:time|week|year|day)s?\\b)`,
    ([month, day, year]) => spelledDate(day, month, year),
  ),
  rule(`(${YEAR}-\\d\\d-\\d\\d|\\d\\d?[/.-]\\d\\d?[/.-]${YEAR})`, ([text]) => numericDate(text!)),
];

export const PARTS_OF_DATES: Rule[] = [
  rule(`(${anyOf(Object.keys(FEASTS))})`, ([name]) =>
    isCapitalised(name) ? { stamp: FEASTS[name!.toLowerCase()] } : undefined,
  ),
  rule(`the (${ORDINAL})(?=[,.;:!?"—]|$| (?:s?he|I|we|they|the|an?|at|in)\\b)`, ([day], before) => {
    const isDay = new RegExp(`(${WEEKDAY},?|\\bon) $`, "i").test(before) && numberFrom(day!) <= 31;
    return isDay
      ? { stamp: { date: MONTHS.flatMap((_, month) => exactly(dateOf(month, numberFrom(day!)))) } }
      : undefined;
  }),
  rule(`(${WEEKDAY})`, ([name]) => ({ stamp: { weekday: exactly(indexIn(WEEKDAYS, name)) } })),
  rule(`${PART}(${MONTH})`, ([part, name]) => {
    const month = indexIn(MONTHS, name);
    return isCapitalised(name)
      ? { stamp: { date: partOf([dateOf(month, 1), dateOf(month + 1, 0)], part) } }
      : undefined;
  }),
  rule(`${PART}(${SEASON})(?:time)?`, ([part, name]) => ({
    stamp: { date: partOf(SEASONS[name!.toLowerCase()]!, part) },
    isSeason: true,
  })),
  rule(`(?:the )?(?:early |late |mid-)?([12]\\d\\d0)'?s`, ([year]) => ({
    stamp: { year: wholeYear(Number(year), Number(year) + 9) },
  })),
  rule(
    `(seventeen|eighteen|nineteen|twenty)[ -](?:(?:hundred and|oh|o')[ -]?)?(${NUMBER})`,
    ([century = "", rest = ""], before) => {
      const isYear =
        /\b(in|of|by|since|was|year) $/i.test(before) && (numberFrom(rest) >= 10 || !/twenty/i.test(century));
      return isYear ? { stamp: { year: wholeYear(100 * numberFrom(century) + numberFrom(rest)) } } : undefined;
    },
  ),
  rule(`(?:the year )?(${YEAR})(?! hours)`, ([year]) => ({ stamp: { year: wholeYear(Number(year)) } })),
];
