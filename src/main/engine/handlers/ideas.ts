import type { IdeasInput } from "../../../shared/calls/story";
import type { Job } from "../../../shared/rpc";
import type { Idea } from "../../../shared/story";
import { type Goal, readGoal } from "../goals";
import { type Asking, waiting } from "../models";
import { World } from "../reader";
import type { Resources } from "../resources";
import { ideasNext, ModelProposer, stepsTo, type Thinkers } from "../writer";
import { authorFor, isLargeWriter } from "./author";
import { readBook } from "./book";

/** Ideas need no writer, and are better with one. */
async function writerFor(resources: Resources, input: IdeasInput, asking: Asking): Promise<Partial<Thinkers>> {
  if (isLargeWriter(resources, input)) return { author: await authorFor(resources, input, asking) };
  if (!resources.models.installedWriter()) return {};
  const writer = await resources.models.writer(asking, input.model);
  return { proposer: new ModelProposer(writer.language, writer) };
}

export async function ideas(resources: Resources, input: IdeasInput, { signal }: Job): Promise<Idea[]> {
  const scene = (await readBook(resources, input, { signal })).scenes.findLast(({ world }) => world.length > 0)?.world;
  if (!scene && input.toward === undefined) return [];
  const reader = await resources.reader();
  const matcher = await resources.matcher(waiting(signal));
  const thinkers = {
    reader,
    matcher,
    knowledge: { mirror: matcher.mirror, lexicon: await resources.lexicon(), comet: await resources.comet() },
    signal,
    ...(await writerFor(resources, input, waiting(signal))),
  };
  const goals: Goal[] = [];
  for (const { id, text } of input.goals) goals.push(await readGoal(reader, id, text));
  if (input.toward === undefined) return ideasNext(thinkers, scene ?? World.empty, goals);
  return stepsTo(thinkers, scene ?? World.empty, await readGoal(reader, "far", input.toward), goals);
}
