import type { StoryInput } from "../../../shared/calls/story";
import type { Job } from "../../../shared/rpc";
import { condense } from "../bible";
import type { Progress } from "../goals";
import type { Resources } from "../resources";
import { readBook } from "./book";
import { trackGoals } from "./goals";

/** The people and things that some goals name. */
export const namesIn = (progress: Progress[]) =>
  progress.flatMap(({ goal }) =>
    goal.sentence.mentions.filter(({ form }) => form !== "pronoun").map(({ text }) => text),
  );

/** A story made small enough for the writing process, by the process that has read all of it. */
export async function briefing(resources: Resources, input: StoryInput, { signal }: Job): Promise<StoryInput> {
  const open = input.scenes.slice(-2);
  await readBook(resources, { scenes: input.scenes, soFar: true, first: open[0]?.id }, { signal });
  const whole = await readBook(resources, { ...input, first: open.at(-1)?.id }, { signal });
  const progress = await trackGoals(resources, whole, input.goals, signal);
  const book = condense(whole, namesIn(progress));
  const isLeftBehind = ({ metBy, goal }: Progress) =>
    metBy && !goal.isForbidden && !book.scenes.some(({ sentences }) => sentences[metBy.index] === metBy);
  return {
    scenes: book.scenes.map(({ id, text, title, chapter, viewpoint, mode, pins }) => ({
      id,
      text,
      title,
      chapter,
      viewpoint,
      mode,
      pins,
    })),
    bible: book.entries,
    goals: input.goals.filter((_, index) => !isLeftBehind(progress[index]!)),
  };
}
