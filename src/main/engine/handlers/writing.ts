import type { ContinuationInput, DraftInput, RewritingInput } from "../../../shared/calls/story";
import { Problem } from "../../../shared/problem";
import type { Job } from "../../../shared/rpc";
import type { Draft, DraftSentence, Retelling, Suggestion } from "../../../shared/story";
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
  primeFrom,
  suggestFrom,
  writePassage,
  type Desk,
  rewrite,
  SAMPLED,
  search,
  type Setting,
  suggest,
  TemplateProposer,
  unmetIn,
} from "../writer";
import { authorFor, isLargeWriter } from "./author";
import { deskFor } from "./briefing";
import { prepare } from "./preparing";

/** Without a limit, a draft may take this many sentences for each goal, a few over, and one for every few words asked. */
const SENTENCES = { aGoal: 2, spare: 3, wordsEach: 5 };

/** A large writer suggests from the brief. A small one does so only for a paragraph, which its search cannot write. */
const isFromBrief = (resources: Resources, input: ContinuationInput) =>
  input.size === "paragraph" || isLargeWriter(resources, input);

export async function suggestions(
  resources: Resources,
  input: ContinuationInput,
  job: Job<string>,
): Promise<Suggestion[]> {
  if (isFromBrief(resources, input))
    return suggestFrom(await deskFor(resources, input, job.signal), input.size ?? "sentence", job.report);
  const { setting, line } = await prepare(resources, input, job.signal);
  return suggest(setting, line, job.report);
}

export async function priming(resources: Resources, input: ContinuationInput, { signal }: Job): Promise<void> {
  if (input.server) return;
  if (isFromBrief(resources, input))
    return primeFrom(await deskFor(resources, input, signal), input.size ?? "sentence");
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

type Report = Job<DraftSentence[]>["report"];

function bySentences(setting: Setting, start: Storyline, input: DraftInput, tell: Report): Promise<Storyline> {
  const { method, words = 0, stop, beam = DEFAULTS.beam } = input;
  const limit =
    input.limit ?? SENTENCES.aGoal * unmetIn(start).length + SENTENCES.spare + Math.ceil(words / SENTENCES.wordsEach);
  let sofar: DraftSentence[] = [];
  const report = (best: Storyline) => tell((sofar = sentencesOf(best, start)));
  if (method === "outline") return fromOutline(setting, start, limit, report);
  if (!(setting.proposer instanceof TemplateProposer)) {
    const candidates = Math.max(DEFAULTS.candidates, 2 * beam);
    return search(setting, start, { plan: guided(start, words), beam, candidates, limit, stop }, report);
  }
  const proposer = setting.proposer.reporting((done, total) =>
    tell([...sofar, { text: "", startsParagraph: false, filling: { done, total } }]),
  );
  const plan = aroundEntities(input.allTemplates ?? false);
  return search({ ...setting, proposer }, start, { plan, beam, candidates: SAMPLED.entities, limit, stop }, report);
}

function byPassages(desk: Desk, { words, limit, stop, beam = DEFAULTS.paragraphs }: DraftInput, tell: Report) {
  return writePassage(desk, { words, limit, stop, candidates: beam }, (line, forming) => {
    const sentences = sentencesOf(line, desk.start);
    // This is sent for every word, so it goes without the reasons.
    tell(
      forming ? [...sentences.map((one) => ({ ...one, why: undefined })), { ...forming, isForming: true }] : sentences,
    );
  });
}

async function written(resources: Resources, input: DraftInput, { signal, report }: Job<DraftSentence[]>) {
  if (input.method ? input.method === "passages" : isLargeWriter(resources, input)) {
    // The window never asks for a seed again, and would wait long for a large writer to read the page anew.
    const desk = await deskFor(resources, input, signal, { afresh: !input.soFar, withSheets: true });
    return { ...desk, line: await byPassages(desk, input, report) };
  }
  const { setting, line: start, progress } = await prepare(resources, input, signal, { afresh: true });
  return { start, progress, line: await bySentences(setting, start, input, report) };
}

export async function draft(resources: Resources, input: DraftInput, job: Job<DraftSentence[]>): Promise<Draft> {
  const { start, progress, line } = await written(resources, input, job);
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

export async function rewriting(resources: Resources, input: RewritingInput, job: Job<Retelling>): Promise<Retelling> {
  const asking = waiting(job.signal);
  const judge = resources.models.judge(asking);
  if (!judge) {
    const advice = "download it in the app, or run “throughline models install judge”";
    throw new Problem(`Rewriting needs the judge, which checks that no fact changes: ${advice}.`, "model-missing");
  }
  if (!input.length && !input.instruction) throw new Problem("Say how to rewrite it, such as “colder”.", "bad-call");
  const author = await authorFor(resources, input, asking);
  return rewrite({ author, judge, reader: await resources.reader() }, input, job.report);
}
