import { readFile } from "node:fs/promises";
import { at } from "../../../shared/lists";
import type { Goal } from "../goals";

/** For each verb, how often stories tell it earlier and later than any other, and before each particular one. */
export type ScriptCounts = Record<string, { earlier: number; later: number; before: Record<string, number> }>;

/** The log odds that one deed is told before another. */
export type Scripts = (first: string, second: string) => number;

/** The verb that a goal is counted under, without its particle. */
export const verbOf = ({ events }: Goal) => at(at(events, 0).verb.split(" "), 0);

/** How many sightings of a pair it takes to outweigh where its two verbs usually stand. */
const PRIOR_WEIGHT = 4;

export async function loadScripts(file: string): Promise<Scripts> {
  const counts = new Map(Object.entries(JSON.parse(await readFile(file, "utf8")) as ScriptCounts));
  const earliness = (verb: string) =>
    Math.log(((counts.get(verb)?.earlier ?? 0) + 10) / ((counts.get(verb)?.later ?? 0) + 10));
  const seen = (first: string, second: string) => Number(counts.get(first)?.before[second]) || 0;
  return (first, second) => {
    const usual = 1 / (1 + Math.exp(earliness(second) - earliness(first)));
    return Math.log((seen(first, second) + PRIOR_WEIGHT * usual) / (seen(second, first) + PRIOR_WEIGHT * (1 - usual)));
  };
}
