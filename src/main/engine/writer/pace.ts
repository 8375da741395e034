/** The guided method's plan: straight to each goal, or spread over some length. */
import { at, sum } from "../../../shared/lists";
import { countWords } from "../../../shared/words";
import { beatFor } from "./beats";
import { bridgeTo, type Focus, focusOn, FREE } from "./focus";
import type { Setting } from "./setting";
import { type Storyline, unmetIn } from "./storyline";
import type { Plan } from "./search";
import type { Steer } from "./steer";

/** About the length of a sentence that meets a goal, or leads up to one. */
const SENTENCE_WORDS = 12;
const PARAGRAPH_SENTENCES = 6;
/** How many sentences lead into the text after the caret, where there is no goal to meet first. */
const BRIDGE_SENTENCES = 2;

const inManner = (focus: Focus, manner: Steer["manner"]): Focus => ({ ...focus, steer: { ...focus.steer, manner } });

/** Narration starts a new paragraph after speech, after a goal, or after a full one. */
function needsParagraph({ story, written, world, progress }: Storyline): boolean {
  const run = story.length - story.findLastIndex(({ startsParagraph }) => startsParagraph);
  const followsGoal = run > 1 && progress.some(({ metBy }) => metBy === world.last);
  return written.length > 0 && (followsGoal || run >= PARAGRAPH_SENTENCES || world.last!.speeches.length > 0);
}

/** @param spare The words that the pace wants before the next goal. */
async function toward(setting: Setting, line: Storyline, spare: number): Promise<Focus[]> {
  const [goal] = unmetIn(line);
  if (!goal) {
    const onward = setting.following ? bridgeTo(setting.following) : FREE;
    return spare > 0 ? beatFor(line, [onward], line.written.length % 3 === 2) : [onward];
  }
  const { now, named, leads } = await focusOn(setting, line.world, goal);
  if (spare > 0) return beatFor(line, leads, spare <= SENTENCE_WORDS);
  // The likeliest words, and the bare deed, are there for when every sample adds something wrong.
  const [likeliest, bare] = [now, inManner(named, "plainly")].map((focus) => ({ ...focus, isSafe: true })) as [
    Focus,
    Focus,
  ];
  if (goal.isGraph) return [likeliest, now, bare, now];
  const voiced = inManner(now, setting.voice.manner);
  return [now, voiced, bare, named, likeliest, voiced, now, inManner(now, "short")];
}

/** @param words The length to spread the goals over. Without it, they are reached directly. */
export function guided(start: Storyline, words = 0): Plan {
  const goals = unmetIn(start).length;
  return async (setting, line, count) => {
    const [left, written] = [unmetIn(line).length, sum(line.written.map(({ text }) => countWords(text)))];
    const due = goals === 0 ? words : left === 0 ? 0 : (words * (goals - left + 1)) / goals - SENTENCE_WORDS;
    const isBridged = goals > 0 ? line.focus?.goal === setting.following : line.written.length >= BRIDGE_SENTENCES;
    const isOver = setting.following ? isBridged : start.progress.length > 0 || words > 0;
    if (left === 0 && written >= due && isOver) return [];

    const mix = await toward(setting, line, due - written);
    const paced = { startsParagraph: words > 0 && needsParagraph(line), isTooSoon: written < due };
    return Array.from({ length: count }, (_, index) => ({ ...paced, ...at(mix, index % mix.length) }));
  };
}
