import type { Sources } from "../commonsense";
import { type Goal, inferredFrom, nearness, type Progress } from "../goals";
import type { Narration, World } from "../reader";
import { seeded } from "../runtime";
import type { Setting } from "./setting";
import type { Storyline } from "./storyline";
import { sensibleOrder } from "./order";
import type { Scripts } from "./scripts";
import { voiceOf } from "./voice";

export type Workers = Pick<Setting, "reader" | "matcher" | "proposer" | "sources" | "guard"> & { scripts: Scripts };

export interface Outset extends Pick<Setting, "instruction" | "following" | "isMidWord"> {
  /** The scenes so far. The last is the one being written. */
  scenes: World[];
  /** How the scene is told, as far as that is known. */
  narration?: Partial<Narration>;
  progress: Progress[];
  /** Whether the goals' order is the writer's own, or is left to be worked out. */
  ordered: boolean;
  seed: number;
  alpha?: number;
  /** Whether the last sentence is only begun. */
  midSentence?: boolean;
  avoid?: string[];
  /** What each new sentence is expanded with, where that is less than what puts the goals in order. */
  expanding?: Sources;
  /** All else that the writer has said, so that nobody in it is a stranger. */
  background?: string;
}

export const DEFAULTS = { alpha: 0.1, beam: 2, candidates: 8, paragraphs: 3 };

const EXPANDED_SENTENCES = 6;

/** Where a piece of writing starts from. An empty scene goes on from the one before. */
export async function begin(
  workers: Workers,
  outset: Outset,
  signal: AbortSignal,
): Promise<{ setting: Setting; line: Storyline }> {
  const { scenes, ordered, seed, alpha = DEFAULTS.alpha, avoid = [], background = "", instruction, following } = outset;
  const told = scenes.flatMap((scene) => scene.sentences());
  const last = scenes.findLast(({ length }) => length > 0) ?? scenes.at(-1)!;
  const begun = outset.midSentence ? last.last : undefined;
  const sentences = begun ? told.slice(0, -1) : told;
  const story = sentences.map(({ text, startsParagraph }) => ({ text, startsParagraph }));

  const all = outset.progress.map(({ goal }) => goal);
  const progress = outset.progress.filter(({ goal }) => !goal.isForbidden);
  const unmet = progress.filter(({ metBy }) => !metBy).map(({ goal }) => goal);
  const plan = ordered ? unmet : await sensibleOrder(workers, story, unmet, signal);
  const planned = [...progress].sort((a, b) => plan.indexOf(a.goal) - plan.indexOf(b.goal));

  const sentencesOf = (goals: Goal[]) => goals.map(({ sentence }) => sentence);
  const sources = outset.expanding ?? workers.sources;
  const wanted = await inferredFrom(sources, sentencesOf(plan.slice(0, EXPANDED_SENTENCES)));
  const inferred = await inferredFrom(sources, sentences.slice(-EXPANDED_SENTENCES));
  const leadsInto = following ? [following] : [];
  return {
    setting: {
      ...workers,
      sources,
      isMidWord: outset.isMidWord,
      isOrdered: ordered,
      alpha,
      instruction,
      following,
      voice: voiceOf(told, sentencesOf([...all, ...leadsInto]), background, outset.narration ?? {}),
      wanted,
      // What follows the caret is not to be told twice.
      forbidden: [...all.filter(({ isForbidden }) => isForbidden), ...leadsInto],
      avoided: avoid.map((phrase) => phrase.trim().toLowerCase()).filter(Boolean),
      random: seeded(seed),
      signal,
    },
    line: {
      world: begun ? last.previous! : last,
      begun: begun && { text: begun.text, startsParagraph: begun.startsParagraph },
      story,
      written: [],
      progress: planned,
      inferred,
      nearness: nearness(planned, inferred, wanted, alpha),
      cost: 0,
    },
  };
}
