/** BERT and RoBERTa as graphs. */
import path from "node:path";
import { z } from "zod";
import type { Job } from "../../../../shared/rpc";
import { biasedLayers } from "./biased-layers";
import { Encoder, encoderShape, readConfig } from "./config";
import { writeEmbeddings } from "./embeddings";
import { GraphWriter } from "./graph-writer";
import { oneTextLayers } from "./integer-product";
import type { Bits, ReadWeight } from "./weights";

const Config = Encoder.extend({
  model_type: z.enum(["bert", "roberta"]),
  vocab_size: z.int(),
  pad_token_id: z.int(),
}).transform((config) => ({
  ...encoderShape(config),
  vocabulary: config.vocab_size,
  firstPosition: config.model_type === "roberta" ? config.pad_token_id + 1 : 0,
}));

export type BertConfig = z.output<typeof Config>;
export const readBertConfig = (folder: string) => readConfig(folder, Config);

interface Manner {
  /** Which text of a pair each token is in. Without it, all are in the first. */
  types?: string;
  /** Added to the scores of attention, to keep several texts apart in one run. */
  mask?: string;
  /** The places whose states are wanted, if not all. The last layer works out no others. */
  wanted?: string;
}

/** Each token's state after the last layer. */
async function encoded(
  graph: GraphWriter,
  config: BertConfig,
  weight: ReadWeight,
  bits: Bits,
  job: Job<number>,
  { types, mask, wanted }: Manner = {},
) {
  const { width, layers, heads, headWidth, epsilon } = config;
  const manner = { epsilon, layer: mask ? undefined : oneTextLayers(graph) };
  const { dense, normalise, scaled, placed, fed } = biasedLayers(graph, weight, bits, manner);
  const swap = (value: string, perm = [1, 0, 2]) => graph.op("Transpose", [value], { perm });

  const { values } = await weight("embeddings.token_type_embeddings", "weight", [0, types ? 2 : 1]);
  const typed = types
    ? graph.op("Gather", [await graph.floats(values, [2, width]), types])
    : await graph.floats(values);
  const given = graph.op("Add", [await placed("embeddings.position_embeddings"), typed]);
  let hidden = await normalise(given, "embeddings.LayerNorm");
  for (let layer = 0; layer < layers; layer++) {
    job.signal.throwIfAborted();
    job.report(layer / layers);
    const own = `encoder.layer.${layer}`;
    const byHead = async (part: string, states = hidden) =>
      swap(graph.reshape(await dense(states, `${own}.attention.self.${part}`), [-1, heads, headWidth]));

    const kept = wanted && layer === layers - 1 ? graph.op("Gather", [hidden, wanted], { axis: 1 }) : hidden;
    const queries = await scaled(await byHead("query", kept), headWidth);
    const scores = graph.op("MatMul", [queries, swap(await byHead("key"), [0, 2, 1])]);
    const shares = graph.op("Softmax", [mask ? graph.op("Add", [scores, mask]) : scores], { axis: -1 });
    const gathered = graph.reshape(swap(graph.op("MatMul", [shares, await byHead("value")])), [1, -1, width]);
    hidden = await fed(kept, gathered, own);
  }
  return hidden;
}

/** RoBERTa, guessing the tokens at the `wanted` places. */
export async function writeInfiller(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const config = await readBertConfig(folder);
  const graph = new GraphWriter(path.join(folder, "graph.onnx"));
  const { dense, normalise } = biasedLayers(graph, weight, bits);
  const hidden = await encoded(graph, config, (name, ...rest) => weight(`roberta.${name}`, ...rest), bits, job, {
    mask: graph.input("mask", ["tokens", "tokens"]),
  });

  const wanted = graph.op("Gather", [hidden, graph.input("wanted", ["rows"], "int64")], { axis: 1 });
  const states = await normalise(graph.op("Gelu", [await dense(wanted, "lm_head.dense")]), "lm_head.layer_norm");
  const embeddings = await weight("roberta.embeddings.word_embeddings");
  const bias = await graph.floats((await weight("lm_head", "bias")).values);
  const logits = graph.op("Add", [await graph.linear(states, embeddings, 8), bias]);
  graph.output("logits", [1, "rows", config.vocabulary], logits);
  await graph.save();
  await writeEmbeddings(folder, [embeddings]);
}

/** BERT, giving the mean of one text's states as a vector of length 1. */
export async function writeEmbedder(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const config = await readBertConfig(folder);
  const graph = new GraphWriter(path.join(folder, "graph.onnx"));
  const hidden = await encoded(graph, config, weight, bits, job);
  const mean = graph.op("ReduceMean", [hidden], { axes: [1] });
  graph.output("vector", [1, 1, config.width], graph.op("LpNormalization", [mean]));
  await graph.save();
  await writeEmbeddings(folder, [await weight("embeddings.word_embeddings")]);
}

/** BERT, giving one number for a question and a passage: the higher, the likelier that the passage answers it. */
export async function writeRanker(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const config = await readBertConfig(folder);
  const graph = new GraphWriter(path.join(folder, "graph.onnx"));
  const first = await encoded(graph, config, (name, ...rest) => weight(`bert.${name}`, ...rest), bits, job, {
    types: graph.input("types", [1, "tokens"], "int64"),
    wanted: graph.integers([0]),
  });

  const { dense } = biasedLayers(graph, weight, bits);
  const pooled = graph.op("Tanh", [await dense(first, "bert.pooler.dense")]);
  graph.output("score", [1, 1, 1], await dense(pooled, "classifier"));
  await graph.save();
  await writeEmbeddings(folder, [await weight("bert.embeddings.word_embeddings")]);
}
