import type { GroundsInput, ProposingInput } from "../../../shared/calls/endings";
import type { Ending, TreeSentence } from "../../../shared/endings";
import { at } from "../../../shared/lists";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import { countWords } from "../../../shared/words";
import { evidenceOf } from "../book";
import {
  asker,
  type PooledEnding,
  contextOf,
  gather,
  leaningOf,
  looseIn,
  scoreOf,
  weigherOf,
  weightsOf,
} from "../endings";
import { factOf, type Goal, readGoal, unstarted } from "../goals";
import { waiting } from "../models";
import type { Resources } from "../resources";
import { isEnglish, type Sentence } from "../reader";
import { readBook, type Reporting } from "./book";
import { prepare } from "./preparing";

/** The scenes that the ending draws on, their sentences in reading order, where each stands, and the tree over them. */
async function parsed(resources: Resources, input: GroundsInput, job: Reporting) {
  const book = await readBook(resources, input, job);
  const scenes = book.scenes.filter(({ sentences }) => sentences.length > 0).slice(input.lastAlone ? -1 : 0);
  const passages = scenes.map(({ sentences }) => sentences);
  const places = scenes.flatMap((scene) => scene.sentences.map((sentence) => evidenceOf({ scene, sentence })));
  const tree = await (await resources.discourse()).parse(passages, job.signal);
  return { book, scenes, sentences: passages.flat(), places, tree };
}

export async function discourseTree(
  resources: Resources,
  input: GroundsInput,
  job: Reporting,
): Promise<TreeSentence[]> {
  const { sentences, places, tree } = await parsed(resources, input, job);
  return weightsOf(tree).map((weight, index) => ({
    ...at(places, index),
    ...at(tree, index),
    startsParagraph: at(sentences, index).startsParagraph,
    weight,
  }));
}

/** Refuses what cannot be ended, before any slow work is done. Returns the outcome asked for, as a goal. */
async function demandIn(resources: Resources, { scenes, soThat }: ProposingInput) {
  const last = scenes.findLast(({ text }) => countWords(text) > 0);
  if (!last) throw new Problem("There is no story to end yet: write a few sentences first.", "no-ending");
  if (!isEnglish(last.text))
    throw new Problem("Endings are written only in English: choose a scene in English.", "no-ending");
  if (!soThat?.trim()) return undefined;
  const goal = await readGoal(await resources.reader(), "so that", soThat);
  if (goal.events.length > 0) return goal;
  throw new Problem(`No event was found in “${soThat}”: say who does what.`, "bad-call");
}

/** What the tree, the threads and the writer's own choice make of the story. */
async function groundsOf(resources: Resources, input: ProposingInput, signal: AbortSignal) {
  const { leanOn } = input;
  const { book, scenes, sentences, places, tree } = await parsed(resources, input, { signal });
  const chosen = sentences[places.findIndex(({ sceneId, end }) => sceneId === leanOn?.sceneId && end > leanOn.start)];
  if (leanOn && !chosen)
    throw new Problem("A book’s ending leans on its last scene: choose a sentence from there.", "bad-call");
  const threads = looseIn(book, scenes).filter(({ anchor }) => !chosen || anchor === chosen);
  const wanted = chosen ? [chosen] : threads.map(({ anchor }) => anchor);
  return { sentences, places, chosen, threads, context: contextOf(sentences, tree, wanted, chosen !== undefined) };
}

export async function endings(resources: Resources, input: ProposingInput, job: Job<Ending[]>): Promise<Ending[]> {
  const [{ signal }, { mood, count }] = [job, input];
  const demanded = await demandIn(resources, input);
  const { setting, line, progress } = await prepare(resources, { ...input, ordered: true }, signal);
  const { sentences, places, chosen, threads, context } = await groundsOf(resources, input, signal);
  const [ranker, parser] = [await resources.endingRanker(waiting(job.signal)), await resources.discourse()];
  const { expected, signsOf } = await weigherOf(ranker, context.premise);

  const unmet = progress.filter(({ metBy, goal }) => !metBy && !goal.isForbidden && goal.events.length > 0);
  const goals = demanded ? [unstarted(demanded), ...unmet] : unmet;
  const aimAt = (goal: Goal) => ({ fact: factOf(goal), goal });
  const wishes = {
    demanded: demanded && aimAt(demanded),
    open: [...unmet.map(({ goal }) => aimAt(goal)), ...threads],
    anchors: context.anchors,
    mood,
  };
  const seen: Sentence[][] = [];
  for (const text of input.seen) seen.push((await setting.reader.read(text, signal)).sentences());
  // Nobody in an earlier scene, or in what was asked for, is a stranger.
  const told = [...sentences, ...goals.map(({ goal }) => goal.sentence)].flatMap(({ words }) => words);
  const voice = { ...setting.voice, words: new Set([...setting.voice.words, ...told.map(({ lower }) => lower)]) };

  const wordingOf = (id: string) => input.goals.find((goal) => goal.id === id)?.text ?? input.soThat!;
  async function described(candidates: PooledEnding[]): Promise<Ending[]> {
    const all: Ending[] = [];
    for (const candidate of candidates) {
      const { text, by, thread } = candidate;
      const { sentence, relation } = await leaningOf(parser, context, candidate, chosen);
      const marks = candidate.goals.map(({ goal: { id }, meets }) => ({ id, text: wordingOf(id), meets }));
      const leansOn = at(places, sentences.lastIndexOf(sentence));
      all.push({ text, score: scoreOf(candidate), leansOn, relation, goals: marks, thread, by });
    }
    return all;
  }

  const found = await gather(
    {
      setting: { ...setting, voice },
      // An ending may meet the goals in any order, so the writer's steps are told of none.
      start: { ...line, story: context.story, progress: [] },
      standards: {
        ranker,
        matcher: setting.matcher,
        context,
        signsOf,
        goals,
        demanded,
        threads,
        mood,
        told: new Set(told.map(({ lemma }) => lemma)),
      },
      expected,
      ask: asker(sentences, wishes, setting.random),
      seen,
      count,
    },
    async (sofar) => job.report(await described(sofar)),
  );
  if (found.length > 0) return described(found);
  throw new Problem(
    "No ending fitted this story: add a sentence or two that tell what happens, and try again.",
    "no-ending",
  );
}
