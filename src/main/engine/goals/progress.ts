import type { NearMiss } from "../../../shared/story";
import { type Event, gistOf, type Participant, type Sentence, type World } from "../reader";
import type { Goal } from "./goal";
import { hasThings, type Matched, matchedIn, type Matcher } from "./matcher";
import { relevanceOf, type Shortlist } from "./relevance";
import { chanceOf, NEEDED } from "./showing";
import { sentenceOf } from "./wording";

/** How far a story has come toward one goal. It never changes: a new sentence makes a new one. */
export interface Progress {
  goal: Goal;
  pending: readonly Event[];
  /** The goal's participants that the story has put in their places. */
  filled: readonly Participant[];
  shortlist: Shortlist;
  /** The sentence with which it becomes so, and those that it takes to show that, where they are more. */
  metBy?: Sentence;
  shownBy?: Sentence[];
  /** The likeliest passage of which the judge is unsure. */
  doubt?: { sentences: Sentence[]; chance: number };
  nearMiss?: { reason: NearMiss; sentence: Sentence };
}

/** A new sentence is judged with this many before it, if the reader sees a link to the goal or it is this relevant. */
const CONTEXT = 3;
const RELEVANT = 0.35;

export const unstarted = (goal: Goal): Progress => ({ goal, pending: goal.events, filled: [], shortlist: [] });

/** What must not happen counts as met until it does. */
export const isMet = ({ goal, metBy }: Progress) =>
  goal.isForbidden ? goal.events.length > 0 && !metBy : metBy !== undefined;

export const metIn = (progress: Progress, shownBy: Sentence[]): Progress => ({
  ...progress,
  pending: [],
  metBy: shownBy.at(-1),
  shownBy,
  doubt: undefined,
  nearMiss: undefined,
});

/** The progress of one stretch of the story and then the next. */
export function joined(before: Progress, after: Progress): Progress {
  const filled = [...new Set([...before.filled, ...after.filled])];
  if (after.metBy) return { ...after, filled };
  const doubt = (after.doubt?.chance ?? 0) > (before.doubt?.chance ?? 0) ? after.doubt : before.doubt;
  return { ...after, filled, doubt, nearMiss: after.nearMiss ?? before.nearMiss };
}

/** The events that the reader has matched in the last of some sentences, as far as they can be taken one by one. */
async function deedsDone({ judge, aliases }: Matcher, goal: Goal, { events }: Matched, sentences: Sentence[]) {
  if (!judge) return events;
  const done: Event[] = [];
  for (const event of goal.events.length > 1 ? events : []) {
    const chance = chanceOf(judge, `${sentenceOf(gistOf(event))}.`, aliases);
    if (event.status !== "true" || (await chance(sentences)) >= NEEDED.matched) done.push(event);
  }
  return done;
}

/** The progress after the last sentence of a World, by what the reader has matched in it. */
export async function afterMatch(matcher: Matcher, progress: Progress, world: World, matched: Matched) {
  const sentence = world.last!;
  const done = await deedsDone(matcher, progress.goal, matched, world.sentences(1 + CONTEXT));
  const pending = progress.pending.filter((event) => !done.includes(event));
  const nearMiss = matched.miss && { reason: matched.miss, sentence };
  const after = joined(progress, { ...progress, pending, filled: matched.filled, nearMiss });
  return done.length > 0 && pending.length === 0 ? metIn(after, [sentence]) : after;
}

/** Whether the last sentence of a World shows the goal, and not only those before it. */
async function isShown(matcher: Matcher, goal: Goal, world: World, matched: Matched) {
  const { judge, embed, aliases } = matcher;
  if (!judge || matched.isHearsay) return false;
  const sentences = world.sentences(1 + CONTEXT);
  const last = sentences.slice(-1);
  const isLinked = matched.events.length + matched.filled.length > 0;
  if (!isLinked && (await relevanceOf([last], goal, aliases, embed)) < RELEVANT) return false;
  if (matched.events.length === 0 && !(await hasThings(matcher, sentences, goal))) return false;
  const chance = chanceOf(judge, goal.wording, aliases);
  const needed = matched.events.length === goal.events.length && isLinked ? NEEDED.matched : NEEDED.sure;
  if ((await chance(sentences)) < needed) return false;
  return (await chance(sentences.slice(0, -1))) < needed || (await chance(last)) >= needed;
}

/** The progress after a sentence that is being written: the last of a World. */
export async function advance(matcher: Matcher, progress: Progress, world: World): Promise<Progress> {
  if (progress.metBy) return progress;
  const matched = await matchedIn(matcher, world.last!, progress.goal);
  const after = await afterMatch(matcher, progress, world, matched);
  return !after.metBy && (await isShown(matcher, progress.goal, world, matched)) ? metIn(after, [world.last!]) : after;
}
