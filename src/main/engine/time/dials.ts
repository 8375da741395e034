/** The four things that a story can say of a moment, each without the others: its year, date, weekday and hour. */
import { common, type Gap, overlaps, plus, type Range, scaled, YEAR } from "./gap";

/** The coarsest first. */
export const DIALS = ["year", "date", "weekday", "hour"] as const;
export type Dial = (typeof DIALS)[number];

/** Years have fractions. Dates count from 0 through a leap year, and weekdays from Sunday. */
export const PERIODS: Record<Dial, number> = { year: Infinity, date: 366, weekday: 7, hour: 24 };

/** Where a dial may stand: "at eight" is two ranges. A range may run on past the period, as winter does. */
export type Position = Range[];
export type Stamp = Partial<Record<Dial, Position>>;

export const WEEKDAYS = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
export const MONTHS = "January February March April May June July August September October November December".split(
  " ",
);

const LEAP_YEAR = 2000;
const DAY_MS = 86_400_000;

/** @param month From 0. */
export const dateOf = (month: number, day: number) =>
  (Date.UTC(LEAP_YEAR, month, day) - Date.UTC(LEAP_YEAR, 0, 1)) / DAY_MS;

export function monthAndDayOf(date: number): { month: number; day: number } {
  const found = new Date(Date.UTC(LEAP_YEAR, 0, 1 + wrapped(date, PERIODS.date)));
  return { month: found.getUTCMonth(), day: found.getUTCDate() };
}

export const wrapped = (value: number, period: number) => ((value % period) + period) % period;

export const exactly = (value: number): Position => [[value, value]];

/** The one value of a position, if it has only one. */
export const valueOf = (position: Position | undefined) =>
  position?.length === 1 && position[0]![0] === position[0]![1] ? position[0]![0] : undefined;

const LEAP_DAY = dateOf(1, 29);

/** A count of days that passes the end of February may or may not have a 29th in it. */
function overLeapDay(from: Range, days: Range): Range {
  const passes = (a: number, b: number) =>
    Math.floor((a - LEAP_DAY) / PERIODS.date) !== Math.floor((b - LEAP_DAY) / PERIODS.date);
  const [least, most] = plus(from, days);
  return [
    least - Number(days[0] < 0 && passes(from[0], least - 1)),
    most + Number(days[1] > 0 && passes(from[1], most)),
  ];
}

/** Where a dial stands after a gap. Undefined if it could be anywhere. */
export function turned(dial: Dial, position: Position, { days, hours }: Gap): Position | undefined {
  const by = dial === "hour" ? hours : dial === "year" ? scaled(days, 1 / YEAR) : days;
  if (!by) return undefined;
  const moved = position.map((range) => (dial === "date" ? overLeapDay(range, by) : plus(range, by)));
  const isAnywhere = ([least, most]: Range) =>
    dial === "year" ? least === -Infinity && most === Infinity : most - least >= PERIODS[dial] - 1;
  return moved.some(isAnywhere) ? undefined : moved;
}

/** Where two positions both hold. Empty if they cannot. */
export function shared(dial: Dial, one: Position, other: Position): Position {
  const period = PERIODS[dial];
  return one.flatMap((range) =>
    other.flatMap((second) => {
      const nearest = Math.round((range[0] - second[0]) / period);
      const turns = dial === "year" ? [0] : [nearest - 1, nearest, nearest + 1].map((count) => count * period);
      const copies = turns.map((by) => plus(second, [by, by]));
      return copies.filter((copy) => overlaps(range, copy)).map((copy) => common(range, copy));
    }),
  );
}

/** The shortest way forward from one position to another that can be `least` or more. Not for years. */
export function forward(dial: Dial, from: Position, to: Position, least: number): Range {
  const period = PERIODS[dial];
  const ways = from.flatMap((start) =>
    to.map((end): Range => {
      const by = period * Math.ceil((least - (end[1] - start[0])) / period);
      return [end[0] - start[1] + by, end[1] - start[0] + by];
    }),
  );
  return ways.reduce((shortest, way) => (way[0] < shortest[0] ? way : shortest));
}
