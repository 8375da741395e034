import { type Mirror, type Path, shortPath } from "../commonsense";
import { factOf, type Goal, thingsIn, thingsOf } from "../goals";
import type { World } from "../reader";
import type { Steer } from "./steer";

/** What one candidate is asked to do, and why. */
export interface Focus {
  steer: Steer;
  goal?: Goal;
  path?: Path;
}

export const FREE: Focus = { steer: { kind: "free" } };

const RECENT_SENTENCES = 5;
const MOST_STARTS = 6;

/** The two ways to write toward a goal: make it happen, or lead up to it along a commonsense path. */
export async function focusOn(mirror: Mirror, world: World, goal: Goal): Promise<{ now: Focus; soon: Focus }> {
  const inMind = thingsIn(world.sentences(RECENT_SENTENCES)).slice(-MOST_STARTS);
  const path = await shortPath(mirror, inMind, thingsOf(goal));
  const concept = path && (path.steps.at(-2)?.concept ?? path.from);
  const fact = factOf(goal);
  return {
    now: { steer: { kind: "now", fact }, goal, path },
    soon: { steer: { kind: "soon", fact, concept }, goal, path },
  };
}
