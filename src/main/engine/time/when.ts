/** A scene's time in words: what its opening says, filled in with what follows from the scenes before. */
import { distinct } from "../../../shared/lists";
import type { Placing } from "../../../shared/timeline";
import { capitalised } from "../bible";
import { weekdayOf } from "./calendar";
import type { PlacedScene } from "./chronology";
import type { Wording } from "./cues";
import { type Dial, DIALS, valueOf, WEEKDAYS, wrapped } from "./dials";
import { middleOf } from "./gap";
import { positionAt, type Source } from "./moment";
import { dateInWords, monthOf } from "./wording";

/** A time speaks for its scene if it comes within this many sentences of the start, or this share of the whole. */
const EARLY = { sentences: 12, share: 0.4 };
/** In days. "A moment later" is no scene's time. */
const LEAST_STEP = 10 / 1440;

interface Part {
  text: string;
  source: Source;
  value?: number;
}

/** A time as it is said, without the words that tie it to its sentence. */
const bare = (text: string) =>
  text
    .replace(/^(?:(?:the|that|this) (?:very )?(?:same )?(?=\D)|to-?(?=night))/i, "")
    .replace(/^(one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)$/i, "$1 o’clock");

/** A dial in words, if the scene or the steps that lead to it leave it no doubt. */
function partOf({ scene, moment, opening }: PlacedScene, dial: Dial): Part | undefined {
  const early = opening.filter(({ cue }) => cue.sentence <= Math.max(EARLY.sentences, EARLY.share * scene.length));
  const stating = early.find(({ cue }) => cue.stamps.some(({ stamp }) => stamp[dial]))?.moment;
  const [reading, position] = [(stating ?? moment).readings[dial], positionAt(stating ?? moment, dial)];
  if (!reading || !position || (dial === "hour" && !stating)) return undefined;
  const { source } = reading;
  const [[least, most], value] = [position[0]!, valueOf(position)];
  if (dial === "weekday") return value === undefined ? undefined : { text: WEEKDAYS[wrapped(value, 7)]!, source };
  if (dial === "year" && most - least < 2.5) {
    const year = Math.floor(middleOf([least, most]));
    return most - least < 1.1 ? { text: String(year), source, value: year } : { text: `about ${year}`, source };
  }
  if (dial === "date" && value !== undefined) return { text: dateInWords(value), source, value };
  if (stating) return { text: bare(source.text), source };
  const isOneMonth = dial === "date" && position.length === 1 && most - least < 31 && monthOf(least) === monthOf(most);
  return isOneMonth ? { text: monthOf(least), source } : undefined;
}

/** The step with which a scene opens: "the next morning". */
function leadOf({ moment, opening: [first] }: PlacedScene): Wording | undefined {
  if (first?.moment !== moment) return undefined;
  const { step, dayNumber } = first.cue;
  const isSlight = step?.gap.hours && Math.abs(step.gap.likely) < LEAST_STEP;
  const isTelling = step && !isSlight && (step.from === "story" || (step.from === "speaker" && step.gap.likely < 0));
  return isTelling ? step.said : dayNumber?.said;
}

export function whenOf(placed: PlacedScene): Placing | null {
  const { scene } = placed;
  if (scene.given.when) return { text: scene.given.when, isOwn: true, evidence: [] };
  if (scene.mode === "dream") return null;
  const lead = leadOf(placed);
  if (lead?.isOutside) return { text: lead.text, isOwn: false, evidence: [] };
  const parts = DIALS.map((dial) => partOf(placed, dial));
  const [year, date, weekday, hour] = parts;
  if (
    parts.some((part) => part?.source.isOutside && part.source.scene === scene && part.text === bare(part.source.text))
  )
    return { text: placed.opening[0]!.cue.stamps[0]!.said.text, isOwn: false, evidence: [] };

  const real = year?.value !== undefined && date?.value !== undefined ? weekdayOf(year.value, date.value) : undefined;
  const calendar = [weekday?.text ?? WEEKDAYS[real ?? -1], date?.text, year?.text].filter(Boolean).join(" ");
  const joiner = /(next|following|previous|last|that|same)$/i.test(lead?.text ?? "") ? " " : ", ";
  const isInLead = hour && lead?.text.toLowerCase().includes(hour.text.toLowerCase());
  const clock = isInLead ? undefined : hour?.text.replace(/^\p{Lu}(?=\p{Ll})/u, (letter) => letter.toLowerCase());
  const text = [[lead?.text, calendar].filter(Boolean).join(joiner), clock].filter(Boolean).join(", ");
  const sources = [lead && { ...lead, scene }, ...parts.map((part) => part?.source)];
  const inProse = sources.flatMap((source) => (source && !source.isOutside ? source : []));
  const evidence = distinct(inProse, (one) => one.scene.first + one.sentence).map((one) =>
    one.scene.evidenceAt(one.sentence),
  );
  return text ? { text: capitalised(text.replace(/\s+/g, " ")), isOwn: false, evidence } : null;
}
