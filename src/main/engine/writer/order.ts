import { at } from "../../../shared/lists";
import type { Goal } from "../goals";
import type { Proposer, Story } from "./proposer";

const ORDERS_KEPT = 6;
/** A longer list is an outline, and is taken in its own order. */
const MOST_GOALS = 8;

/** The goals in the order in which the writer model finds them likeliest to follow the story. */
export async function sensibleOrder(
  proposer: Proposer,
  story: Story,
  goals: Goal[],
  signal: AbortSignal,
): Promise<Goal[]> {
  if (goals.length < 2 || goals.length > MOST_GOALS) return goals;
  let orders: Goal[][] = [[]];
  for (let placed = 0; placed < goals.length; placed++) {
    const longer = orders.flatMap((order) =>
      goals.filter((goal) => !order.includes(goal)).map((goal) => [...order, goal]),
    );
    const pairs = longer.map((order) => ({
      story,
      next: order.map(({ claim }) => ({ text: claim, startsParagraph: false })),
    }));
    const scores = await proposer.likelihood(pairs, signal);
    const ranked = [...longer.keys()].sort((a, b) => at(scores, b).total - at(scores, a).total);
    orders = ranked.slice(0, ORDERS_KEPT).map((index) => at(longer, index));
  }
  return at(orders, 0);
}
