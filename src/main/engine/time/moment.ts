/** A point in story time. Each follows from another, so a book's moments make a tree, and its flashbacks are branches. */
import type { Scene } from "../book";
import type { Cue, Wording } from "./cues";
import { type Dial, DIALS, forward, type Position, shared, turned, valueOf } from "./dials";
import {
  ANY_TIME,
  AT_ONCE,
  type Gap,
  inDays,
  inHours,
  joined,
  middleOf,
  negated,
  plus,
  type Range,
  reversed,
  scaled,
  YEAR,
} from "./gap";

/** Some words, with their scene. */
export interface Source extends Wording {
  scene: Scene;
}

/** What was last said of one dial, and how long ago that is by now. */
export interface Reading {
  position: Position;
  source: Source;
  isSeason: boolean;
  since: Gap;
}

export interface Moment {
  parent: Moment | undefined;
  depth: number;
  /** From its parent. */
  gap: Gap;
  /** The best estimate of its day, counted from the book's first. */
  day: number;
  readings: Partial<Record<Dial, Reading>>;
}

export type Stated = Moment["readings"];

export const FIRST_MOMENT: Moment = { parent: undefined, depth: 0, gap: AT_ONCE, day: 0, readings: {} };

export function after(parent: Moment, gap: Gap, stated: Stated = {}): Moment {
  const readings: Stated = {};
  for (const dial of DIALS) {
    const old = parent.readings[dial];
    readings[dial] = stated[dial] ?? (old && { ...old, since: joined(old.since, gap) });
  }
  return { parent, depth: parent.depth + 1, gap, day: parent.day + gap.likely, readings };
}

/** Where a dial stands by now, if that can be told. */
export function positionAt({ readings }: Moment, dial: Dial): Position | undefined {
  const reading = readings[dial];
  return reading && turned(dial, reading.position, reading.since);
}

/** What a cue says of each dial. Where it says two things that cannot both hold, it is not about one time, and says nothing. */
export function statedBy({ stamps, isDoubted = false }: Cue, scene: Scene): Stated {
  const stated: Stated = {};
  for (const dial of DIALS) {
    const all = stamps.filter(({ stamp }) => stamp[dial]);
    const exact = all.some(({ isSeason }) => !isSeason) ? all.filter(({ isSeason }) => !isSeason) : all;
    if (exact.length === 0) continue;
    const position = exact.map(({ stamp }) => stamp[dial]!).reduce((one, other) => shared(dial, one, other));
    const width = ({ stamp }: (typeof all)[number]) => stamp[dial]![0]![1] - stamp[dial]![0]![0];
    const { said, isSeason = false } = exact.reduce((one, other) => (width(other) < width(one) ? other : one));
    const since = { ...AT_ONCE, isGuess: isDoubted };
    if (position.length > 0) stated[dial] = { position, source: { ...said, scene }, isSeason, since };
  }
  const [year, date] = [stated.year?.position[0], stated.date?.position];
  if (year && year[1] - year[0] < 1 && date?.length === 1 && !stated.date!.isSeason)
    stated.year!.position = [plus(scaled(date[0]!, 1 / 366), [year[0], year[0] + 0.002])];
  return stated;
}

/** The gap between two moments' years, where both are known. */
export function yearsBetween(one: Moment, other: Moment): Gap | undefined {
  const [from, to] = [positionAt(one, "year")?.[0], positionAt(other, "year")?.[0]];
  if (!from || !to) return undefined;
  const gap = inDays(scaled(plus(to, negated(from)), YEAR), other.day - one.day);
  return { ...gap, isGuess: one.readings.year!.since.isGuess || other.readings.year!.since.isGuess };
}

/** The gap between two moments, by the steps that lead from one to the other. */
export function stepsBetween(one: Moment, other: Moment): Gap {
  let gap = AT_ONCE;
  while (one !== other) {
    if (one.depth > other.depth) [gap, one] = [joined(gap, reversed(one.gap)), one.parent!];
    else [gap, other] = [joined(gap, other.gap), other.parent!];
  }
  return gap;
}

/** What is left of a stretch from an earlier reading, once the time since that reading is taken off. */
const rest = (whole: Range, spent: Range): Range => [
  Math.max(0, whole[0] - spent[1]),
  spent[1] === Infinity ? Infinity : whole[1] - spent[0],
];

function untilYear(old: Reading, [year]: Position): Gap {
  const whole = scaled(plus(year!, negated(old.position[0]!)), YEAR);
  const [least, most] = plus(whole, negated(old.since.days));
  const likely = middleOf(whole) - old.since.likely;
  return most < 0
    ? inDays([least, most], likely)
    : inDays(
        [Math.max(0, least), most],
        whole[0] <= old.since.likely && old.since.likely <= whole[1] ? 0 : Math.max(0, likely),
      );
}

function untilHour(old: Reading | undefined, position: Position): Gap {
  const latest = (one: Position, end: 0 | 1) =>
    Math.max(...one.map((range) => (range[1] < 4.5 ? range[end] + 24 : range[end])));
  const spent = old?.since.hours;
  if (!old || !spent) return inDays([0, latest(position, 1) > 12 && latest(position, 0) < 24 ? 0 : 1], 0);
  const whole = forward("hour", old.position, position, spent[0]);
  const hours = rest(whole, spent);
  const isSameDay = latest(position, 1) >= latest(old.position, 0) && latest(position, 0) < 24;
  return { ...inHours(hours, Math.max(0, middleOf(whole) - spent[0])), days: [0, isSameDay ? 0 : 1] };
}

/** How far the story must go on for a time to come that is given with no step: from Monday, "on Thursday" is three days. */
export function until({ readings }: Moment, stated: Stated): Gap {
  const dial =
    DIALS.find((one) => stated[one] && (readings[one] || one === "year")) ?? DIALS.find((one) => stated[one]);
  if (!dial) return AT_ONCE;
  const [old, { position }] = [readings[dial], stated[dial]!];
  if (dial === "hour" && !stated.date && !stated.weekday) return untilHour(old, position);
  if (dial === "year") return old ? untilYear(old, position) : ANY_TIME;
  if (!old || dial === "hour" || !Number.isFinite(old.since.days[0])) return inDays([0, stated.date ? 366 : 7], 0);
  const whole = forward(dial, old.position, position, old.since.days[0]);
  const days = rest(whole, old.since.days);
  const isSameDay = days[1] === 0 && valueOf(position) !== undefined && stated.hour && readings.hour;
  if (isSameDay) return { ...untilHour(readings.hour, stated.hour!.position), days };
  return inDays(days, Math.max(0, whole[0] - old.since.likely));
}
