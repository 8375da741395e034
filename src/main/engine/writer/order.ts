import { at, sum } from "../../../shared/lists";
import type { Goal } from "../goals";
import { childOf } from "../reader";
import type { Proposer, Story } from "./proposer";
import type { Scripts } from "./scripts";

const ORDERS_KEPT = 6;
/** A longer list is an outline, and is taken in its own order. */
const MOST_GOALS = 8;
/** In nats, against the writer model's likelihood. */
const WEIGHTS = { script: 3, article: 4 };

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

/** How much more sense it makes for one goal to come before another than after it. */
export function precedence(scripts: Scripts, first: Goal, second: Goal): number {
  const verbOf = ({ events }: Goal) => at(at(events, 0).verb.split(" "), 0);
  const articles = Number(introduces(first, second)) - Number(introduces(second, first));
  return WEIGHTS.script * scripts(verbOf(first), verbOf(second)) + WEIGHTS.article * articles;
}

/** The goals with causes before effects: by how the writer model, everyday stories and the goals' articles have them. */
export async function sensibleOrder(
  { proposer, scripts }: { proposer: Proposer; scripts: Scripts },
  story: Story,
  goals: Goal[],
  signal: AbortSignal,
): Promise<Goal[]> {
  if (goals.length < 2 || goals.length > MOST_GOALS) return goals;
  const sense = (order: Goal[]) =>
    sum(
      order.flatMap((goal, index) =>
        goals
          .filter((other) => !order.slice(0, index + 1).includes(other))
          .map((other) => precedence(scripts, goal, other) / 2),
      ),
    );

  let orders: Goal[][] = [[]];
  for (let placed = 0; placed < goals.length; placed++) {
    const longer = orders.flatMap((order) =>
      goals.filter((goal) => !order.includes(goal)).map((goal) => [...order, goal]),
    );
    const pairs = longer.map((order) => ({
      story,
      next: order.map(({ claim }) => ({ text: claim, startsParagraph: false })),
    }));
    const likelihoods = await proposer.likelihood(pairs, signal);
    const scored = longer.map((order, index) => ({ order, score: at(likelihoods, index).total + sense(order) }));
    orders = scored
      .sort((a, b) => b.score - a.score)
      .slice(0, ORDERS_KEPT)
      .map(({ order }) => order);
  }
  return at(orders, 0);
}
