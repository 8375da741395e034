/** What can be wrong with a candidate sentence, as far as the reader can see, and what each fault costs it. */
import { sum } from "../../../../shared/lists";
import type { Circumstances } from "./fault";
import { OF_GOALS } from "./goals";
import { OF_PACE } from "./pace";
import { OF_SENSE } from "./sense";
import { OF_VOICE } from "./voice";

const FAULTS = Object.entries({ ...OF_VOICE, ...OF_SENSE, ...OF_GOALS, ...OF_PACE });

/** The costliest first. */
export function faultsOf(circumstances: Circumstances): { names: string[]; cost: number } {
  const all = FAULTS.map(([name, [cost, count]]) => ({ name, cost: cost * Number(count(circumstances)) }));
  const found = all.filter(({ cost }) => cost > 0).sort((a, b) => b.cost - a.cost);
  return { names: found.map(({ name }) => name), cost: sum(found.map(({ cost }) => cost)) };
}
