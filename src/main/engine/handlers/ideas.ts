import type { StoryInput } from "../../../shared/calls/story";
import { at, distinct } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { Idea } from "../../../shared/story";
import { follow, readGoal, unstarted } from "../goals";
import { waiting } from "../models";
import type { Resources } from "../resources";
import type { Sentence } from "../reader";
import { ideasAfter, ModelProposer } from "../writer";
import { readBook } from "./book";

const MOST = { offered: 5, weighed: 20, sentences: 6 };

/** The likeliest in this story first, once there is a writer to say which. */
async function ranked(resources: Resources, story: Sentence[], ideas: Idea[], signal: AbortSignal): Promise<Idea[]> {
  const writer = await resources.models.anyWriter(waiting(signal));
  if (!writer) return ideas;
  const sequels = ideas.map(({ text }) => ({ story, next: [{ text, startsParagraph: false }] }));
  const likelihoods = await new ModelProposer(writer.language, writer).likelihood(sequels, signal);
  const chance = (idea: Idea) =>
    at(likelihoods, ideas.indexOf(idea)).total / at(likelihoods, ideas.indexOf(idea)).tokens;
  return ideas.toSorted((a, b) => chance(b) - chance(a));
}

/** Each is a goal that can be checked, that the scene has not met, and that differs from the others in its deed. */
export async function ideas(resources: Resources, input: StoryInput, { signal }: Job): Promise<Idea[]> {
  const scene = (await readBook(resources, input, { signal })).scenes.findLast(({ world }) => world.length > 0);
  if (!scene) return [];
  const [matcher, sentences] = [await resources.matcher(waiting(signal)), scene.world.sentences(MOST.sentences)];
  const knowledge = { mirror: matcher.mirror, lexicon: await resources.lexicon(), comet: await resources.comet() };
  const drawn = distinct(await ideasAfter(knowledge, sentences), ({ text }) => text)
    .filter((idea) => !input.goals.some(({ text }) => text === idea.text))
    .slice(0, MOST.weighed);

  const byVerb = new Map<string, Idea>();
  for (const idea of await ranked(resources, sentences, drawn, signal)) {
    const goal = await readGoal(await resources.reader(), "idea", idea.text);
    const verb = goal.events[0]?.verb;
    if (!verb || byVerb.has(verb) || byVerb.size === MOST.offered) continue;
    if (!(await follow({ ...matcher, judge: undefined }, unstarted(goal), scene.world, { signal })).metBy)
      byVerb.set(verb, idea);
  }
  return [...byVerb.values()];
}
