import type { Ending, Mood } from "../../../shared/endings";
import { at } from "../../../shared/lists";
import { advance, type Goal, type Matcher, type Progress } from "../goals";
import { inSlot, type Sentence, type Word, type World } from "../reader";
import type { Storyline } from "../writer";
import type { Context } from "./context";
import { fitOf, type Ranker, type Signs } from "./fit";
import { type PooledEnding, contentOf, overlap } from "./ranking";
import type { Loose } from "./threads";

/** What stays the same while one story's endings are weighed. */
export interface Standards {
  ranker: Ranker;
  matcher: Matcher;
  context: Context;
  signsOf(ending: string): Promise<Signs>;
  /** The goals that are still unmet, with `demanded` among them. */
  goals: Progress[];
  demanded: Goal | undefined;
  threads: Loose[];
  mood: Mood | undefined;
  /** The lemmas of the whole story. */
  told: ReadonlySet<string>;
}

const FEELINGS: Record<Mood, string> = {
  hopeful: "Someone is happy or hopeful.",
  sad: "Someone is sad.",
  uneasy: "Someone is afraid or worried.",
  quiet: "It is calm and peaceful.",
};

const chanceOf = ({ entailed, contradicted }: Signs) =>
  Math.exp(entailed) / (1 + Math.exp(entailed) + Math.exp(contradicted));

const deedsIn = (sentences: Sentence[]) =>
  sentences
    .flatMap(({ events }) => events.filter(({ status, verb }) => status === "true" && verb !== "have"))
    .flatMap((event) => inSlot(event, "object").map(({ lemma }) => `${event.verb} ${lemma}`));

/** Whether an ending tells one of the story's deeds again, whoever now does it. */
const redoes = (ending: Sentence[], story: Sentence[]) => deedsIn(ending).some((deed) => deedsIn(story).includes(deed));

async function goalsMet({ matcher, goals }: Standards, worlds: World[]): Promise<Goal[]> {
  const met: Goal[] = [];
  for (let progress of goals) {
    for (const world of worlds) progress = await advance(matcher, progress, world);
    if (progress.metBy) met.push(progress.goal);
  }
  return met;
}

export async function appraise(
  standards: Standards,
  line: Storyline,
  by: Ending["by"],
  anchor: Sentence | undefined,
): Promise<PooledEnding> {
  const { ranker, context, demanded, mood } = standards;
  const worlds = line.world.history(line.written.length);
  const sentences = worlds.map(({ last }) => last!);
  const text = sentences.map((sentence) => sentence.text).join(" ");
  // The ending model and the closure probe know only last sentences.
  const signs = await standards.signsOf(at(sentences, -1).text);
  const goals = await goalsMet(standards, worlds);
  const closed = standards.threads.filter((thread) => thread.isClosedBy(line.world, sentences));
  const felt = mood && (await ranker.judge?.(text, FEELINGS[mood]));
  const [content, shown] = [contentOf(sentences), contentOf(context.shown)];
  const isNew = [...content].some((lemma) => !shown.has(lemma)) && !redoes(sentences, context.shown);
  const isStray = (word: Word) =>
    word.class === "NOUN" && !standards.told.has(word.lemma) && word.relation !== "obl:unmarked";
  const aimedAt = line.focus?.goal;
  const isNearer = aimedAt && !goals.includes(aimedAt) && overlap(content, contentOf([aimedAt.sentence])) > 0;

  return {
    line,
    sentences,
    text,
    by,
    anchor: closed[0]?.anchor ?? anchor,
    goals: [...goals.map((goal) => ({ goal, meets: true })), ...(isNearer ? [{ goal: aimedAt, meets: false }] : [])],
    thread: closed[0]?.kind ?? null,
    merits: {
      fit: fitOf(signs, ranker.weights),
      closure: signs.closure,
      offVoice: line.cost / sentences.length,
      retold: goals.length + closed.length > 0 ? 0 : !isNew ? 1 : ranker.judge ? chanceOf(signs) : 0,
      leaning: Math.min(1, 2 * Math.max(...context.anchors.map((one) => overlap(content, contentOf([one]))))),
      strays: sentences.flatMap(({ words }) => words).filter(isStray).length / Math.ceil(sentences.length / 2),
      settled: Math.min(3, goals.length + closed.length),
      asAsked: Number(goals.some((goal) => goal === demanded)) + (felt ? (felt.entailed - felt.contradicted) / 2 : 0),
    },
  };
}
