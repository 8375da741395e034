/** Checks of weekdays, dates, years and hours against what was said of them before. */
import { type Clash, distanceOf, keyOf } from "./clash";
import { type Dial, DIALS, monthAndDayOf, type Position, shared, turned, valueOf, WEEKDAYS } from "./dials";
import { type Gap, joined, plus } from "./gap";
import type { Moment, Source, Stated } from "./moment";
import { dateInWords, positionInWords } from "./wording";

/** In sentences: how far each dial can be followed before time may have passed unsaid, and how far it is worth a look. */
const REACH: Record<Dial, { sure: number; most: number }> = {
  year: { sure: 100, most: 1000 },
  date: { sure: 150, most: 1000 },
  weekday: { sure: 100, most: 400 },
  hour: { sure: 12, most: 25 },
};
/** Further apart than this, the same words for a time tell of the same time again. */
const RETOLD = 15;
/** The years for which a date's weekday is the same in any English-speaking country, and no invented calendar is likely. */
const GREGORIAN = [1753, 2100] as const;

export interface Verdict {
  clashes: Clash[];
  /** How many dials bear the step out. */
  fits: number;
}

const opposite = (position: Position) => position.map((range) => plus(range, [183, 183]));

/** Holds what is stated against what an earlier moment and a gap lead one to expect. */
export function verdictOn(from: Moment, gap: Gap, stated: Stated, isSouthern: boolean): Verdict {
  const verdict: Verdict = { clashes: [], fits: 0 };
  for (const dial of DIALS) {
    const [old, own] = [from.readings[dial], stated[dial]];
    const since = old && joined(old.since, gap);
    const expected = since && turned(dial, old.position, since);
    if (!own || !expected) continue;
    const mayBeOpposite = isSouthern && old.isSeason !== own.isSeason;
    const distance = distanceOf(old.source, own.source);
    if (shared(dial, expected, mayBeOpposite ? [...own.position, ...opposite(own.position)] : own.position).length > 0)
      verdict.fits++;
    else if (distance <= (old.source.text === own.source.text ? RETOLD : REACH[dial].most) && since.days[1] < Infinity)
      verdict.clashes.push({
        key: keyOf(dial, old.source, own.source),
        message: `Counting from “${old.source.text}”, this should be ${positionInWords(dial, expected)}, but it says “${own.source.text}”.`,
        earlier: old.source,
        later: own.source,
        isSure: distance <= REACH[dial].sure && !since.isGuess && !own.since.isGuess,
      });
  }
  return verdict;
}

export const faultAt = (source: Source, fault: string, isSure: boolean): Clash => ({
  key: keyOf("date", source, source),
  message: `There is no “${source.text}”: ${fault}.`,
  earlier: source,
  later: source,
  isSure,
});

/** The weekday that the real calendar gives a whole date. */
export function weekdayOf(year: number, date: number): number | undefined {
  const { month, day } = monthAndDayOf(date);
  return GREGORIAN[0] <= year && year <= GREGORIAN[1] ? new Date(Date.UTC(year, month, day)).getUTCDay() : undefined;
}

/** A whole date that is given the wrong weekday. */
export function wrongWeekday({ year, date, weekday }: Stated): Clash[] {
  const [day, named] = [valueOf(date?.position), valueOf(weekday?.position)];
  if (!year || day === undefined || named === undefined || year.position[0]![1] - year.position[0]![0] > 1) return [];
  const whole = Math.floor(year.position[0]![0]);
  const real = weekdayOf(whole, day);
  if (real === undefined || real === named) return [];
  const message = `${dateInWords(day)} ${whole} was a ${WEEKDAYS[real]}, not a ${WEEKDAYS[named]}.`;
  // A story may keep a calendar of its own.
  return [
    {
      key: keyOf("weekday", date!.source, weekday!.source),
      message,
      earlier: date!.source,
      later: weekday!.source,
      isSure: false,
    },
  ];
}
