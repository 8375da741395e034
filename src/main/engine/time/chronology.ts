/** Places a book's scenes in story time, one after another. It reads only their cues, so an edit costs no pass over the prose. */
import { type Book, remembered, type Scene } from "../book";
import type { Clash } from "./clash";
import { type Checks, Clock } from "./clock";
import { type Cue, cuesOf, titleCue, writtenCue } from "./cues";
import { around, type Gap, guessed, inDays, SOME_TIME_LATER, YEAR } from "./gap";
import { Landmarks } from "./landmarks";
import { after, FIRST_MOMENT, type Moment } from "./moment";
import { Whereabouts } from "./whereabouts";

export interface PlacedScene {
  scene: Scene;
  /** The time at which it opens. */
  moment: Moment;
  /** The cues that tell of its first day, each with its moment. */
  opening: { cue: Cue; moment: Moment }[];
  isFlashback: boolean;
}

export interface Chronology {
  /** In reading order. */
  scenes: PlacedScene[];
  landmarks: Landmarks;
  clashes: Clash[];
}

/** A cue within this many sentences of a scene's start can set the time of the whole. */
const OPENING = 5;
/** A flashback that gives no time is put before all else. */
const LONG_AGO = inDays([-Infinity, -0.01], -1000 * YEAR);

const setsTime = ({ frame, step, stamps, dayNumber }: Cue) =>
  frame === "now" ? Boolean(step ?? dayNumber ?? stamps[0]) : frame === "perfect" && (step?.gap.likely ?? -1) >= 0;

/** The scene's cues, and the one that opens it. The writer's own time takes the place of the text's. */
function cuesFor(scene: Scene, before: Scene | undefined): { cues: Cue[]; first: Cue | undefined } {
  const { when, title = "", chapter = "" } = scene.given;
  const { cues } = cuesOf(scene);
  const opens = (cue: Cue) =>
    cue.sentence < OPENING && setsTime(cue) && ((cue.step?.gap.likely ?? 0) >= 0 || cue.paragraph === 0);
  const own = when ? writtenCue(when) : undefined;
  if (own)
    return {
      cues: [own, ...cues.map((cue) => (opens(cue) ? { ...cue, step: undefined, stamps: [], lapse: undefined } : cue))],
      first: own,
    };
  const isOwnTitle = !scene.text.startsWith(title.replace(/…$/, ""));
  const titled =
    (isOwnTitle ? titleCue(title) : undefined) ?? (chapter === before?.given.chapter ? undefined : titleCue(chapter));
  return titled ? { cues: [titled, ...cues], first: titled } : { cues, first: cues.find(opens) };
}

export const chronologyOf = remembered((book: Book): Chronology => {
  const isSouthern = book.scenes.some((scene) => cuesOf(scene).isSouthern);
  const checks: Checks = {
    landmarks: new Landmarks(book, isSouthern),
    whereabouts: new Whereabouts(book),
    isSouthern,
    clashes: [],
  };
  /** Where the story stands, where the last scene ended if that was a flashback, and the last day that had a number. */
  let present = FIRST_MOMENT;
  let past: Moment | undefined;
  let numbered: { number: number; moment: Moment } | undefined;

  function startOf(scene: Scene, first: Cue | undefined): Moment {
    const number = first?.dayNumber?.number;
    if (number !== undefined && numbered) return after(numbered.moment, inDays(around(number - numbered.number, 0)));
    if (scene.place === 0 && scene.mode !== "flashback") return present;
    const isLinked = first?.step !== undefined && first.step.from !== "occasion";
    if (scene.mode !== "flashback")
      return isLinked
        ? past && first.step!.gap.likely >= 0
          ? after(present, guessed(inDays([0, 0])))
          : present
        : after(present, SOME_TIME_LATER);
    const year = first?.stamps.find(({ stamp }) => stamp.year)?.stamp.year?.[0]?.[0];
    if (isLinked && first.step!.gap.likely < 0) return present;
    if (year !== undefined)
      return present.readings.year
        ? after(present, inDays([-Infinity, 0], 0))
        : after(present, { ...LONG_AGO, likely: (year - 3000) * YEAR });
    return past ? (isLinked ? past : after(past, SOME_TIME_LATER)) : after(present, LONG_AGO satisfies Gap);
  }

  const scenes = book.scenes.map((scene): PlacedScene => {
    const { cues, first } = cuesFor(scene, book.scenes[scene.place - 1]);
    const start = startOf(scene, first);
    // Nothing in a dream has to add up.
    const own =
      scene.mode === "dream" ? { ...checks, landmarks: new Landmarks(book, isSouthern), clashes: [] } : checks;
    const clock = new Clock(scene, start, own, past);
    const opening: PlacedScene["opening"] = [];
    let [moment, isFirstDay] = [start, true];
    for (const cue of cues) {
      const reached = clock.follow(cue, cue === first);
      if (cue === first) moment = reached;
      else if (reached === clock.present && (cue.step ?? cue.lapse) && reached.gap.days[1] >= 1 && !reached.gap.hours)
        isFirstDay = false;
      if (isFirstDay && reached === clock.present && setsTime(cue)) opening.push({ cue, moment: reached });
    }
    if (first?.dayNumber) numbered = { number: first.dayNumber.number, moment };
    // A book that heads its scenes with their dates goes on from each. So does one that goes back after its prologue.
    const isSettled =
      (first?.isHeading && !first.step) ||
      /prologue/i.test(`${book.scenes[scene.place - 1]?.given.chapter} ${book.scenes[scene.place - 1]?.given.title}`);
    const isFlashback = scene.mode === "flashback" || (scene.place > 0 && moment.day < present.day - 0.9);
    if (scene.mode === "dream") moment = after(present, inDays([0, 0]));
    else if (scene.mode === "flashback" || (isFlashback && !isSettled)) past = clock.present;
    else [present, past] = [clock.present, undefined];
    return { scene, moment, opening: scene.mode === "dream" ? [] : opening, isFlashback };
  });
  return { scenes, landmarks: checks.landmarks, clashes: checks.clashes };
});
