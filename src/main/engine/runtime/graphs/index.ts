import { readdir } from "node:fs/promises";
import path from "node:path";
import type { Job } from "../../../../shared/rpc";
import type { Model } from "../store/catalogue";
import { writeEmbedder, writeInfiller, writeRanker } from "./bert";
import { judgeGraphOf, writeDeberta, writeDebertaGraph } from "./deberta";
import type { Variant } from "./graph-writer";
import { readLlamaConfig } from "./llama-config";
import { writePackedGpt2 } from "./packed-gpt2";
import { writeLlamaGraphs, writePackedLlama } from "./packed-llama";
import { writePackedT5 } from "./packed-t5";
import { Safetensors } from "./safetensors";
import { mergeAdapter, type ReadWeight } from "./weights";

export { type BertConfig, readBertConfig } from "./bert";
export { type DebertaConfig, judgeGraphOf, type JudgeJob, readDebertaConfig } from "./deberta";
export { readEmbeddings } from "./embeddings";
export { llamaConfigFrom, readLlamaConfig } from "./llama-config";
export { readGpt2Config } from "./packed-gpt2";
export { readT5Config, type T5Config } from "./t5-config";

/** Raise a role's when its graphs change, and its installed models are built again from their downloads. */
export const graphVersionOf = (role: Model["role"]) => (role === "embedder" || role === "ranker" ? 3 : 2);

export const WEIGHTS = /^model(-\d+-of-\d+)?\.safetensors$/;

const BUILDERS = {
  writer: writePackedLlama,
  commonsense: writePackedT5,
  endings: writePackedT5,
  judge: writeDeberta,
  embedder: writeEmbedder,
  ranker: writeRanker,
  infiller: writeInfiller,
  filter: writePackedGpt2,
};

function adapted(tensors: Safetensors, adapter: Safetensors): ReadWeight {
  return async (name, part = "weight", rows) => {
    const weight = await tensors.read(`${name}.${part}`, rows);
    if (part === "weight" && adapter.has(`${name}.up`)) {
      mergeAdapter(weight, await adapter.read(`${name}.up`), await adapter.read(`${name}.down`));
    }
    return weight;
  };
}

async function withWeights(
  model: Model,
  folder: string,
  shipped: string,
  work: (weight: ReadWeight) => Promise<void>,
): Promise<void> {
  const [tensors, adapter] = [new Safetensors(), new Safetensors()];
  try {
    for (const name of await readdir(folder)) if (WEIGHTS.test(name)) await tensors.open(path.join(folder, name));
    if (model.adapter) await adapter.open(path.join(shipped, model.adapter));
    await work(adapted(tensors, adapter));
  } finally {
    await Promise.all([tensors.close(), adapter.close()]);
  }
}

/** Builds a model's graphs beside its safetensors. Its progress runs from 0 to 1. */
export async function prepare(model: Model, folder: string, shipped: string, job: Job<number>): Promise<void> {
  const { role, bits } = model;
  const others = Object.entries(model.jobs ?? {});
  const graphs = 1 + others.length;
  const part = (turn: number) => ({ signal: job.signal, report: (done: number) => job.report((turn + done) / graphs) });
  await withWeights(model, folder, shipped, (weight) => BUILDERS[role](folder, weight, bits, part(0)));
  for (const [turn, [name, adapter]] of others.entries())
    await withWeights({ ...model, adapter }, folder, shipped, (weight) =>
      writeDebertaGraph(folder, judgeGraphOf(name), weight, bits, part(1 + turn)),
    );
}

/** Builds a prepared writer's graphs again, in another folder, as an accelerator wants them. */
export function prepareVariant(
  model: Model,
  folder: string,
  shipped: string,
  target: { folder: string; variant: Variant },
  job: Job<number>,
): Promise<void> {
  return withWeights(model, folder, shipped, async (weight) =>
    writeLlamaGraphs(target, await readLlamaConfig(folder), weight, model.bits, job),
  );
}
