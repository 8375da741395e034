/**
 * Gathers candidates from both models in short rounds, so that there is something to show early. All go through the
 * writer's step, which reads each, drops any that contradicts the story, and prices its faults.
 */
import { at, distinct } from "../../../shared/lists";
import type { Sentence } from "../reader";
import { FREE, type Storyline, type Setting, step } from "../writer";
import type { Ask } from "./aims";
import { appraise, type Standards } from "./appraisal";
import type { Expectation } from "./ending-model";
import { type PooledEnding, offered, worthOf } from "./ranking";

export interface Search {
  setting: Setting;
  /** The story, as the tree has chosen it. */
  start: Storyline;
  standards: Standards;
  expected: Expectation | undefined;
  ask: () => Ask;
  seen: Sentence[][];
  count: number;
}

export const BEAMS = 4;
const CANDIDATES = { first: 2, later: 8 };
/** The writer's rounds after the first: always this many, and more only while too few differ. */
const ROUNDS = { least: 2, most: 4 };
const PARAGRAPHS = 3;

/** The endings to offer, best first. `report` hears the best so far after each round. */
export async function gather(
  search: Search,
  report: (sofar: PooledEnding[]) => Promise<void>,
): Promise<PooledEnding[]> {
  const { setting, start, standards, expected, ask, seen, count } = search;
  const pool: PooledEnding[] = [];

  async function add(lines: Storyline[], by: PooledEnding["by"], shown: number): Promise<void> {
    for (const line of lines) {
      setting.signal.throwIfAborted();
      pool.push(await appraise(standards, line, by, (line.focus as Ask).anchor));
    }
    if (pool.length > 0) await report(offered(pool, seen, Math.min(count, shown)));
  }
  const written = (lines: Storyline[], weighed: number) =>
    step(
      setting,
      // Only an ending's first sentence is given its opening words.
      lines.map((line) => ({ line, focus: { ...ask(), ...(line.written.length > 0 && { opening: undefined }) } })),
      weighed,
    );
  const fresh = (asks: number) => written(new Array<Storyline>(asks).fill(start), Math.ceil(0.75 * asks));

  if (expected) {
    // The writer still reads the ending model's sentences, and says how likely they are in this prose.
    const endings = await expected.endings(BEAMS, setting.signal);
    const likelihood = setting.proposer.likelihood.bind(setting.proposer);
    const proposer = { propose: () => Promise.resolve(endings), likelihood };
    const asks = endings.map(() => ({ line: start, focus: FREE }));
    await add(await step({ ...setting, proposer }, asks, CANDIDATES.first), "endings", 1);
  } else await add(await fresh(CANDIDATES.first), "writer", 1);

  const isShort = () => offered(pool, seen, count).length < count;
  for (let round = 0; round < ROUNDS.least || (round < ROUNDS.most && isShort()); round++)
    await add(await fresh(CANDIDATES.later), "writer", 2 + round);

  // A sentence that fits but does not close may begin a paragraph that does.
  const promise = (one: PooledEnding) => worthOf(one) - one.merits.closure;
  const openers = pool.filter(({ by }) => by === "writer").sort((a, b) => promise(b) - promise(a));
  const begun = distinct(openers, ({ sentences }) => at(sentences, 0).text).slice(0, PARAGRAPHS);
  if (begun.length > 0)
    await add(
      await written(
        begun.map(({ line }) => line),
        PARAGRAPHS,
      ),
      "writer",
      count,
    );
  return offered(pool, seen, count);
}
