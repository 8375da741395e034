import type { NearMiss } from "../../../shared/story";
import type { Event, Participant, Sentence, World } from "../reader";
import type { Goal } from "./goal";
import type { Matcher } from "./matcher";

/** How far a story has come toward one goal. It never changes: a new sentence makes a new one. */
export interface Progress {
  goal: Goal;
  pending: readonly Event[];
  /** The goal's participants that the story has put in their places. */
  filled: readonly Participant[];
  metBy?: Sentence;
  nearMiss?: { reason: NearMiss; sentence: Sentence };
}

export const unstarted = (goal: Goal): Progress => ({ goal, pending: goal.events, filled: [] });

/** What must not happen counts as met until it does. */
export const isMet = ({ goal, metBy }: Progress) =>
  goal.isForbidden ? goal.events.length > 0 && !metBy : metBy !== undefined;

/** The progress of one stretch of the story and then the next. */
export const joined = (before: Progress, after: Progress): Progress => ({
  ...after,
  filled: [...new Set([...before.filled, ...after.filled])],
  nearMiss: after.pending.length === 0 ? undefined : (after.nearMiss ?? before.nearMiss),
});

/** The progress after the last sentence of a World. */
export async function advance(matcher: Matcher, progress: Progress, world: World): Promise<Progress> {
  if (progress.pending.length === 0) return progress;
  const sentence = world.last!;
  const afterMiss = progress.nearMiss !== undefined && progress.nearMiss.sentence === world.previous?.last;
  const { met, filled, miss } = await matcher.verdictOn(world, progress.goal, afterMiss);
  const pending = progress.pending.filter((event) => !met.includes(event));
  const [metBy, nearMiss] = [pending.length === 0 ? sentence : undefined, miss && { reason: miss, sentence }];
  return joined(progress, { goal: progress.goal, pending, filled, metBy, nearMiss });
}

/** The progress after every sentence of a scene. */
export async function follow(
  matcher: Matcher,
  progress: Progress,
  scene: World,
  signal?: AbortSignal,
): Promise<Progress> {
  for (const world of scene.history()) {
    signal?.throwIfAborted();
    progress = await advance(matcher, progress, world);
  }
  return progress;
}
