/** RoBERTa as one graph. Several texts go through as one run, kept apart by an additive mask. */
import path from "node:path";
import { z } from "zod";
import type { Job } from "../../../../shared/rpc";
import { biasedLayers } from "./biased-layers";
import { readConfig } from "./config";
import { writeEmbeddings } from "./embeddings";
import { GraphWriter } from "./graph-writer";
import type { Bits, ReadWeight } from "./weights";

const Config = z
  .object({
    model_type: z.literal("roberta"),
    hidden_size: z.int(),
    num_attention_heads: z.int(),
    num_hidden_layers: z.int(),
    vocab_size: z.int(),
    pad_token_id: z.int(),
  })
  .transform((config) => ({
    width: config.hidden_size,
    layers: config.num_hidden_layers,
    heads: config.num_attention_heads,
    headWidth: config.hidden_size / config.num_attention_heads,
    vocabulary: config.vocab_size,
    firstPosition: config.pad_token_id + 1,
  }));

export type RobertaConfig = z.output<typeof Config>;
export const readRobertaConfig = (folder: string) => readConfig(folder, Config);

export async function writePackedRoberta(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const { width, layers, heads, headWidth, vocabulary } = await readRobertaConfig(folder);
  const graph = new GraphWriter(path.join(folder, "graph.onnx"));
  const { dense, normalise, scaled, placed } = biasedLayers(graph, weight, bits);
  const swap = (value: string, perm = [1, 0, 2]) => graph.op("Transpose", [value], { perm });
  const mask = graph.input("mask", ["tokens", "tokens"]);

  const firstType = await graph.floats((await weight("roberta.embeddings.token_type_embeddings")).values);
  const given = graph.op("Add", [await placed("roberta.embeddings.position_embeddings"), firstType]);
  let hidden = await normalise(given, "roberta.embeddings.LayerNorm");
  for (let layer = 0; layer < layers; layer++) {
    job.signal.throwIfAborted();
    job.report(layer / layers);
    const own = `roberta.encoder.layer.${layer}`;
    const byHead = async (part: string) =>
      swap(graph.reshape(await dense(hidden, `${own}.attention.self.${part}`), [-1, heads, headWidth]));
    const added = async (value: string, name: string) =>
      normalise(graph.op("Add", [hidden, await dense(value, `${name}.dense`)]), `${name}.LayerNorm`);

    const queries = await scaled(await byHead("query"), headWidth);
    const scores = graph.op("MatMul", [queries, swap(await byHead("key"), [0, 2, 1])]);
    const shares = graph.op("Softmax", [graph.op("Add", [scores, mask])], { axis: -1 });
    const gathered = graph.reshape(swap(graph.op("MatMul", [shares, await byHead("value")])), [1, -1, width]);
    hidden = await added(gathered, `${own}.attention.output`);
    hidden = await added(graph.op("Gelu", [await dense(hidden, `${own}.intermediate.dense`)]), `${own}.output`);
  }

  const wanted = graph.op("Gather", [hidden, graph.input("wanted", ["rows"], "int64")], { axis: 1 });
  const states = await normalise(graph.op("Gelu", [await dense(wanted, "lm_head.dense")]), "lm_head.layer_norm");
  const embeddings = await weight("roberta.embeddings.word_embeddings");
  const bias = await graph.floats((await weight("lm_head", "bias")).values);
  graph.output("logits", [1, "rows", vocabulary], graph.op("Add", [await graph.linear(states, embeddings, 8), bias]));
  await graph.save();
  await writeEmbeddings(folder, [embeddings]);
}
