import { at } from "../../../shared/lists";
import type { Goal } from "../goals";
import { type Focus, focusOn, FREE } from "./focus";
import { type Line, type Setting, step } from "./step";

export interface Search {
  /** How many Worlds are kept. */
  beam: number;
  /** How many sentences are proposed at each step, over the whole beam. */
  candidates: number;
  /** The most sentences to write. */
  limit: number;
}

export const DEFAULT_SEARCH = { beam: 2, candidates: 8 };

/** After this many sentences that meet nothing, a goal waits while the others have their turn. */
const PATIENCE = 3;
/** How often a step is tried again when none of its proposals is a whole sentence. */
const MOST_TRIES = 2;

export const unmetIn = ({ progress }: Line): Goal[] => progress.filter(({ metBy }) => !metBy).map(({ goal }) => goal);

function withNextGoalLast(line: Line): Line {
  const stuck = line.progress.find(({ metBy }) => !metBy);
  return stuck ? { ...line, progress: [...line.progress.filter((one) => one !== stuck), stuck] } : line;
}

/** Mostly the next goal itself, with a lead-up to it for when the goal cannot yet be made to happen. */
async function asksFor(setting: Setting, line: Line, count: number): Promise<{ line: Line; focus: Focus }[]> {
  const [goal] = unmetIn(line);
  const { now, soon } = goal ? await focusOn(setting.judge, line.world, goal) : { now: FREE, soon: FREE };
  return Array.from({ length: count }, (_, index) => ({ line, focus: index === 3 ? soon : index === 7 ? FREE : now }));
}

/** A beam search over Worlds, until the best has met every goal or is at the limit. With no goal it writes to the limit. */
export async function search(
  setting: Setting,
  start: Line,
  options: Search,
  report: (best: Line) => void,
): Promise<Line> {
  const isDone = (line: Line) => line.progress.length > 0 && unmetIn(line).length === 0;
  let [beam, stalled, failures] = [[start], 0, 0];
  while (!isDone(at(beam, 0)) && at(beam, 0).written.length < options.limit && failures <= MOST_TRIES) {
    const open = beam.filter((line) => !isDone(line));
    const asks = await Promise.all(
      open.map((line) => asksFor(setting, line, Math.ceil(options.candidates / open.length))),
    );
    const ranked = await step(setting, asks.flat());
    failures = ranked.length === 0 ? failures + 1 : 0;
    if (ranked.length === 0) continue;

    stalled = unmetIn(at(ranked, 0)).length < unmetIn(at(beam, 0)).length ? 0 : stalled + 1;
    beam = ranked.slice(0, options.beam);
    if (stalled === PATIENCE) [beam, stalled] = [beam.map(withNextGoalLast), 0];
    report(at(beam, 0));
  }
  return at(beam, 0);
}
