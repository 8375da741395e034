import { type Path, shortPath } from "../commonsense";
import { factOf, type Goal, type Judge, thingsIn, thingsOf } from "../goals";
import { NARRATOR, type World } from "../reader";
import type { Steer } from "./steer";

/** What one candidate is asked to do, and why. */
export interface Focus {
  steer: Steer;
  opening?: string;
  goal?: Goal;
  path?: Path;
}

export const FREE: Focus = { steer: { kind: "free" } };

const RECENT_SENTENCES = 5;
const MOST_STARTS = 6;

function subjectWordsOf({ claim, sentence, events }: Goal): string | undefined {
  const verb = sentence.words.find(
    ({ head, relation }) => relation === "root" || (head === events[0]?.clause && /^(aux|cop)/.test(relation)),
  );
  const words = sentence.text.slice(0, verb?.start ?? 0).trim();
  return words && claim.startsWith(words) ? words : undefined;
}

/** The two ways to write toward a goal: make it happen, or lead up to it along a commonsense path. */
export async function focusOn(
  { mirror, aliases }: Judge,
  world: World,
  goal: Goal,
): Promise<{ now: Focus; soon: Focus }> {
  const inMind = thingsIn(world.sentences(RECENT_SENTENCES)).slice(-MOST_STARTS);
  const path = await shortPath(mirror, inMind, thingsOf(goal));
  const concept = path && (path.steps.at(-2)?.concept ?? path.from);
  // Where Mara narrates, "Mara finds the key" is written as "I found the key".
  const fact = (aliases.get(NARRATOR.key) ?? []).reduce(
    (told, name) => ` ${told} `.replace(` ${name} `, " I ").replace(` ${name}'s `, " my ").trim(),
    factOf(goal),
  );
  // With no story, nobody is "she" yet: the first sentence has to name the goal's subject.
  const opening = world.length === 0 ? subjectWordsOf(goal) : undefined;
  return {
    now: { steer: { kind: "now", fact }, opening, goal, path },
    soon: { steer: { kind: "soon", fact, concept }, opening, goal, path },
  };
}
