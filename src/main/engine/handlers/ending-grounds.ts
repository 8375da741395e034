/** What a scene's endings and a book's resolutions both start from. */
import type { ProposingInput } from "../../../shared/calls/endings";
import { Problem } from "../../../shared/problem";
import { countWords } from "../../../shared/words";
import { type Book, evidenceOf } from "../book";
import { type Context, type Loose, type Standards, weigherOf } from "../endings";
import { type Goal, type Progress, readGoal, unstarted } from "../goals";
import { waiting } from "../models";
import { isEnglish, type Sentence } from "../reader";
import type { Resources } from "../resources";
import type { Setting } from "../writer";

type Wishes = Pick<ProposingInput, "scenes" | "goals" | "soThat" | "mood" | "seen">;

/** The scenes that the ending draws on, their sentences in reading order, where each stands, and the tree over them. */
export async function parsed(resources: Resources, book: Book, lastAlone: boolean, signal: AbortSignal) {
  const scenes = book.scenes.filter(({ length }) => length > 0).slice(lastAlone ? -1 : 0);
  const passages = scenes.map(({ sentences }) => sentences);
  const places = scenes.flatMap((scene) => scene.sentences.map((sentence) => evidenceOf({ scene, sentence })));
  const tree = await (await resources.discourse()).parse(passages, signal);
  return { scenes, sentences: passages.flat(), places, tree };
}

/** Refuses what cannot be ended, before any slow work is done. Returns the outcome asked for, as a goal. */
export async function demandIn(resources: Resources, { scenes, soThat }: Wishes): Promise<Goal | undefined> {
  const last = scenes.findLast(({ text }) => countWords(text) > 0);
  if (!last) throw new Problem("There is no story to end yet: write a few sentences first.", "no-ending");
  if (!isEnglish(last.text))
    throw new Problem("Endings are written only in English: choose a scene in English.", "no-ending");
  if (!soThat?.trim()) return undefined;
  const goal = await readGoal(await resources.reader(), "so that", soThat);
  if (goal.events.length > 0) return goal;
  throw new Problem(`No event was found in “${soThat}”: say who does what.`, "bad-call");
}

/** A goal as the writer typed it. */
export const typedAs = ({ goals, soThat }: Wishes, { id }: Goal) =>
  goals.find((goal) => goal.id === id)?.text ?? soThat!;

export const noEnding = () =>
  new Problem("No ending fitted this story: add a sentence or two that tell what happens, and try again.", "no-ending");

interface Grounds {
  setting: Setting;
  progress: Progress[];
  demanded: Goal | undefined;
  sentences: Sentence[];
  context: Context;
  threads: Loose[];
}

/** What endings are weighed by, what the ending model expects, and the endings that the writer has seen. */
export async function measuresFor(resources: Resources, input: Wishes, grounds: Grounds) {
  const { setting, progress, demanded, sentences, context, threads } = grounds;
  const ranker = await resources.endingRanker(waiting(setting.signal));
  const { expected, signsOf } = await weigherOf(ranker, context.premise);
  const unmet = progress.filter(({ metBy, goal }) => !metBy && !goal.isForbidden && goal.events.length > 0);
  const goals = demanded ? [unstarted(demanded), ...unmet] : unmet;
  const seen: Sentence[][] = [];
  for (const text of input.seen) seen.push((await setting.reader.read(text, setting.signal)).sentences());
  // Nobody in an earlier scene, or in what was asked for, is a stranger.
  const told = [...sentences, ...goals.map(({ goal }) => goal.sentence)].flatMap(({ words }) => words);
  const voice = { ...setting.voice, words: new Set([...setting.voice.words, ...told.map(({ lower }) => lower)]) };
  const standards: Standards = {
    ranker,
    matcher: setting.matcher,
    context,
    signsOf,
    goals,
    demanded,
    threads,
    mood: input.mood,
    told: new Set(told.map(({ lemma }) => lemma)),
  };
  return { setting: { ...setting, voice }, standards, expected, seen, unmet: unmet.map(({ goal }) => goal) };
}
