/** Times of day: "8:15", "a quarter to eleven", "just before dawn", "the sun was setting". */
import type { Position } from "../dials";
import { around, plus, type Range } from "../gap";
import { anyOf, NUMBER, numberFrom } from "./numbers";
import { type Meaning, type Rule, rule } from "./phrase";

const DAWN: Range = [3, 9];
const DUSK: Range = [15, 22.5];
const NIGHT: Range = [18, 30];

/** As wide as they are in any season. */
const PARTS: Record<string, Range> = {
  dawn: DAWN,
  daybreak: DAWN,
  sunrise: DAWN,
  "first light": DAWN,
  morning: [0, 12],
  forenoon: [8, 12],
  noon: [11.6, 12.6],
  midday: [11.5, 13.5],
  noonday: [11.5, 13.5],
  afternoon: [12, 19],
  dusk: DUSK,
  sunset: DUSK,
  sundown: DUSK,
  nightfall: DUSK,
  evening: [16, 24],
  night: NIGHT,
  moonlight: [16, 32],
  starlight: [16, 32],
  midnight: [23.6, 24.6],
};
const MEALS: Record<string, Range> = { breakfast: [4, 11.5], lunch: [11, 15], luncheon: [11, 15], supper: [16.5, 25] };

export const PART_OF_DAY = "(?:morning|afternoon|evening|night)";

export function partOfDay(name: string): Position | undefined {
  const range = PARTS[name.toLowerCase()];
  return range && [range];
}

/** A clock is allowed to be read this loosely, in hours. A whole hour is often a round figure. */
const SLACK = { whole: 0.15, minutes: 0.04 };

const HEDGE =
  "((?:(?:just|shortly|soon|a little|not long|well|long) )?(?:before|after|past|gone) |(?:about|around|nearly|almost|towards?|close (?:to|on|upon)|not yet) )?";

function hedged(position: Position, hedge = ""): Position {
  const reach = /just|shortly|soon|little|not long|gone|^past/i.test(hedge) ? 0.8 : 4;
  const isAfter = /after|past|gone/i.test(hedge);
  const by: Range = !hedge ? [0, 0] : /before|yet/i.test(hedge) ? [-reach, 0] : isAfter ? [0, reach] : [-0.6, 0.5];
  return position.map((range) => plus(range, by));
}

/** @param half "a" or "p", where it is known. */
function onTheClock(hour: number, minutes: number, half?: string): Position {
  const slack = minutes % 60 === 0 ? SLACK.whole : SLACK.minutes;
  const hours = half
    ? [(hour % 12) + (/p/i.test(half) ? 12 : 0)]
    : hour > 12 || hour === 0
      ? [hour]
      : [hour % 12, (hour % 12) + 12];
  return hours.map((one) => around(one + minutes / 60, slack));
}

/** A bare number as an hour, with the words that stand before it. */
export const hourFrom = (figure: number, before: string) =>
  hedged(onTheClock(figure, 0), new RegExp(`\\b${HEDGE}$`, "i").exec(before)?.[1]);

function clock(hedge: string | undefined, hour: string, minutes: number, half?: string): Meaning | undefined {
  const named = { noon: 12, midnight: 0 }[hour.toLowerCase()];
  const value = named ?? numberFrom(hour);
  if (value > (half ? 12 : 24) || Math.abs(minutes) >= 60) return undefined;
  const known = named === 12 ? "p" : /^0\d/.test(hour) ? "a" : half;
  return { stamp: { hour: hedged(onTheClock(value, minutes, known), hedge) } };
}

const HOUR = "(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|1[0-2]|[1-9])\\b";
const HALF = "(?: ?([ap])\\.?m\\b\\.?)";
const MINUTES: Record<string, number> = { quarter: 15, half: 30 };

export const CLOCK_TIMES: Rule[] = [
  rule(
    `${HEDGE}(?:a )?(quarter|half|five|ten|twenty(?:-five)?|${NUMBER}(?= minutes))(?: minutes)?[ -](past|after|to|before)[ -](${HOUR}|noon|midnight)(?: o'clock)?${HALF}?(?! (?:minute|hour|day|week|month|year)s)`,
    ([hedge, minutes = "", way = "", hour = "", half]) => {
      const count = MINUTES[minutes.toLowerCase()] ?? numberFrom(minutes);
      return clock(hedge, hour, /to|before/i.test(way) ? -count : count, half);
    },
  ),
  rule(`${HEDGE}(\\d\\d?)[:.](\\d\\d)(?::\\d\\d)?${HALF}?`, ([hedge, hour = "", minutes, half]) =>
    clock(hedge, hour, Number(minutes), half),
  ),
  rule(`${HEDGE}([0-2]\\d)([0-5]\\d) hours`, ([hedge, hour = "", minutes]) => clock(hedge, hour, Number(minutes))),
  rule(
    `${HEDGE}(${HOUR})[ -](fifteen|ten|(?:twenty|thirty|forty|fifty)(?:-five)?)${HALF}?`,
    ([hedge, hour = "", minutes = "", half]) => clock(hedge, hour, numberFrom(minutes), half),
  ),
  rule(
    `${HEDGE}(${HOUR})(?: o'clock|${HALF}|(?= (?:in the|that|this|the next|at) ${PART_OF_DAY}\\b))`,
    ([hedge, hour = "", half]) => clock(hedge, hour, 0, half),
  ),
];

export const PARTS_OF_DAYS: Rule[] = [
  rule(`${HEDGE}(?:early |late |mid-)?(${anyOf(Object.keys(PARTS))})`, ([hedge, name = ""], before) => {
    // The small hours are "morning" only after a clock's time.
    const isDaylight = /^morning$/i.test(name) && !/\bin the $/i.test(before);
    return { stamp: { hour: hedged(isDaylight ? [[4, 12]] : partOfDay(name)!, hedge) } };
  }),
  rule(`(?<=\\b(?:at|over|after|during) )(${anyOf(Object.keys(MEALS))})(?:[ -]?time)?`, ([name = ""], before) => ({
    stamp: { hour: hedged([MEALS[name.toLowerCase()]!], /after $/i.test(before) ? "just after" : "") },
  })),
  rule(
    "(?:as )?the sun (?:was |is )?(?:just )?(sets?|setting|went down|going down|sank|sinking|rose|rises|rising|came up|coming up)",
    ([verb = ""]) => ({
      stamp: { hour: [/^r|up$/i.test(verb) ? DAWN : DUSK] },
    }),
  ),
];
