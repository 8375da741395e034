/** Lengths of time, each with the slack that a reader allows it: "a week" is not always seven days. */
import { around, type Gap, inDays, inHours, type Range, scaled, YEAR } from "../gap";
import { anyOf, NUMBER, numberFrom } from "./numbers";

const HOURS: Record<string, number> = { second: 1 / 3600, moment: 1 / 60, instant: 1 / 3600, minute: 1 / 60, hour: 1 };
const DAYS: Record<string, number> = {
  day: 1,
  night: 1,
  morning: 1,
  evening: 1,
  week: 7,
  fortnight: 14,
  month: YEAR / 12,
  year: YEAR,
  summer: YEAR,
  winter: YEAR,
  decade: 10 * YEAR,
  century: 100 * YEAR,
};

/** How many of a unit each vague word stands for. The empty one is a bare plural: "years later". */
const VAGUE: Record<string, Range> = {
  "a couple of": [1.5, 4],
  "a few": [2, 7],
  several: [2, 10],
  some: [2, 15],
  many: [3, 80],
  "": [2, 80],
};
const FRACTIONS: Record<string, number> = { half: 0.5, quarter: 0.25, "three quarters": 0.75, "three-quarters": 0.75 };

const ROUGH = ["about", "nearly", "almost", "some", "roughly", "around", "perhaps", "maybe", "close to", "a good"];
const OVER = ["more than", "over", "at least", "upwards of"];
const UNDER = ["less than", "under", "not quite", "not"];
const HEDGE = anyOf([...ROUGH, ...OVER, ...UNDER, "exactly", "precisely", "barely", "only", "just"]);

const UNIT = `(?:${anyOf([...Object.keys(HOURS), ...Object.keys(DAYS)])}s?|centuries)`;
const COUNT = `(?:(?:a )?(?:half|(?:three[ -])?quarters?)(?: of)?(?: an?)?|(?:a )?dozen|${anyOf(Object.keys(VAGUE).filter(Boolean))}|${NUMBER}(?: (?:or|to) ${NUMBER}| and a half)?|an?)`;
const BARE = "(?:(?:second|moment|minute|hour|day|week|month|year|decade)s|centuries)";
const TAIL = `(?: and a half| or (?:so|two|more)| and ${NUMBER} (?:minute|day|month)s?)`;

/** It captures nothing. */
export const LENGTH = `(?:(?:${HEDGE} )?${COUNT}[ -](?:(?:more|long|full|whole|short) )?${UNIT}${TAIL}?|${BARE})\\b`;

const PARTS = new RegExp(`^(?:(${HEDGE}) (?=${COUNT}[ -]))?(?:(${COUNT})[ -])?(?:\\w+ )??(${UNIT})(${TAIL})?$`);

function countOf(text: string): Range {
  const fraction = /three.quarters|quarter|^(?:a )?half/.exec(text)?.[0].replace("a ", "");
  const [least = "", most = least] = text.split(/ or | to /);
  const value = (part: string) =>
    /^an?$/.test(part) ? 1 : part.endsWith("dozen") ? 12 : numberFrom(part) + (part.endsWith("a half") ? 0.5 : 0);
  return VAGUE[text] ?? (fraction ? around(FRACTIONS[fraction]!, 0) : [value(least), value(most)]);
}

/** By how much a plain count may be out, in its own unit. Round numbers are allowed more. */
function slackOf(count: number, unit: string): number {
  if (unit === "hour") return Math.min(0.5, count / 3);
  if (unit in HOURS) return 2 + count / 5;
  if (DAYS[unit] === 1) return count > 10 && count % 5 === 0 ? 1 : 0;
  if (unit === "week") return Math.min(2 * count, 4) / 7;
  if (unit === "month") return 0.6;
  return DAYS[unit] === YEAR ? Math.max(0.55, count % 5 === 0 ? count / 20 : 0) : 0.15;
}

function hedged([least, most]: Range, hedge: string, slack: number): Range {
  if (/^(exactly|precisely)$/.test(hedge)) return [least, most];
  if (OVER.includes(hedge)) return [least - slack, 1.6 * most + slack];
  if (UNDER.includes(hedge)) return [0.4 * least, most + slack];
  const share = ROUGH.includes(hedge) ? 0.2 : 0;
  return [Math.max(0, least - Math.max(slack, share * least)), most + Math.max(slack, share * most)];
}

/** The length of what `LENGTH` matches. */
export function lengthFrom(text: string): Gap {
  const [, hedge = "", counted = "", plural = "", tail = ""] = PARTS.exec(text.toLowerCase()) ?? [];
  const unit = plural.replace(/ies$/, "y").replace(/s$/, "");
  const [least, most] = countOf(counted);
  const rest = /^ and (?!a half)(.*)/.exec(tail)?.[1];
  const extra = rest ? lengthFrom(rest).likely / (DAYS[unit] ?? HOURS[unit]! / 24) : tail === " and a half" ? 0.5 : 0;
  const count: Range = [least + extra, most + extra + (tail.startsWith(" or") ? Math.max(1, most / 3) : 0)];
  const range = hedged(count, hedge, slackOf(count[0], unit));
  const likely = Math.min((count[0] + count[1]) / 2, 2 * count[0]);
  if (unit === "hour" && count[0] === count[1] && count[0] % 24 === 0) return inDays(around(count[0] / 24, 0));
  if (unit in HOURS) return inHours(scaled(range, HOURS[unit]!), likely * HOURS[unit]!);
  const [first, last] = scaled(range, DAYS[unit]!);
  return inDays([Math.round(first), Math.round(last)], likely * DAYS[unit]!);
}
