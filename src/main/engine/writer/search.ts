import { at } from "../../../shared/lists";
import type { Focus } from "./focus";
import type { Setting } from "./setting";
import { type Storyline, unmetIn, withNextGoalLast } from "./storyline";
import { step } from "./step";

/** Decides what a line's next candidates are asked to do. None means that the line is finished. */
export type Plan = (setting: Setting, line: Storyline, count: number) => Promise<Focus[]>;

export interface Search {
  plan: Plan;
  /** How many Worlds are kept. */
  beam: number;
  /** How many sentences are proposed at each step, over the whole beam. */
  candidates: number;
  /** The most sentences to write. */
  limit: number;
  /** A nearness that is good enough. */
  stop?: number;
}

/** After this many sentences that were to meet a goal and did not, it waits for the others, if the order is free. */
const PATIENCE = 2;
/** How often a step is tried again when none of its proposals can be used. */
const MOST_TRIES = 2;

/** Whether no goal is met while one before it is not. */
const keepsOrder = ({ progress }: Storyline) =>
  progress.every(({ metBy }, place) => !metBy || place === 0 || at(progress, place - 1).metBy);

/** A beam search over Worlds, until the best is finished, near enough to the goals, or at the limit. */
export async function search(setting: Setting, start: Storyline, options: Search, report: (best: Storyline) => void) {
  const { plan, candidates, limit, stop = Infinity } = options;
  const goesOn = (line: Storyline) =>
    line.written.length < limit && (line.progress.length === 0 || line.nearness < stop);
  let [beam, stalled, failures] = [[start], 0, 0];
  while (goesOn(at(beam, 0)) && failures <= MOST_TRIES) {
    const plans: Focus[][] = [];
    for (const line of beam) plans.push(await plan(setting, line, Math.ceil(candidates / beam.length)));
    if (at(plans, 0).length === 0) break;
    const asks = beam.flatMap((line, index) => at(plans, index).map((focus) => ({ line, focus })));
    const ranked = (await step(setting, asks)).filter((line) => !setting.isOrdered || keepsOrder(line));
    failures = ranked.length === 0 ? failures + 1 : 0;
    if (ranked.length === 0) continue;

    const best = at(ranked, 0);
    stalled = unmetIn(best).length < unmetIn(at(beam, 0)).length || best.focus?.isTooSoon ? 0 : stalled + 1;
    beam = ranked.slice(0, options.beam);
    if (stalled === PATIENCE && !setting.isOrdered) [beam, stalled] = [beam.map(withNextGoalLast), 0];
    report(at(beam, 0));
  }
  return at(beam, 0);
}
