/** Stretches of time that are known only between bounds. */

/** Both ends are included, and either may be infinite. */
export type Range = readonly [least: number, most: number];

export const YEAR = 365.25;

export const plus = (a: Range, b: Range): Range => [a[0] + b[0], a[1] + b[1]];
export const negated = ([least, most]: Range): Range => [-most, -least];
export const scaled = ([least, most]: Range, by: number): Range => [least * by, most * by];
export const around = (value: number, slack: number): Range => [value - slack, value + slack];
export const middleOf = ([least, most]: Range) => (least + most) / 2;
export const overlaps = (a: Range, b: Range) => a[0] <= b[1] && b[0] <= a[1];
export const common = (a: Range, b: Range): Range => [Math.max(a[0], b[0]), Math.min(a[1], b[1])];

/** From one moment of a story to another. It is negative where the second comes first. */
export interface Gap {
  /** How many days the calendar turns. */
  days: Range;
  /** How long it is by the clock, where that can be followed. */
  hours: Range | undefined;
  /** The best single estimate, in days. */
  likely: number;
  /** The bounds rest on a guess at what the text means. */
  isGuess: boolean;
}

export function inDays(days: Range, likely = middleOf(days)): Gap {
  return { days, hours: undefined, likely, isGuess: false };
}

/** Less than this many hours is taken to stay within the day, unless the clock says otherwise. */
const WITHIN_A_DAY = 3;

export function inHours(hours: Range, likely = middleOf(hours)): Gap {
  const turns = (bound: number) => (Math.abs(bound) < WITHIN_A_DAY ? 0 : bound / 24);
  const days: Range = [Math.floor(turns(hours[0])), Math.ceil(turns(hours[1]))];
  return { days, hours, likely: likely / 24, isGuess: false };
}

export const AT_ONCE = inHours([0, 0]);
export const SOME_TIME_LATER = inDays([0, Infinity], 0.25);
export const ANY_TIME = inDays([-Infinity, Infinity], 0);

export const guessed = (gap: Gap): Gap => ({ ...gap, isGuess: true });

export const joined = (a: Gap, b: Gap): Gap => ({
  days: plus(a.days, b.days),
  hours: a.hours && b.hours && plus(a.hours, b.hours),
  likely: a.likely + b.likely,
  isGuess: a.isGuess || b.isGuess,
});

export const reversed = ({ days, hours, likely, isGuess }: Gap): Gap => ({
  days: negated(days),
  hours: hours && negated(hours),
  likely: -likely,
  isGuess,
});

/** Anything from no time at all up to a gap. */
export const upTo = (gap: Gap): Gap => ({ ...gap, days: [0, gap.days[1]], hours: gap.hours && [0, gap.hours[1]] });

/** Whether two gaps can be the same one. */
export const agree = (a: Gap, b: Gap) => (a.hours && b.hours ? overlaps(a.hours, b.hours) : overlaps(a.days, b.days));
