import { LRUCache } from "lru-cache";
import type { StoryInput } from "../../../shared/calls/story";
import type { AskedGoal } from "../../../shared/goals";
import { at } from "../../../shared/lists";
import type { Job } from "../../../shared/rpc";
import type { Evidence, GoalState } from "../../../shared/story";
import { type Book, type BookSentence, type ReadText, remembered, type Scene } from "../book";
import {
  type Aliases,
  type Answer,
  type Goal,
  GoalInScene,
  joined,
  type Progress,
  readGoal,
  readingOf,
  unstarted,
} from "../goals";
import { background, waiting } from "../models";
import { NARRATOR, type Sentence } from "../reader";
import type { Resources } from "../resources";
import { readBook } from "./book";

/** What each unchanged scene did for each goal, so that an edit costs only its own scene. */
const followedIn = remembered<ReadText, [], WeakMap<Goal, { given: string; inScene: GoalInScene }>>(
  () => new WeakMap(),
);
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

/** An answer lapses once its passage is no longer in the text. */
const answersIn = ({ text }: Scene, answers: AskedGoal["answers"] = []): Answer[] =>
  answers.flatMap(({ passage, met }) => {
    const start = text.indexOf(passage);
    return start < 0 ? [] : [{ start, end: start + passage.length, met }];
  });

/** The writer waits for what one scene does for a goal. What a whole book does can take its time. */
export async function progressIn(
  resources: Resources,
  book: Book,
  scenes: Scene[],
  start: Progress,
  signal: AbortSignal,
  answered?: AskedGoal["answers"],
): Promise<Progress> {
  const matcher = await resources.matcher(scenes.length > 1 ? background(signal) : waiting(signal));
  const installed = [Boolean(matcher.judge), Boolean(matcher.embed)];
  const { goal } = start;
  let progress = start;
  for (const scene of scenes) {
    if (progress.metBy) break;
    const { pending, shortlist } = progress;
    const aliases = aliasesIn(book, scene, [goal]);
    const answers = answersIn(scene, answered);

    // Of the scenes before, only what they have left pending, and their shortlist, bear on this one.
    const given = JSON.stringify([
      installed,
      [...aliases],
      answers,
      pending.map((event) => goal.events.indexOf(event)),
    ]);
    const known = followedIn(scene.given.read);
    let own = known.get(goal);
    if (own?.given !== given)
      known.set(goal, (own = { given, inScene: new GoalInScene({ ...start, pending }, scene.world, answers) }));
    progress = joined(progress, await own.inScene.progress({ ...matcher, aliases }, shortlist, signal));
  }
  return progress;
}

/** A dream meets only its own goals. */
const scenesFor = ({ sceneId }: AskedGoal, { scenes }: Book) =>
  scenes.filter((scene) => (sceneId === null ? scene.mode !== "dream" : scene.id === sceneId));

async function track(resources: Resources, book: Book, goal: AskedGoal, signal: AbortSignal) {
  const { id, text, isMarkedUnmet, answers } = goal;
  const key = JSON.stringify([id, text]);
  const start = starts.get(key) ?? unstarted(await readGoal(await resources.reader(), id, text));
  starts.set(key, start);
  return isMarkedUnmet ? start : progressIn(resources, book, scenesFor(goal, book), start, signal, answers);
}

/** How far the book has come toward each goal, in the order given. */
export async function trackGoals(
  resources: Resources,
  book: Book,
  goals: AskedGoal[],
  signal: AbortSignal,
): Promise<Progress[]> {
  const tracked: Progress[] = [];
  for (const goal of goals) tracked.push(await track(resources, book, goal, signal));
  return tracked;
}

export function lineOf({ scenes }: Pick<Book, "scenes">, sentence: Sentence): BookSentence {
  return { scene: scenes.find(({ sentences }) => sentences[sentence.index] === sentence)!, sentence };
}

function passageOf(scenes: Scene[], sentences: Sentence[] | undefined): Evidence | null {
  if (!sentences) return null;
  const { start } = at(sentences, 0);
  const { end } = at(sentences, -1);
  const { scene } = lineOf({ scenes }, at(sentences, 0));
  return { sceneId: scene.id, start, end, text: scene.text.slice(start, end) };
}

function stateOf(scenes: Scene[], { goal, shownBy, doubt, nearMiss }: Progress): GoalState {
  const state = { id: goal.id, readAs: readingOf(goal), metBy: null, doubt: null, nearMiss: null };
  if (goal.isForbidden) return { ...state, brokenBy: passageOf(scenes, shownBy) };
  return {
    ...state,
    metBy: passageOf(scenes, shownBy),
    doubt: passageOf(scenes, doubt?.sentences),
    nearMiss: nearMiss ? { reason: nearMiss.reason, evidence: passageOf(scenes, [nearMiss.sentence])! } : null,
  };
}

/** Its progress is each goal's state, as soon as that is known. */
export async function goalStates(resources: Resources, input: StoryInput, job: Job<GoalState>): Promise<GoalState[]> {
  const book = await readBook(resources, input, { signal: job.signal });
  const states: GoalState[] = [];
  for (const goal of input.goals) {
    states.push(stateOf(scenesFor(goal, book), await track(resources, book, goal, job.signal)));
    job.report(at(states, -1));
  }
  return states;
}
