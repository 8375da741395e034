/** The learned part of the ranker: how well an ending follows from its story, and how much it sounds like an end. */
import { readFile } from "node:fs/promises";
import { dot, sum } from "../../../shared/lists";
import type { Reader } from "../reader";
import type { Judge } from "../models";
import { meanOf } from "./discourse";
import type { EndingModel, Premise } from "./ending-model";

export const SIGNS = ["contradicted", "entailed", "likely", "foreseen", "alike", "closure"] as const;

/** Each is a log or a logit, but for `alike`. One whose model is not installed is 0 for every ending. */
export type Signs = Record<(typeof SIGNS)[number], number>;

export interface RankerWeights {
  /** Over a sentence's mean word vector: the logit that it is a story's last. */
  closure: number[];
  signs: Signs;
}

export interface Ranker {
  reader: Pick<Reader, "statesOf">;
  weights: RankerWeights;
  judge: Judge | undefined;
  model: EndingModel | undefined;
}

export const NOTHING: Premise = { sentences: [""], parents: [null] };
const LEAST_CHANCE = 1e-5;

const logOf = (chance: number) => Math.log(Math.max(chance, LEAST_CHANCE));

export const loadRankerWeights = async (file: string) => JSON.parse(await readFile(file, "utf8")) as RankerWeights;

export const fitOf = (signs: Signs, { signs: weights }: RankerWeights) =>
  sum(SIGNS.map((name) => weights[name] * signs[name]));

/** Reads the premise once, and gives the way to weigh endings against it. */
export async function weigherOf({ reader, weights, judge, model }: Ranker, premise: Premise) {
  const [expected, unprompted] = [await model?.read(premise), await model?.read(NOTHING)];
  const words: Float32Array[] = [];
  for (const sentence of premise.sentences) words.push(...(await reader.statesOf(sentence)));
  const story = meanOf(words);

  async function signsOf(ending: string): Promise<Signs> {
    const verdict = await judge?.(premise.sentences.join(" "), ending);
    const neutral = verdict ? logOf(1 - verdict.entailed - verdict.contradicted) : 0;
    const [given = [0]] = (await expected?.likelihoods([ending])) ?? [];
    const [alone = [0]] = (await unprompted?.likelihoods([ending])) ?? [];
    const own = meanOf(await reader.statesOf(ending));
    return {
      contradicted: verdict ? logOf(verdict.contradicted) - neutral : 0,
      entailed: verdict ? logOf(verdict.entailed) - neutral : 0,
      likely: sum(given) / given.length,
      foreseen: (sum(given) - sum(alone)) / given.length,
      alike: dot(own, story) / Math.sqrt(dot(own, own) * dot(story, story)),
      closure: dot(own, weights.closure),
    };
  }
  return { expected, signsOf };
}
