import { LRUCache } from "lru-cache";
import type { StoryInput } from "../../../shared/calls/story";
import type { Job } from "../../../shared/rpc";
import type { GoalState } from "../../../shared/story";
import { type Book, type BookSentence, evidenceOf, type Scene } from "../book";
import {
  type Aliases,
  follow,
  type Goal,
  joined,
  type Matcher,
  type Progress,
  readGoal,
  readingOf,
  unstarted,
} from "../goals";
import type { Resources } from "../resources";
import { NARRATOR, type Sentence, type World } from "../reader";
import { readBook } from "./book";

/** What each unchanged scene did for each goal, so that an edit costs only its own scene. */
const followed = new WeakMap<World, WeakMap<Goal, { matcher: Matcher; given: string; gained: Progress }>>();
const starts = new LRUCache<string, Progress>({ max: 4000 });

/** What else a scene calls the people that some goals name: a nickname, a name that the writer has merged, or "I". */
export function aliasesIn(book: Book, scene: Scene, goals: Goal[]): Aliases {
  const aliases = new Map<string, string[]>();
  for (const { entity, form, text } of goals.flatMap(({ sentence }) => sentence.mentions)) {
    const member = form === "pronoun" ? undefined : book.cast.named(text, scene.place);
    const keys = [...(member?.keysIn(scene.place) ?? [])].filter((key) => key !== entity.key);
    if (member && book.cast.narrators[scene.place] === member) keys.push(NARRATOR.key);
    for (const key of keys) aliases.set(key, [...(aliases.get(key) ?? []), entity.name]);
  }
  return aliases;
}

export async function progressIn(
  resources: Resources,
  book: Book,
  scenes: Scene[],
  start: Progress,
  signal: AbortSignal,
): Promise<Progress> {
  const matcher = await resources.matcher();
  let progress = start;
  for (const scene of scenes) {
    if (progress.pending.length === 0) break;
    const { goal, pending } = progress;
    const [known, aliases] = [followed.get(scene.world) ?? new WeakMap(), aliasesIn(book, scene, [goal])];
    const last = followed.set(scene.world, known).get(scene.world)!.get(goal);
    // Of the scenes before, only what they have left pending bears on this one.
    const given = JSON.stringify([[...aliases], pending.map((event) => goal.events.indexOf(event))]);
    const gained =
      last?.matcher === matcher && last.given === given
        ? last.gained
        : await follow(matcher.knowing(aliases), { goal, pending, filled: [] }, scene.world, signal);
    known.set(goal, { matcher, given, gained });
    progress = joined(progress, gained);
  }
  return progress;
}

/** How far the book has come toward each goal, in the order given. A dream meets only its own goals. */
export async function trackGoals(resources: Resources, book: Book, goals: StoryInput["goals"], signal: AbortSignal) {
  const tracked: Progress[] = [];
  for (const { id, text, sceneId } of goals) {
    const key = JSON.stringify([id, text]);
    const start = starts.get(key) ?? unstarted(await readGoal(await resources.reader(), id, text));
    starts.set(key, start);
    const scenes = book.scenes.filter((scene) => (sceneId === null ? scene.mode !== "dream" : scene.id === sceneId));
    tracked.push(await progressIn(resources, book, scenes, start, signal));
  }
  return tracked;
}

export function lineOf({ scenes }: Book, sentence: Sentence): BookSentence {
  return { scene: scenes.find(({ sentences }) => sentences[sentence.index] === sentence)!, sentence };
}

export async function goalStates(resources: Resources, input: StoryInput, { signal }: Job): Promise<GoalState[]> {
  const book = await readBook(resources, input, { signal });
  return (await trackGoals(resources, book, input.goals, signal)).map(({ goal, metBy, nearMiss }) => ({
    id: goal.id,
    readAs: readingOf(goal),
    metBy: metBy && !goal.isForbidden ? evidenceOf(lineOf(book, metBy)) : null,
    ...(goal.isForbidden && { brokenBy: metBy ? evidenceOf(lineOf(book, metBy)) : null }),
    nearMiss:
      nearMiss && !goal.isForbidden
        ? { reason: nearMiss.reason, evidence: evidenceOf(lineOf(book, nearMiss.sentence)) }
        : null,
  }));
}
