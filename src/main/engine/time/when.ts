/** A scene's time in words: what its opening says, filled in with what follows from the scenes before. */
import { distinct } from "../../../shared/lists";
import type { Placing } from "../../../shared/timeline";
import { weekdayOf } from "./calendar";
import type { PlacedScene } from "./chronology";
import { type Dial, valueOf, WEEKDAYS, wrapped } from "./dials";
import { middleOf } from "./gap";
import { positionAt, type Source } from "./moment";
import { capitalised, dateInWords, monthOf } from "./wording";

interface Part {
  text: string;
  source: Source;
  value?: number;
}

/** A dial in words, if the scene or the steps that lead to it leave it no doubt. */
function partOf({ scene, moment, opening }: PlacedScene, dial: Dial): Part | undefined {
  const stating = opening.find((one) => one.moment.readings[dial]?.source.scene === scene);
  const [reading, position] = [(stating?.moment ?? moment).readings[dial], positionAt(stating?.moment ?? moment, dial)];
  if (!reading || !position || (dial === "hour" && !stating)) return undefined;
  const { source } = reading;
  const [[least, most], value] = [position[0]!, valueOf(position)];
  if (dial === "weekday") return value === undefined ? undefined : { text: WEEKDAYS[wrapped(value, 7)]!, source };
  if (dial === "year" && most - least < 2.5) {
    const year = Math.floor(middleOf([least, most]));
    const isExact = Math.floor(least) === Math.floor(most) || most - least < 1.1;
    return { text: isExact ? String(year) : `about ${year}`, source, value: isExact ? year : undefined };
  }
  if (dial === "date" && value !== undefined) return { text: dateInWords(value), source, value };
  if (stating) return { text: source.text.replace(/^(the|that|this) (same )?(?=\D)/i, ""), source };
  return dial === "date" && monthOf(least) === monthOf(most) && position.length === 1
    ? { text: monthOf(least), source }
    : undefined;
}

export function whenOf(placed: PlacedScene): Placing | null {
  const { scene, opening } = placed;
  if (scene.given.when) return { text: scene.given.when, isOwn: true, evidence: [] };
  if (scene.mode === "dream") return null;
  const [year, date, weekday, hour] = (["year", "date", "weekday", "hour"] as const).map((dial) =>
    partOf(placed, dial),
  );
  const first = opening[0]?.cue;
  const step = first?.step && placed.moment === opening[0]!.moment ? first.step : undefined;
  const lead = step?.from === "occasion" ? undefined : (step?.said ?? first?.dayNumber?.said);
  if (lead?.isOutside) return { text: lead.text, isOwn: false, evidence: [] };

  const isSaid = (part: Part | undefined) =>
    part?.source.scene === scene && part.source.sentence === lead?.sentence && part.source.word === lead.word;
  const real = year?.value !== undefined && date?.value !== undefined ? weekdayOf(year.value, date.value) : undefined;
  const day = weekday?.text ?? (real === undefined ? undefined : WEEKDAYS[real]);
  const calendar = [day, date?.text, year?.text].filter(Boolean).join(" ");
  const opener =
    lead && /(next|following|previous|last|that|same)$/i.test(lead.text)
      ? `${lead.text} ${calendar}`
      : [lead?.text, calendar].filter(Boolean).join(", ");
  const clock = hour && !isSaid(hour) && !hour.source.isOutside ? hour.text : undefined;
  const text = [opener, clock].filter(Boolean).join(", ").replace(/\s+/g, " ");
  const sources = [lead && { ...lead, scene }, ...[year, date, weekday, hour].map((part) => part?.source)].flatMap(
    (one) => (one && !one.isOutside ? one : []),
  );
  const evidence = distinct(sources, (one) => one.scene.first + one.sentence).map((one) =>
    one.scene.evidenceAt(one.sentence),
  );
  return text ? { text: capitalised(text), isOwn: false, evidence } : null;
}
