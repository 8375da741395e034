/** A time that stands outside the prose: the writer's own "when", or a title. */
import { hourFrom, phrasesIn, wordsBefore } from "../phrases";
import { blankCue, type Cue } from "./cue";

/** Undefined if there is no time in it. */
export function writtenCue(text: string): Cue | undefined {
  const cue: Cue = { ...blankCue(0, 0, "now"), isHeading: true };
  const said = { text, sentence: 0, word: 0, isOutside: true };
  // A field is typed in haste, and a title in capitals.
  for (const { step, stamp, isSeason, figure, dayNumber, start } of phrasesIn(
    text.replace(/\b\p{Ll}/gu, (letter) => letter.toUpperCase()),
  )) {
    const before = wordsBefore(text, start);
    if (step && step.from !== "occasion") cue.step ??= { ...step, said };
    if (stamp) cue.stamps.push({ stamp, isSeason, said });
    if (figure && figure <= 12 && /\bat $/i.test(before))
      cue.stamps.push({ stamp: { hour: hourFrom(figure, before) }, said });
    if (dayNumber) cue.dayNumber = { number: dayNumber, said };
  }
  return cue.step || cue.dayNumber || cue.stamps.length > 0 ? cue : undefined;
}

/** A title counts only if it is a time and little else: "July 1888", but not "A Night at the Opera". */
export function titleCue(title: string): Cue | undefined {
  const telling = phrasesIn(title).filter(({ step, stamp, dayNumber }) => step ?? dayNumber ?? (stamp && !stamp.hour));
  const rest = telling.reduce((text, phrase) => text.replace(phrase.text, ""), title.replace(/^chapter \S+/i, ""));
  const hasYear = telling.some(({ stamp }) => stamp?.year);
  const isPlain = telling.length > 0 && (rest.match(/\p{L}{3,}/gu)?.length ?? 0) <= (hasYear ? 3 : 0);
  return isPlain ? writtenCue(title.replace(/^chapter \S+\s*/i, "")) : undefined;
}
