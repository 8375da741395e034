import type { ContinuationInput, DraftInput, RewritingInput } from "../../../shared/calls/story";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import type { Draft, DraftSentence, Suggestion } from "../../../shared/story";
import { isMet } from "../goals";
import { waiting } from "../models";
import type { Resources } from "../resources";
import {
  aroundEntities,
  DEFAULTS,
  fromOutline,
  guided,
  type Storyline,
  prime,
  rewrite,
  SAMPLED,
  search,
  type Setting,
  suggest,
  TemplateProposer,
  unmetIn,
} from "../writer";
import { prepare } from "./preparing";

/** Without a limit, a draft may take this many sentences for each goal, a few over, and one for every few words asked. */
const SENTENCES = { aGoal: 2, spare: 3, wordsEach: 5 };

export async function suggestions(
  resources: Resources,
  input: ContinuationInput,
  job: Job<string>,
): Promise<Suggestion[]> {
  const { setting, line } = await prepare(resources, input, job.signal);
  return suggest(setting, line, job.report);
}

export async function priming(resources: Resources, input: ContinuationInput, { signal }: Job): Promise<void> {
  if (input.server) return;
  const { setting, line } = await prepare(resources, input, signal);
  await prime(setting, line);
}

/** What a line has added to the page. Of a sentence that the writer began, that is only the rest. */
function sentencesOf({ written, world, progress }: Storyline, { begun }: Storyline): DraftSentence[] {
  const read = world.sentences(written.length);
  const checked = progress.filter(({ goal }) => goal.events.length > 0);
  return written.map((sentence, index) => ({
    ...sentence,
    ...(begun &&
      index === 0 && { text: sentence.text.slice(begun.text.length), startsParagraph: false, continues: true }),
    meets: checked.filter(({ metBy }) => metBy === read[index]).map(({ goal }) => goal.id),
  }));
}

function written(setting: Setting, start: Storyline, input: DraftInput, job: Job<DraftSentence[]>): Promise<Storyline> {
  const { method, words = 0, stop, beam = DEFAULTS.beam } = input;
  const limit =
    input.limit ?? SENTENCES.aGoal * unmetIn(start).length + SENTENCES.spare + Math.ceil(words / SENTENCES.wordsEach);
  let sofar: DraftSentence[] = [];
  const report = (best: Storyline) => job.report((sofar = sentencesOf(best, start)));
  if (method === "outline") return fromOutline(setting, start, limit, report);
  if (!(setting.proposer instanceof TemplateProposer)) {
    const candidates = Math.max(DEFAULTS.candidates, 2 * beam);
    return search(setting, start, { plan: guided(start, words), beam, candidates, limit, stop }, report);
  }
  const proposer = setting.proposer.reporting((done, total) =>
    job.report([...sofar, { text: "", startsParagraph: false, filling: { done, total } }]),
  );
  const plan = aroundEntities(input.allTemplates ?? false);
  return search({ ...setting, proposer }, start, { plan, beam, candidates: SAMPLED.entities, limit, stop }, report);
}

export async function draft(resources: Resources, input: DraftInput, job: Job<DraftSentence[]>): Promise<Draft> {
  const { setting, line: start, progress } = await prepare(resources, input, job.signal, { afresh: true });
  const line = await written(setting, start, input, job);
  const sentences = sentencesOf(line, start);
  const goals = progress.map((before) => {
    const { goal } = before;
    const sentence = sentences.findIndex(({ meets }) => meets?.includes(goal.id));
    const text = input.goals.find(({ id }) => id === goal.id)?.text ?? goal.sentence.text;
    const [met, isChecked] = [isMet(before) || sentence >= 0, goal.events.length > 0];
    return { id: goal.id, text, met, isChecked, sentence: sentence < 0 ? null : sentence };
  });
  const isThere = line.progress.length > 0 && (unmetIn(line).length === 0 || line.nearness >= (input.stop ?? Infinity));
  return { sentences, goals, score: line.nearness, stopped: isThere ? "goal" : "limit" };
}

export async function rewriting(
  resources: Resources,
  input: RewritingInput,
  job: Job<DraftSentence[]>,
): Promise<DraftSentence[]> {
  const judge = resources.models.judge(waiting(job.signal));
  if (!judge) {
    const advice = "download it in the app, or run “throughline models install judge”";
    throw new Problem(`Rewriting needs the judge, which checks that no fact changes: ${advice}.`, "model-missing");
  }
  const given = (await (await resources.reader()).read(input.passage, job.signal)).sentences();
  const passage = given.map(({ text, startsParagraph, index }) => ({
    text,
    startsParagraph: startsParagraph && index > 0,
  }));
  const { setting, line } = await prepare(resources, { ...input, goals: [] }, job.signal, { retold: given });
  const report = ({ written }: Storyline) => job.report(written);
  return (await rewrite(setting, line, { passage, length: input.length, judge }, report)).written;
}
