/** How much time passes on the way to a cue. */
import { type Cue, isTimed } from "./cues";
import { ANY_TIME, AT_ONCE, type Gap, guessed, inDays, inHours, joined, SOME_TIME_LATER, upTo, YEAR } from "./gap";
import { after, type Moment, positionAt, type Stated, until } from "./moment";

/** In hours: how much may pass unsaid with each sentence. */
const DRIFT = 0.07;
/** In sentences: how far on a time is still the one in hand. */
const IN_HAND = 3;

/** What may pass unsaid between two cues. */
function drift(last: Cue | undefined, { sentence }: Cue): Gap {
  const hours = DRIFT * Math.max(0, sentence - (last?.sentence ?? 0) - 1);
  const spent = last?.lasts ? { ...upTo(last.lasts.gap), likely: 0 } : AT_ONCE;
  return joined({ ...inHours([0, hours], 0), days: [0, 0] }, spent);
}

/** A step of hours may pass midnight, where the clock is known to stand near it. */
function acrossMidnight(gap: Gap, from: Moment): Gap {
  const clock = gap.hours && positionAt(from, "hour");
  const passes = clock?.some(([, most]) => most + gap.hours![1] >= 24);
  return passes ? { ...gap, days: [gap.days[0], Math.max(1, gap.days[1])] } : gap;
}

/** Whether a cue comes right after a step of years that had nothing else to tell. */
const isLeap = (last: Cue | undefined, { sentence }: Cue) =>
  last?.step !== undefined &&
  last.step.gap.likely > YEAR &&
  sentence - last.sentence <= 1 &&
  !last.claims.some(({ manner }) => manner === "counted");

/** The gap that a cue's step gives, or the step just before it: "Three days later he came. It was Friday." */
export function byStep(cue: Cue, last: Cue | undefined, origin: Moment, stated: Stated): Gap | undefined {
  const { step, sentence, paragraph, isRemark } = cue;
  if (!step) {
    const isNext = last?.step && last.paragraph === paragraph && sentence - last.sentence < IN_HAND;
    // "Twenty years went by. On his birthday" is then, or later.
    if (cue.lapse === ANY_TIME && !isTimed(cue) && isLeap(last, cue)) return inDays([0, Infinity], 0);
    return isNext && isRemark && !(stated.hour && last.stamps.length > 0) ? drift(last, cue) : undefined;
  }
  const clock = step.isLaterThatDay ? positionAt(origin, "hour") : undefined;
  if (!clock) return joined(drift(last, cue), acrossMidnight(step.gap, origin));
  const untilSmallHours = 26 - Math.min(...clock.map(([least]) => least));
  return { ...step.gap, hours: [0, untilSmallHours] };
}

/** What ends a thing that took a time comes neither sooner nor later. Whatever else comes next comes no sooner. */
export function byLength(cue: Cue, lasting: Cue, origin: Moment, stated: Stated): Gap | undefined {
  if (!lasting.lasts || cue.step || !(isTimed(cue) || cue.lapse === ANY_TIME) || cue.frame !== "now") return undefined;
  if (!isTimed(cue)) return cue.isEnd ? lasting.lasts.gap : undefined;
  const [length, next] = [acrossMidnight(lasting.lasts.gap, origin), until(origin, stated)];
  const isTooSoon = length.hours
    ? next.hours && next.hours[1] < length.hours[0] && (cue.isRemark || cue.sentence === lasting.sentence)
    : next.days[1] < length.days[0] && !stated.hour && !stated.weekday;
  return cue.isEnd || isTooSoon ? length : undefined;
}

/** "She is sixty now" may come any time after, unless the story has just said what time "now" is. So may any age after "at eight". */
function isAfterAWhile(cue: Cue, last: Cue | undefined): boolean {
  if (last?.lapse === ANY_TIME && !isTimed(last) && !isTimed(cue) && cue.claims.length > 0) return true;
  const isJustTimed = last && isTimed(last) && last.lapse !== ANY_TIME && cue.sentence - last.sentence <= IN_HAND;
  const isSaid = isJustTimed && (last.step !== undefined || last.isAfterAWhile || last.isRemark);
  return Boolean(cue.isAfterAWhile) && cue.claims.length > 0 && !isTimed(cue) && !isSaid;
}

/** The gap where the text gives none that can be counted: as long as it takes for what is stated to come. */
export function unsaid(cue: Cue, last: Cue | undefined, origin: Moment, stated: Stated): Gap {
  const isDated = stated.year && origin.readings.year;
  if (cue.frame !== "now") return isDated ? { ...until(origin, stated), days: ANY_TIME.days } : ANY_TIME;
  const uncounted = cue.step && (cue.step.gap.likely <= 0 ? ANY_TIME : { ...guessed(upTo(cue.step.gap)), likely: 0 });
  const lapse = uncounted ?? cue.lapse ?? (isAfterAWhile(cue, last) ? SOME_TIME_LATER : AT_ONCE);
  const passed = joined(drift(last, cue), isDated || (cue.lapse === ANY_TIME && isTimed(cue)) ? AT_ONCE : lapse);
  return joined(passed, until(after(origin, passed), stated));
}
