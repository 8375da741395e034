/** Goals to offer: what could happen next, and the steps on the way to a far goal. */
import { distinct } from "../../../../shared/lists";
import type { Idea } from "../../../../shared/story";
import { follow, type Goal, type Matcher, readGoal, thingsIn, thingsOf, unstarted } from "../../goals";
import type { Reader, Sentence, World } from "../../reader";
import type { Author } from "../author";
import { askedNext, askedSteps } from "./asked";
import { ideasAfter, ideasBefore, type Knowledge } from "./drawn";
import { fitting, leadingTo, type Scorer } from "./fit";

export interface Thinkers {
  reader: Reader;
  matcher: Matcher;
  knowledge: Knowledge;
  /** A large writer proposes for itself. */
  author?: Author;
  /** A small one only says which of commonsense's proposals fit. */
  proposer?: Scorer["proposer"];
  signal: AbortSignal;
}

const MOST = { offered: 5, weighed: 20, steps: 3, needs: 2, sentences: 6 };

const peopleIn = (sentences: Sentence[]) => [
  ...new Set(
    sentences
      .flatMap(({ mentions }) => mentions.map(({ entity }) => entity))
      .filter(({ kind, named }) => kind === "character" && named)
      .map(({ name }) => name),
  ),
];

/**
 * The first few ideas that can be checked, that the scene has not met, and whose deeds differ.
 * @param taken Goals whose deeds are not to be offered again.
 */
async function fresh({ reader, matcher, signal }: Thinkers, scene: World, ideas: Idea[], taken: Goal[], most: number) {
  const verbs = new Set(taken.map(({ events }) => events[0]?.verb));
  const kept: { idea: Idea; goal: Goal }[] = [];
  for (const idea of ideas) {
    if (kept.length === most) break;
    const goal = await readGoal(reader, "idea", idea.text);
    const verb = goal.events[0]?.verb;
    if (!verb || verbs.has(verb)) continue;
    if ((await follow({ ...matcher, judge: undefined }, unstarted(goal), scene, { signal })).metBy) continue;
    verbs.add(verb);
    kept.push({ idea, goal });
  }
  return kept;
}

/** The ideas all of whose things pass a test. */
async function withThings({ reader }: Thinkers, ideas: Idea[], isFit: (thing: string) => boolean): Promise<Idea[]> {
  const kept: Idea[] = [];
  for (const idea of distinct(ideas, ({ text }) => text)) {
    const { sentence } = await readGoal(reader, "idea", idea.text);
    if (thingsIn([sentence]).every(isFit)) kept.push(idea);
  }
  return kept;
}

/** Commonsense knows nothing of this story, so it may bring in no thing that the scene does not have. */
async function proposedNext(thinkers: Thinkers, scene: World): Promise<Idea[]> {
  const { author, knowledge, proposer, signal } = thinkers;
  if (author) return askedNext(author, scene.sentences(), MOST.offered);
  const story = scene.sentences(MOST.sentences);
  const known = new Set(thingsIn(scene.sentences()));
  const drawn = await withThings(thinkers, await ideasAfter(knowledge, story), (thing) => known.has(thing));
  return proposer ? fitting({ proposer, signal }, story, peopleIn(story), drawn.slice(0, MOST.weighed)) : drawn;
}

/** @param goals Those that the writer has already. */
export async function ideasNext(thinkers: Thinkers, scene: World, goals: Goal[]): Promise<Idea[]> {
  const kept = await fresh(thinkers, scene, await proposedNext(thinkers, scene), goals, MOST.offered);
  return kept.map(({ idea }) => idea);
}

/** What a deed needs, as far as that leads to the far goal. An idea with that goal's own thing mostly gives it away. */
async function needsOf(thinkers: Thinkers, story: Sentence[], { events: [event] }: Goal, far: Goal): Promise<Idea[]> {
  const { knowledge, proposer, signal } = thinkers;
  const sought = thingsOf(far);
  const needs = event ? await ideasBefore(knowledge, event) : [];
  const drawn = await withThings(thinkers, needs, (thing) => !sought.includes(thing));
  return proposer ? leadingTo({ proposer, signal }, story, far.claim, drawn) : drawn;
}

/** In the order in which they would happen. Commonsense works backward: what the goal needs, then what that needs. */
export async function stepsTo(thinkers: Thinkers, scene: World, far: Goal, goals: Goal[]): Promise<Idea[]> {
  const taken = [far, ...goals];
  if (thinkers.author) {
    const asked = await askedSteps(thinkers.author, scene.sentences(), far.wording, MOST.steps);
    return (await fresh(thinkers, scene, asked, taken, MOST.steps)).map(({ idea }) => idea);
  }
  const steps: Idea[] = [];
  for (let next = far; steps.length < MOST.needs;) {
    const needs = await needsOf(thinkers, scene.sentences(MOST.sentences), next, far);
    const [step] = await fresh(thinkers, scene, needs, taken, 1);
    if (!step) break;
    steps.unshift(step.idea);
    taken.push(step.goal);
    next = step.goal;
  }
  return steps;
}
