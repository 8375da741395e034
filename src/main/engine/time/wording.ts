/** Times and lengths of time in plain words. */
import { type Dial, monthAndDayOf, MONTHS, type Position, valueOf, WEEKDAYS, wrapped } from "./dials";
import { type Gap, middleOf, type Range, YEAR } from "./gap";

const either = (words: string[]) => new Intl.ListFormat("en", { type: "disjunction" }).format(new Set(words));

export function dateInWords(date: number): string {
  const { month, day } = monthAndDayOf(date);
  return `${day} ${MONTHS[month]}`;
}

export const monthOf = (date: number) => MONTHS[monthAndDayOf(date).month]!;

function hourInWords(hour: number, withHalf: boolean): string {
  const minutes = wrapped(Math.round(hour * 12) * 5, 24 * 60);
  const clock = `${Math.floor(minutes / 60) % 12 || 12}:${String(minutes % 60).padStart(2, "0")}`;
  return withHalf ? `${clock} ${minutes < 720 ? "am" : "pm"}` : clock;
}

/** To follow "should be": "a Tuesday", "in July", "about 9:00 pm". */
export function positionInWords(dial: Dial, position: Position): string {
  const [least, most] = position[0]!;
  const value = valueOf(position);
  if (dial === "year")
    return most === Infinity
      ? `${Math.floor(least)} or later`
      : least === -Infinity
        ? `${Math.floor(most)} or earlier`
        : `about ${Math.floor(middleOf([least, most]))}`;
  if (dial === "hour") {
    const isWide = most - least > 3;
    return isWide
      ? `between ${hourInWords(least, true)} and ${hourInWords(most, true)}`
      : `about ${hourInWords(middleOf([least, most]), position.length === 1)}`;
  }
  if (dial === "weekday")
    return `a ${either(Array.from({ length: most - least + 1 }, (_, day) => WEEKDAYS[wrapped(least + day, 7)]!))}`;
  if (position.length > 2) return `about day ${monthAndDayOf(least).day} of the month`;
  if (value !== undefined) return dateInWords(value);
  return most - least > 45
    ? `between ${monthOf(least)} and ${monthOf(most)}`
    : `in ${either([monthOf(least), monthOf(most)])}`;
}

const UNITS = [
  ["year", YEAR, 1.5],
  ["month", YEAR / 12, 2],
  ["week", 7, 3],
  ["day", 1, 1],
  ["hour", 1 / 24, 1],
  ["minute", 1 / 1440, 0],
] as const;

/** "3 days", in the largest unit that is not too coarse for it. */
export function lengthInWords(days: number): string {
  const [unit, size] = UNITS.find(([, size, least]) => Math.abs(days) >= size * least * 0.95)!;
  const count = Math.round(Math.abs(days) / size);
  return `${count} ${unit}${count === 1 ? "" : "s"}`;
}

export function gapInWords({ days, hours, likely }: Gap): string {
  const range: Range = hours ? [hours[0] / 24, hours[1] / 24] : days;
  if (range[1] === Infinity) return `at least ${lengthInWords(range[0])}`;
  return `about ${lengthInWords(Number.isFinite(range[0]) ? middleOf(range) : likely)}`;
}
