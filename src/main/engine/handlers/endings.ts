import type { GroundsInput, ProposingInput } from "../../../shared/calls/endings";
import type { Ending, TreeSentence } from "../../../shared/endings";
import { at } from "../../../shared/lists";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import type { Book } from "../book";
import {
  asker,
  closingParagraphs,
  contextOf,
  gather,
  leaningOf,
  looseIn,
  type PooledEnding,
  scoreOf,
  weightsOf,
} from "../endings";
import { factOf, type Goal } from "../goals";
import type { Resources } from "../resources";
import { isLargeWriter } from "./author";
import { readBook, type Reporting } from "./book";
import { deskFor } from "./briefing";
import { demandIn, measuresFor, noEnding, parsed, typedAs } from "./ending-grounds";

export async function discourseTree(
  resources: Resources,
  input: GroundsInput,
  job: Reporting,
): Promise<TreeSentence[]> {
  const book = await readBook(resources, input, job);
  const { sentences, places, tree } = await parsed(resources, book, input.lastAlone, job.signal);
  return weightsOf(tree).map((weight, index) => ({
    ...at(places, index),
    ...at(tree, index),
    startsParagraph: at(sentences, index).startsParagraph,
    weight,
  }));
}

/** What the tree, the threads and the writer's own choice make of the story. */
async function groundsOf(resources: Resources, book: Book, { leanOn, lastAlone }: ProposingInput, signal: AbortSignal) {
  const { scenes, sentences, places, tree } = await parsed(resources, book, lastAlone, signal);
  const chosen = sentences[places.findIndex(({ sceneId, end }) => sceneId === leanOn?.sceneId && end > leanOn.start)];
  if (leanOn && !chosen)
    throw new Problem("A book’s ending leans on its last scene: choose a sentence from there.", "bad-call");
  const threads = looseIn(book, scenes).filter(({ anchor }) => !chosen || anchor === chosen);
  const wanted = chosen ? [chosen] : threads.map(({ anchor }) => anchor);
  return { sentences, places, chosen, threads, context: contextOf(sentences, tree, wanted, chosen !== undefined) };
}

export async function endings(resources: Resources, input: ProposingInput, job: Job<Ending[]>): Promise<Ending[]> {
  const { mood, count } = input;
  const demanded = await demandIn(resources, input);
  const { book, progress, ...desk } = await deskFor(resources, { ...input, ordered: true }, job.signal);
  const grounds = await groundsOf(resources, book, input, job.signal);
  const { sentences, places, chosen, threads, context } = grounds;
  const measures = await measuresFor(resources, input, { ...grounds, setting: desk.setting, progress, demanded });
  const { setting, unmet } = measures;
  const parser = await resources.discourse();

  async function described(candidates: PooledEnding[]): Promise<Ending[]> {
    const all: Ending[] = [];
    for (const candidate of candidates) {
      const { text, by, thread } = candidate;
      const { sentence, relation } = await leaningOf(parser, context, candidate, chosen);
      const goals = candidate.goals.map(({ goal, meets }) => ({ id: goal.id, text: typedAs(input, goal), meets }));
      const leansOn = at(places, sentences.lastIndexOf(sentence));
      all.push({ text, score: scoreOf(candidate), leansOn, relation, goals, thread, by });
    }
    return all;
  }
  const report = async (sofar: PooledEnding[]) => job.report(await described(sofar));

  const aimAt = (goal: Goal) => ({ fact: factOf(goal), goal });
  const wishes = {
    demanded: demanded && aimAt(demanded),
    open: [...unmet.map(aimAt), ...threads],
    anchors: context.anchors,
    mood,
  };
  // An ending may meet the goals in any order, so the writer's steps are told of none.
  const start = { ...desk.start, story: context.story, progress: [] };
  const found = isLargeWriter(resources, input)
    ? await closingParagraphs({ ...measures, desk: { ...desk, setting, start }, wishes, count }, report)
    : await gather({ ...measures, start, ask: asker(sentences, wishes, setting.random), count }, report);
  if (found.length === 0) throw noEnding();
  return described(found);
}
