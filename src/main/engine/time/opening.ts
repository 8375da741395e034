/** What sets the time of a whole scene: the writer's word, a title, or its first sentences. */
import type { Scene } from "../book";
import { type Cue, cuesOf, titleCue, writtenCue } from "./cues";

/** A cue within this many sentences of a scene's start can set the time of the whole. */
const OPENING = 5;
/** A step back does so only from the head of the first sentence or two: within this many words. */
const AT_THE_HEAD = 5;

export const setsTime = ({ frame, step, stamps, dayNumber }: Cue) =>
  frame === "now" ? Boolean(step ?? dayNumber ?? stamps[0]) : frame === "perfect" && (step?.gap.likely ?? -1) >= 0;

function opens(cue: Cue): boolean {
  const { step, sentence, paragraph } = cue;
  const isBack = step !== undefined && step.gap.likely < 0;
  const isAtTheHead =
    step && sentence < 2 && (paragraph === sentence || cue.isHeading) && step.said.word <= AT_THE_HEAD;
  return sentence < OPENING && setsTime(cue) && (!isBack || Boolean(isAtTheHead));
}

/** A scene's cues, and the one that opens it. The writer's own time takes the place of the text's. */
export function openingOf(scene: Scene, before: Scene | undefined): { cues: Cue[]; first: Cue | undefined } {
  const { when, title = "", chapter = "" } = scene.given;
  const { cues } = cuesOf(scene);
  const own = when ? writtenCue(when) : undefined;
  const untimed = (cue: Cue): Cue => (opens(cue) ? { ...cue, step: undefined, stamps: [], lapse: undefined } : cue);
  if (own) return { cues: [own, ...cues.map(untimed)], first: own };
  const isOwnTitle = !scene.text.startsWith(title.replace(/…$/, ""));
  const isNewChapter = chapter !== before?.given.chapter;
  const titled = (isOwnTitle ? titleCue(title) : undefined) ?? (isNewChapter ? titleCue(chapter) : undefined);
  if (!titled) return { cues, first: cues.find(opens) };
  // "Three years earlier" as a title and again in the first line is one step.
  return {
    cues: [titled, ...cues.map((cue) => (titled.step && opens(cue) ? { ...cue, step: undefined } : cue))],
    first: titled,
  };
}
