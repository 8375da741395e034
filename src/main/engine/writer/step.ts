import { at, distinct } from "../../../shared/lists";
import type { DraftSentence } from "../../../shared/story";
import type { Guard } from "../continuity";
import { advance, type Concepts, expanded, type Judge, nearness, type Progress, thingsIn } from "../goals";
import type { Reader, World } from "../reader";
import type { Random } from "../runtime";
import { costOfFaults } from "./faults";
import type { Focus } from "./focus";
import type { Proposer, Story } from "./proposer";
import type { Voice } from "./voice";
import { clauseCuts, wholeSentence } from "./wording";

/** One way that the story could go: a World, and how it was reached. */
export interface Line {
  world: World;
  /** The text that the proposer sees, ending with what is `written`. */
  story: Story;
  written: DraftSentence[];
  /** In the order in which the goals should be met. */
  progress: readonly Progress[];
  inferred: Concepts;
  /** StoRM's R. */
  nearness: number;
  /** What its sentences have lost for faults and for being unlikely. */
  cost: number;
  /** Of its last sentence. */
  focus?: Focus;
}

/** What stays the same through one piece of writing. */
export interface Setting {
  reader: Reader;
  judge: Judge;
  proposer: Proposer;
  guard?: Guard;
  voice: Voice;
  /** The goals' things, expanded. */
  wanted: Concepts;
  random: Random;
  signal: AbortSignal;
}

/** The weight of inferences in R. */
export const ALPHA = 0.1;
/** What meeting one goal is worth, in the units of the faults' costs. */
const GOAL_WORTH = 4;
/** The cost of each nat a token by which a sentence is unlikely with no steer. */
const FLUENCY = 1.2;
/** Fluency takes a run of the model, so only the best candidates get one. */
const WEIGHED = 5;
const REMEMBERED_SENTENCES = 40;

export const merit = (line: Line) => GOAL_WORTH * line.progress.length * line.nearness - line.cost;
const byMerit = (a: Line, b: Line) => merit(b) - merit(a);

async function extend(setting: Setting, line: Line, sentence: DraftSentence, focus: Focus): Promise<Line> {
  const { reader, judge, voice, wanted, signal } = setting;
  signal.throwIfAborted();
  const world = await reader.readOn(line.world, sentence.text, sentence.startsParagraph);
  const progress: Progress[] = [];
  for (const one of line.progress) progress.push(await advance(judge, one, world));
  const inferred = new Set([...line.inferred, ...(await expanded(judge.mirror, thingsIn([world.last!])))]);
  const earlier = line.world.sentences(REMEMBERED_SENTENCES);
  const faults = costOfFaults({
    sentence: world.last!,
    earlier,
    voice,
    progress: { before: line.progress, after: progress },
  });
  return {
    world,
    story: [...line.story, sentence],
    written: [...line.written, sentence],
    progress,
    inferred,
    nearness: nearness(progress, inferred, wanted, ALPHA),
    cost: line.cost + faults,
    focus,
  };
}

/** Proposes a sentence for each focus, reads each into its own World, and ranks them, best first. */
export async function step(setting: Setting, asks: { line: Line; focus: Focus }[], weighed = WEIGHED): Promise<Line[]> {
  const { proposer, voice, random, signal } = setting;
  const proposals = await proposer.propose(
    asks.map(({ line, focus }) => ({ story: line.story, steer: focus.steer, opening: focus.opening })),
    random,
    signal,
  );

  const candidates: Line[] = [];
  for (const [index, { line, focus }] of asks.entries()) {
    const sentence = wholeSentence(at(proposals, index), voice.curlyQuotes);
    if (!sentence) continue;
    const whole = await extend(setting, line, sentence, focus);
    candidates.push(whole);
    for (const text of clauseCuts(whole.world.last!))
      candidates.push(await extend(setting, line, { ...sentence, text }, focus));
  }

  const finalists: Line[] = [];
  for (const line of distinct(candidates.sort(byMerit), ({ written }) => JSON.stringify(written))) {
    // What contradicts the story is never offered.
    if (finalists.length < weighed && !(await setting.guard?.(line.world, line.world.length - 1))) finalists.push(line);
  }
  const pairs = finalists.map(({ story }) => ({ story: story.slice(0, -1), next: story.slice(-1) }));
  const likelihoods = await proposer.likelihood(pairs, signal);
  const unlikeliness = (index: number) => -at(likelihoods, index).total / at(likelihoods, index).tokens;
  return finalists.map((line, index) => ({ ...line, cost: line.cost + FLUENCY * unlikeliness(index) })).sort(byMerit);
}
