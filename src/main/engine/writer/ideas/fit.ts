/** Whether an idea belongs in this story, by how much likelier the story makes it to a writer. */
import { at } from "../../../../shared/lists";
import type { Idea } from "../../../../shared/story";
import type { Proposer, Story } from "../proposer";

/** In nats: how far an idea may fall short of the one that fits best, and what a step has to add to its goal's chance. */
const MOST_SHORTFALL = 3;
const LEAST_GAIN = 1;
/** Any sentence in a goal's own style makes it likelier, so a step is measured against this one. */
const IDLE = "Time passes.";

export interface Scorer {
  proposer: Pick<Proposer, "likelihood">;
  signal: AbortSignal;
}

const told = (text: string) => ({ text, startsParagraph: false });

async function totalsOf({ proposer, signal }: Scorer, pairs: [Story, next: string][]): Promise<number[]> {
  const sequels = pairs.map(([story, next]) => ({ story, next: [told(next)] }));
  return (await proposer.likelihood(sequels, signal)).map(({ total }) => total);
}

function bestFirst(ideas: Idea[], gains: number[], least: number): Idea[] {
  const gainOf = (idea: Idea) => at(gains, ideas.indexOf(idea));
  return ideas.filter((idea) => gainOf(idea) >= least).sort((a, b) => gainOf(b) - gainOf(a));
}

/**
 * The ideas that gain most from this story, beside one that has only its people. The best is first.
 * @param people Their names.
 */
export async function fitting(scorer: Scorer, story: Story, people: string[], ideas: Idea[]): Promise<Idea[]> {
  const bare = people.map((name) => told(`${name} was there.`));
  const totals = await totalsOf(
    scorer,
    [story, bare].flatMap((before) => ideas.map(({ text }): [Story, string] => [before, text])),
  );
  const gains = ideas.map((_, index) => at(totals, index) - at(totals, ideas.length + index));
  return bestFirst(ideas, gains, Math.max(...gains) - MOST_SHORTFALL);
}

/** The ideas after which a goal is likelier. The best is first. */
export async function leadingTo(scorer: Scorer, story: Story, goal: string, ideas: Idea[]): Promise<Idea[]> {
  const steps = [IDLE, ...ideas.map(({ text }) => text)];
  const [idle = 0, ...totals] = await totalsOf(
    scorer,
    steps.map((step) => [[...story, told(step)], goal]),
  );
  const gains = totals.map((total) => total - idle);
  return bestFirst(ideas, gains, LEAST_GAIN);
}
