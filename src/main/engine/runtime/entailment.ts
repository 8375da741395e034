import path from "node:path";
import { LRUCache } from "lru-cache";
import { at } from "../../../shared/lists";
import { readEmbeddings } from "./graphs";
import { floats, openSession } from "./session";
import { loadVocabulary } from "./tokenizer";

/** How likely it is, given a passage, that a claim is true, and that it is false. */
export type Entailment = (passage: string, claim: string) => Promise<{ entailed: number; contradicted: number }>;

const WIDTH = 384;
const MOST_TOKENS = { passage: 256, claim: 96 };

export async function loadEntailment(folder: string): Promise<Entailment> {
  const [vocabulary, session] = [await loadVocabulary(folder), await openSession(path.join(folder, "graph.onnx"))];
  const [start, gap] = [vocabulary.control("[CLS]"), vocabulary.control("[SEP]")];
  const known = new LRUCache<string, Awaited<ReturnType<Entailment>>>({ max: 20_000 });

  return async (passage, claim) => {
    const key = `${passage}\0${claim}`;
    const cached = known.get(key);
    if (cached) return cached;
    const given = vocabulary.encode(passage).slice(-MOST_TOKENS.passage);
    const tokens = [start, ...given, gap, ...vocabulary.encode(claim).slice(0, MOST_TOKENS.claim), gap];
    const embeddings = floats(readEmbeddings(folder, WIDTH, tokens), [1, tokens.length, WIDTH]);
    const chances = (await session.run({ embeddings })).floats("chances");
    const verdict = { contradicted: at(chances, 0), entailed: at(chances, 1) };
    known.set(key, verdict);
    return verdict;
  };
}
