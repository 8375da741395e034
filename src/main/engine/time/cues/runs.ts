/** Phrases that stand together say one thing: "Two days later, on Friday, 3 May". */
import { at } from "../../../../shared/lists";
import type { Span } from "../../../../shared/story";
import { turned } from "../dials";
import { YEAR } from "../gap";
import type { Phrase } from "../phrases";

export interface Run extends Span {
  phrases: Phrase[];
}

const JOINER =
  /^(?:[\s,:—–(-]|\b(?:on|in|at|of|the|an?|which was|being|now|just|early|late|about|that|as on every)\b)*$/i;

export function runsOf(text: string, phrases: Phrase[]): Run[] {
  const runs: Run[] = [];
  for (const phrase of phrases) {
    const last = runs.at(-1);
    const isPlain = (one: Phrase) => Boolean(one.stamp ?? (one.step && one.step.from !== "occasion"));
    const joins =
      last && isPlain(phrase) && isPlain(at(last.phrases, -1)) && JOINER.test(text.slice(last.end, phrase.start));
    if (joins) Object.assign(last, { end: phrase.end, phrases: [...last.phrases, phrase] });
    else runs.push({ start: phrase.start, end: phrase.end, phrases: [phrase] });
  }
  return runs;
}

export const countsYears = (phrases: Phrase[]) =>
  phrases.some(({ step, stamp }) => Math.abs(step?.gap.likely ?? 0) > 0.9 * YEAR || (stamp?.year && !stamp.date));

/** "Three days before Christmas" is a date, and no step. */
export function withFeasts(phrases: Phrase[]): Phrase[] {
  const merged: Phrase[] = [];
  for (const phrase of phrases) {
    const last = merged.at(-1);
    const from = last?.step?.from === "occasion" && phrase.start === last.end + 1 ? phrase.stamp?.date : undefined;
    const date = from && turned("date", from, last!.step!.gap);
    if (date)
      merged.splice(-1, 1, {
        start: last!.start,
        end: phrase.end,
        text: `${last!.text} ${phrase.text}`,
        stamp: { date },
      });
    else merged.push(phrase);
  }
  return merged;
}
