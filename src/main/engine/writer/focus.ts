import type { Path } from "../../../shared/story";
import { headOf, shortPath } from "../commonsense";
import { factOf, type Goal, thingsIn, thingsOf } from "../goals";
import { inSlot, NARRATOR, type World } from "../reader";
import type { Setting } from "./setting";
import type { Request } from "./proposer";

/** What one candidate is asked to do, and why. */
export interface Focus extends Omit<Request, "story"> {
  goal?: Goal;
  path?: Path;
  /** Whether the pace wants more words before the next goal. */
  isTooSoon?: boolean;
  /** Whether it is only to describe, and nobody is to do anything. */
  isStill?: boolean;
  startsParagraph?: boolean;
}

export const FREE: Focus = { steer: { kind: "free" } };

const RECENT_SENTENCES = 5;
const MOST_STARTS = 6;

function subjectWordsOf({ claim, sentence, events, isGraph }: Goal): string | undefined {
  const [subject] = events[0] ? inSlot(events[0], "subject") : [];
  if (isGraph) return subject?.entity?.named || subject?.name === "I" ? subject.name : undefined;
  const verb = sentence.words.find(
    ({ head, relation }) => relation === "root" || (head === events[0]?.clause && /^(aux|cop)/.test(relation)),
  );
  const words = sentence.text.slice(0, verb?.start ?? 0).trim();
  return words && claim.startsWith(words) ? words : undefined;
}

/** Leads up to a sentence that is already on the page. */
export const bridgeTo = (goal: Goal): Focus => ({ steer: { kind: "soon", fact: factOf(goal) }, goal });

/** The ways to write toward a goal: make it happen, with or without its subject named first, or lead up to it along a path, by what it needs, or freely. */
export async function focusOn(
  { matcher, sources: { mirror, comet } }: Pick<Setting, "matcher" | "sources">,
  world: World,
  goal: Goal,
): Promise<{ now: Focus; named: Focus; leads: Focus[] }> {
  const inMind = thingsIn(world.sentences(RECENT_SENTENCES)).slice(-MOST_STARTS);
  const path = mirror && (await shortPath(mirror, inMind, thingsOf(goal)));
  // Where Mara narrates, "Mara finds the key" is written as "I found the key".
  const fact = (matcher.aliases.get(NARRATOR.key) ?? []).reduce(
    (told, name) => ` ${told} `.replace(` ${name} `, " I ").replace(` ${name}'s `, " my ").trim(),
    factOf(goal),
  );
  // With no story, nobody is "she" yet: the first sentence has to name the goal's subject.
  const opening = world.length === 0 ? subjectWordsOf(goal) : undefined;
  const lead = (concept?: string, by?: Path): Focus => ({
    steer: { kind: "soon", fact, concept },
    opening,
    goal,
    path: by,
  });

  const [event] = goal.events;
  const [needs = []] = (event && (await comet?.infer(headOf(event), ["need"]))) ?? [];
  const needed = needs
    .flatMap((need) => /\b(?:an?|the) (\w+)$/.exec(need)?.slice(1) ?? [])
    .find((thing) => !fact.includes(thing));
  const now: Focus = {
    steer: { kind: "now", fact, manner: goal.isGraph ? "plainly" : undefined },
    opening,
    goal,
    path,
  };
  const subject = fact.startsWith("I ") ? "I" : subjectWordsOf(goal);
  return {
    now,
    named: { ...now, opening: opening ?? (subject && ` ${subject}`) },
    leads: [
      lead(path && (path.steps.at(-2)?.concept ?? path.from), path),
      lead(),
      lead(needed, needed ? { from: fact, steps: [{ relation: "needs", concept: needed }] } : undefined),
      lead(),
    ],
  };
}
