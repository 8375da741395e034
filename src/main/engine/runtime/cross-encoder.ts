import path from "node:path";
import { at } from "../../../shared/lists";
import { straightQuotes } from "../../../shared/quotes";
import { type DebertaConfig, judgeGraphOf, type JudgeJob, readDebertaConfig, readEmbeddings } from "./graphs";
import { floats, integers, openSession } from "./session";
import { loadVocabulary } from "./tokenizer";

/** How likely it is that a passage shows a claim to be so, and that it rules the claim out. The rest is neither. */
export interface Chances {
  entailed: number;
  contradicted: number;
}

/** A longer passage loses its start, and a longer claim its end. */
const MOST_TOKENS = { passage: 352, claim: 128 };

/** The judge was trained on one spelling of all typography. */
const plain = (text: string) => straightQuotes(text).replace(/\s+/g, " ").trim();

/** Near distances each have a bucket of their own, and far ones share theirs by their logarithm. */
function bucketOf(distance: number, { buckets, farthest }: DebertaConfig): number {
  const near = buckets / 2;
  const size = Math.abs(distance);
  if (size <= near) return distance;
  return Math.sign(distance) * (near + Math.ceil((Math.log(size / near) / Math.log(farthest / near)) * (near - 1)));
}

function distancesIn(count: number, config: DebertaConfig) {
  const reach = bucketOf(count - 1, config);
  const falling = integers(Array.from({ length: 2 * count - 1 }, (_, i) => reach + bucketOf(count - 1 - i, config)));
  const data = new BigInt64Array(count * count);
  for (let row = 0; row < count; row++)
    data.set((falling.data as BigInt64Array).subarray(count - 1 - row, 2 * count - 1 - row), row * count);
  return {
    reached: integers(Array.from({ length: 2 * reach + 1 }, (_, i) => config.buckets - reach + i)),
    distances: { data, dims: [count, count] },
  };
}

export async function loadCrossEncoder(
  folder: string,
  job: JudgeJob,
): Promise<(passage: string, claim: string) => Promise<Chances>> {
  const config = await readDebertaConfig(folder);
  const { encode, control } = await loadVocabulary(folder);
  const session = await openSession(path.join(folder, judgeGraphOf(job)));

  return async (passage, claim) => {
    const tokens = [
      control("[CLS]"),
      ...encode(plain(passage)).slice(-MOST_TOKENS.passage),
      control("[SEP]"),
      ...encode(plain(claim)).slice(0, MOST_TOKENS.claim),
      control("[SEP]"),
    ];
    const embeddings = floats(readEmbeddings(folder, config.width, tokens), [1, tokens.length, config.width]);
    const chances = (await session.run({ embeddings, ...distancesIn(tokens.length, config) })).floats("chances");
    return { contradicted: at(chances, 0), entailed: at(chances, 1) };
  };
}
