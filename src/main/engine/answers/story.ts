import { LRUCache } from "lru-cache";
import type { StoryInput } from "../../../shared/calls/story";
import type { Job } from "../../../shared/rpc";
import type { Evidence, GoalState } from "../../../shared/story";
import { follow, type Judge, type Progress, readGoal, readingOf, unstarted } from "../goals";
import type { Parts } from "../parts";
import type { Sentence, World } from "../reader";

export interface Scene {
  id: string;
  text: string;
  world: World;
}

export async function readScenes(
  parts: Parts,
  { scenes }: StoryInput,
  job: Pick<Job, "signal">,
  onScene?: (done: number) => void,
) {
  const reader = await parts.reader();
  const read: Scene[] = [];
  for (const scene of scenes) {
    read.push({ ...scene, world: await reader.read(scene.text, job.signal) });
    onScene?.(read.length);
  }
  return read;
}

/** What each unchanged scene did for each goal, so that an edit costs only its own scene. */
const followed = new WeakMap<World, { judge: Judge; after: WeakMap<Progress, Progress> }>();
const starts = new LRUCache<string, Progress>({ max: 4000 });

async function through(judge: Judge, progress: Progress, scene: World, signal: AbortSignal): Promise<Progress> {
  if (followed.get(scene)?.judge !== judge) followed.set(scene, { judge, after: new WeakMap() });
  const { after } = followed.get(scene)!;
  const result = after.get(progress) ?? (await follow(judge, progress, scene, signal));
  after.set(progress, result);
  return result;
}

export async function progressIn(
  parts: Parts,
  scenes: Scene[],
  start: Progress,
  signal: AbortSignal,
): Promise<Progress> {
  const judge = await parts.judge();
  let progress = start;
  for (const { world } of scenes) progress = await through(judge, progress, world, signal);
  return progress;
}

/** How far the scenes have come toward each goal, in the order given. */
export async function trackGoals(parts: Parts, scenes: Scene[], { goals }: StoryInput, signal: AbortSignal) {
  const tracked: Progress[] = [];
  for (const { id, text, sceneId } of goals) {
    const key = JSON.stringify([id, text]);
    const start = starts.get(key) ?? unstarted(await readGoal(await parts.reader(), id, text));
    starts.set(key, start);
    tracked.push(
      await progressIn(
        parts,
        scenes.filter((scene) => sceneId === null || scene.id === sceneId),
        start,
        signal,
      ),
    );
  }
  return tracked;
}

/** Finds the scene that a sentence is in, and its number counted through the whole story. */
export function placesIn(scenes: Scene[]): (sentence: Sentence) => { evidence: Evidence; number: number } {
  const all = scenes.flatMap(({ id, world }) => world.sentences().map((sentence) => ({ id, sentence })));
  // Two scenes with the same text share their sentences; the first has the place.
  const places = new Map([...all.entries()].reverse().map(([number, { id, sentence }]) => [sentence, { id, number }]));
  return (sentence) => {
    const [{ id, number }, { start, end, text }] = [places.get(sentence)!, sentence];
    return { evidence: { sceneId: id, start, end, text }, number };
  };
}

export async function goalStates(parts: Parts, input: StoryInput, job: Job): Promise<GoalState[]> {
  const scenes = await readScenes(parts, input, job);
  const placeOf = placesIn(scenes);
  return (await trackGoals(parts, scenes, input, job.signal)).map(({ goal, metBy, nearMiss }, index) => {
    const evidenceOf = (sentence: Sentence) => {
      const { evidence } = placeOf(sentence);
      return { ...evidence, sceneId: input.goals[index]?.sceneId ?? evidence.sceneId };
    };
    return {
      id: goal.id,
      readAs: readingOf(goal),
      metBy: metBy ? evidenceOf(metBy) : null,
      nearMiss: nearMiss ? { reason: nearMiss.reason, evidence: evidenceOf(nearMiss.sentence) } : null,
    };
  });
}
