/** Places a book's scenes in story time, one after another. It reads only their cues, so an edit costs no pass over the prose. */
import { type Book, remembered, type Scene } from "../book";
import { Checks } from "./checks";
import { Clock } from "./clock";
import { type Cue, cuesOf } from "./cues";
import { AT_ONCE, around, guessed, inDays, SOME_TIME_LATER, YEAR } from "./gap";
import { after, FIRST_MOMENT, type Moment } from "./moment";
import { openingOf, setsTime } from "./opening";

export interface PlacedScene {
  scene: Scene;
  /** The time at which it opens. */
  moment: Moment;
  /** The cues that tell of its first day, each with its moment. */
  opening: { cue: Cue; moment: Moment }[];
  isFlashback: boolean;
}

export interface Chronology extends Pick<Checks, "landmarks" | "clashes"> {
  /** In reading order. */
  scenes: PlacedScene[];
}

/** A flashback that cannot be counted from the present is put before all else, and by its year among others like it. */
const longAgo = (year = 0) => inDays([-Infinity, -0.01], (year - 4000) * YEAR);

/** Where the story stands between two scenes. */
interface Standing {
  present: Moment;
  /** Where the last scene ended, if it was a flashback. */
  past?: Moment;
  /** The last day that had a number. */
  numbered?: { number: number; moment: Moment };
}

/** The time from which a scene's opening counts. */
function startOf(scene: Scene, first: Cue | undefined, { present, past, numbered }: Standing): Moment {
  const number = first?.dayNumber?.number;
  if (number !== undefined && numbered) return after(numbered.moment, inDays(around(number - numbered.number, 0)));
  const step = first?.step?.from === "occasion" ? undefined : first?.step;
  // Within a run of flashbacks, "the night before" stays in their time.
  if (step && step.gap.likely < 0) return past && scene.mode && step.gap.likely > -7 ? past : present;
  if (scene.mode !== "flashback") {
    if (!step) return scene.place === 0 ? present : after(present, SOME_TIME_LATER);
    return past ? after(present, guessed(AT_ONCE)) : present;
  }
  const year = first?.stamps.find(({ stamp }) => stamp.year)?.stamp.year?.[0]?.[0];
  if (year !== undefined) return after(present, present.readings.year ? inDays([-Infinity, 0], 0) : longAgo(year));
  if (past) return step ? past : after(past, SOME_TIME_LATER);
  return after(present, longAgo());
}

function follow(scene: Scene, cues: Cue[], first: Cue | undefined, standing: Standing, checks: Checks) {
  let moment = startOf(scene, first, standing);
  const clock = new Clock(scene, moment, checks, standing.past);
  const opening: PlacedScene["opening"] = [];
  let isFirstDay = true;
  for (const cue of cues) {
    const reached = clock.follow(cue, cue === first);
    if (cue === first) moment = reached;
    if (reached !== clock.present) continue;
    if (cue !== first && (cue.step ?? cue.lapse) && reached.gap.days[1] >= 1 && !reached.gap.hours) isFirstDay = false;
    if (isFirstDay && setsTime(cue)) opening.push({ cue, moment: reached });
  }
  const end = clock.present;
  // What a scene tells in passing never turns the whole book back.
  return { moment, opening, end: end.day < moment.day ? after(moment, SOME_TIME_LATER) : end };
}

export const chronologyOf = remembered((book: Book): Chronology => {
  const isSouthern = book.scenes.some((scene) => cuesOf(scene).isSouthern);
  const checks = new Checks(book, isSouthern);
  const standing: Standing = { present: FIRST_MOMENT };
  let lastDay = -Infinity;
  const scenes = book.scenes.map((scene): PlacedScene => {
    // Nothing in a dream has to add up.
    if (scene.mode === "dream") return { scene, moment: standing.present, opening: [], isFlashback: false };
    const before = book.scenes[scene.place - 1];
    const { cues, first } = openingOf(scene, before);
    const { moment, opening, end } = follow(scene, cues, first, standing, checks);
    if (first?.dayNumber) standing.numbered = { number: first.dayNumber.number, moment };
    const isFlashback = scene.mode === "flashback" || moment.day < lastDay;
    // A book that heads its scenes with their dates goes on from each. So does one that goes back after its prologue.
    const isHeaded = first?.isHeading && !first.step && !scene.given.when;
    const goesOn = !scene.mode && (isHeaded || /prologue/i.test(`${before?.given.chapter} ${before?.given.title}`));
    if (isFlashback && !goesOn) standing.past = end;
    else [standing.present, standing.past, lastDay] = [end, undefined, moment.day];
    return { scene, moment, opening, isFlashback };
  });
  return { scenes, landmarks: checks.landmarks, clashes: checks.clashes };
});
