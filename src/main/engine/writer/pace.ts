/** The guided method's plan: straight to each goal, or by way of lead-ups, speech and description over some length. */
import { at, sum } from "../../../shared/lists";
import { countWords } from "../../../shared/words";
import { inSlot, isParticular } from "../reader";
import { bridgeTo, type Focus, focusOn, FREE } from "./focus";
import { type Line, type Setting, unmetIn } from "./line";
import type { Plan } from "./search";
import type { Steer } from "./steer";

/** About the length of the sentence that meets a goal. */
const GOAL_WORDS = 12;
const PARAGRAPH_SENTENCES = 5;
/** How many sentences lead into the text after the caret, where there is no goal to meet first. */
const BRIDGE_SENTENCES = 2;
const ON_THE_PAGE = 8;

/** What the sentences between two goals do, in turn. Speech is left out while someone is alone. */
const BEATS = [
  "lead",
  "describe",
  "lead",
  "speech",
  "speech",
  "feel",
  "lead",
  "speech",
  "speech",
  "lead",
  "sound",
] as const;
const INSTRUCTIONS = {
  describe: ["describe the place", "describe the light", "describe the weather", "describe the smells"],
  feel: ["what she feels"],
  sound: ["a sound"],
};

const repeated = (count: number, mix: Focus[]) =>
  Array.from({ length: count }, (_, index) => at(mix, index % mix.length));
const asking = (focus: Focus, more: Partial<Steer>): Focus => ({
  ...focus,
  steer: { ...focus.steer, ...more } as Steer,
});

function hasCompany({ world }: Line): boolean {
  const told = world.sentences(ON_THE_PAGE).flatMap(({ events }) => events.filter(({ claimedBy }) => !claimedBy));
  const people = told.flatMap((event) => inSlot(event, "subject", "object", "recipient")).map(({ entity }) => entity);
  return (
    new Set(people.filter((one) => one?.kind === "character" && !one.animal && isParticular(one)).map((one) => one?.id))
      .size > 1
  );
}

function beatFor(line: Line, leads: Focus[]): Focus[] {
  const beats = BEATS.filter((beat) => beat !== "speech" || hasCompany(line));
  const beat = at(beats, line.written.length % beats.length);
  if (beat === "lead") return leads;
  if (beat === "speech") return leads.map((lead) => ({ ...asking(lead, { manner: "speech" }), startsParagraph: true }));
  return INSTRUCTIONS[beat].map((instruction) => asking(FREE, { instruction }));
}

/** Narration after speech, or after a full paragraph, starts a new one. */
function needsParagraph({ story, written }: Line): boolean {
  const run = story.length - story.findLastIndex(({ startsParagraph }) => startsParagraph);
  return written.length > 0 && (run >= PARAGRAPH_SENTENCES || /^["“'‘]/.test(at(story, -1).text));
}

async function toward(setting: Setting, line: Line, isTooSoon: boolean): Promise<Focus[]> {
  const [goal] = unmetIn(line);
  if (!goal) {
    const onward = setting.following ? bridgeTo(setting.following) : FREE;
    return isTooSoon ? beatFor(line, [onward]) : [onward];
  }
  const { now, named, leads } = await focusOn(setting, line.world, goal);
  if (isTooSoon) return beatFor(line, leads);
  // The likeliest words, and the bare deed, are there for when every sample adds something wrong.
  const bare = { ...asking(named, { manner: "plainly" }), isSafe: true };
  if (goal.isGraph) return [{ ...now, isSafe: true }, now, bare, now];
  const voiced = asking(now, { manner: setting.voice.manner });
  return [now, voiced, bare, named, { ...now, isSafe: true }, voiced, now, asking(now, { manner: "short" })];
}

/** @param words The length to spread the goals over. Without it, they are reached directly. */
export function guided(start: Line, words = 0): Plan {
  const goals = unmetIn(start).length;
  return async (setting, line, count) => {
    const [left, written] = [unmetIn(line).length, sum(line.written.map(({ text }) => countWords(text)))];
    const due = goals === 0 ? words : (words * Math.min(goals, goals - left + 1)) / goals - GOAL_WORDS;
    const isTooSoon = written < due && (left > 0 || goals === 0);
    const isBridged = goals > 0 ? line.focus?.goal === setting.following : line.written.length >= BRIDGE_SENTENCES;
    const isOver = setting.following ? isBridged : start.progress.length > 0 || words > 0;
    if (left === 0 && !isTooSoon && isOver) return [];
    const startsParagraph = words > 0 && needsParagraph(line);
    return repeated(count, await toward(setting, line, isTooSoon)).map((focus) => ({
      startsParagraph,
      isTooSoon,
      ...focus,
    }));
  };
}
