import { at, sum } from "../../../shared/lists";
import { type Comet, deedOf, headOf, type Question, type Sources } from "../commonsense";
import type { Goal } from "../goals";
import { childOf } from "../reader";
import type { Proposer, Sequel, Story } from "./proposer";
import { type Scripts, verbOf } from "./scripts";

const ORDERS_KEPT = 6;
/** A longer list is an outline, and is taken in its own order. */
const MOST_GOALS = 8;
/** In nats, against the writer model's likelihood. */
const WEIGHTS = { script: 3, article: 4, cause: 1 };

const nounsWith = ({ sentence }: Goal, articles: RegExp) =>
  sentence.words.filter((word) => articles.test(childOf(word, "det")?.lower ?? "")).map(({ lemma }) => lemma);

/** "A letter" comes before "the letter", and "invites" before "the invitation". */
function introduces(first: Goal, second: Goal): boolean {
  const known = nounsWith(second, /^the$/);
  const isNounFor = (verb: string, noun: string) => verb.length > 3 && noun.startsWith(verb.replace(/e$/, ""));
  const isNamed = first.events.some(({ verb }) =>
    known.some((noun) => isNounFor(verb, noun) && /(tion|ment|al)$/.test(noun)),
  );
  return (
    isNamed ||
    nounsWith(first, /^(an?|)$/).some((noun) => known.includes(noun) && !nounsWith(first, /^the$/).includes(noun))
  );
}

/** For each pair of goals, the log odds that the second follows from the first rather than being needed for it. */
async function consequences(comet: Comet | undefined, goals: Goal[]): Promise<number[][]> {
  const events = goals.map((goal) => at(goal.events, 0));
  const odds: number[][] = [];
  for (const event of events) {
    const asked = events.flatMap((other) =>
      (["want", "need"] as const).map((one): [Question, string] => [one, deedOf(other)]),
    );
    const chances = await comet?.likelihoods(headOf(event), asked);
    odds.push(events.map((_, other) => (chances ? at(chances, 2 * other) - at(chances, 2 * other + 1) : 0)));
  }
  return odds;
}

/** How much more sense it makes for one goal to come before another than after it. */
async function precedenceAmong(goals: Goal[], scripts: Scripts, { comet }: Sources) {
  const odds = await consequences(comet, goals);
  const follows = (first: Goal, second: Goal) => at(at(odds, goals.indexOf(first)), goals.indexOf(second));
  return (first: Goal, second: Goal) =>
    WEIGHTS.script * scripts(verbOf(first), verbOf(second)) +
    WEIGHTS.article * (Number(introduces(first, second)) - Number(introduces(second, first))) +
    WEIGHTS.cause * (follows(first, second) - follows(second, first));
}

/** The goals with causes before effects: by the writer model, commonsense, everyday stories and the goals' articles. */
export async function sensibleOrder(
  { proposer, scripts, sources }: { proposer: Proposer; scripts: Scripts; sources: Sources },
  story: Story,
  given: Goal[],
  signal: AbortSignal,
): Promise<Goal[]> {
  const goals = given.filter(({ events }) => events.length > 0);
  if (goals.length < 2 || goals.length > MOST_GOALS) return given;
  const precedence = await precedenceAmong(goals, scripts, sources);
  const sense = (order: Goal[]) =>
    sum(
      order.flatMap((goal, index) =>
        goals.filter((other) => !order.slice(0, index + 1).includes(other)).map((other) => precedence(goal, other) / 2),
      ),
    );

  let orders: Goal[][] = [[]];
  for (let placed = 0; placed < goals.length; placed++) {
    const longer = orders.flatMap((order) =>
      goals.filter((goal) => !order.includes(goal)).map((goal) => [...order, goal]),
    );
    const pairs = longer.map((order): Sequel => ({
      story,
      plot: order.length < goals.length ? "begun" : "whole",
      next: order.map(({ claim }) => ({ text: claim, startsParagraph: false })),
    }));
    const likelihoods = await proposer.likelihood(pairs, signal);
    const scored = longer.map((order, index) => ({ order, score: at(likelihoods, index).total + sense(order) }));
    orders = scored
      .sort((a, b) => b.score - a.score)
      .slice(0, ORDERS_KEPT)
      .map(({ order }) => order);
  }
  // A goal with no event keeps its place.
  const order = at(orders, 0);
  return given.map((goal) => (goals.includes(goal) ? order.shift()! : goal));
}
