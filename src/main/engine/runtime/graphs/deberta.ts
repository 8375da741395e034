/** DeBERTa v3 as a classifier of one pair of texts, so that it needs no padding and no mask. */
import path from "node:path";
import { z } from "zod";
import type { Job } from "../../../../shared/rpc";
import { biasedLayers } from "./biased-layers";
import { Encoder, encoderShape, readConfig } from "./config";
import { writeEmbeddings } from "./embeddings";
import { GraphWriter } from "./graph-writer";
import { integerProduct } from "./integer-product";
import { type Bits, type ReadWeight, transposed } from "./weights";

const Config = Encoder.extend({
  model_type: z.literal("deberta-v2"),
  position_buckets: z.int(),
  max_position_embeddings: z.int(),
}).transform((config) => ({
  ...encoderShape(config),
  buckets: config.position_buckets,
  farthest: config.max_position_embeddings - 1,
}));

export type DebertaConfig = z.output<typeof Config>;
export type JudgeJob = "shown" | "conflicts" | "answers";
export const judgeGraphOf = (job: string) => `${job === "shown" ? "graph" : job}.onnx`;
export const readDebertaConfig = (folder: string) => readConfig(folder, Config);

/**
 * Attention is disentangled (He et al. 2021): a token attends to another by its content, by how far away it is, and by
 * how far away the other finds it. `reached` lists the rows of the table of distances that the text can use, and
 * `distances` gives, for each pair of tokens, a place in that list.
 */
export async function writeDeberta(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  await writeDebertaGraph(folder, judgeGraphOf("shown"), weight, bits, job);
  await writeEmbeddings(folder, [await weight("deberta.embeddings.word_embeddings")]);
}

export async function writeDebertaGraph(
  folder: string,
  name: string,
  weight: ReadWeight,
  bits: Bits,
  job: Job<number>,
) {
  const { width, layers, heads, headWidth, epsilon, buckets } = await readDebertaConfig(folder);
  const graph = new GraphWriter(path.join(folder, name));
  const { dense, normalise, scaled, fed } = biasedLayers(graph, weight, bits, {
    epsilon,
    product: (value, matrix) => integerProduct(graph, value, matrix),
  });
  const exact = biasedLayers(graph, weight, bits, {
    product: async (value, matrix) =>
      graph.op("MatMul", [value, await graph.floats(transposed(matrix).values, [matrix.columns, matrix.rows])]),
  });
  const byHead = (value: string, perm = [1, 0, 2]) =>
    graph.op("Transpose", [graph.reshape(value, [-1, heads, headWidth])], { perm });
  const toColumns = [1, 2, 0];

  const reached = graph.input("reached", ["reached"], "int64");
  const pairs = graph.input("distances", ["tokens", "tokens"], "int64");
  const distances = graph.op("Expand", [pairs, graph.integers([heads, 1, 1])]);
  const table = await graph.floats((await weight("deberta.encoder.rel_embeddings")).values, [2 * buckets, width]);
  const relative = await normalise(table, "deberta.encoder.LayerNorm");

  let hidden = await normalise(graph.input("embeddings", [1, "tokens", width]), "deberta.embeddings.LayerNorm");
  for (let layer = 0; layer < layers; layer++) {
    job.signal.throwIfAborted();
    job.report(layer / layers);
    const own = `deberta.encoder.layer.${layer}`;
    const projected = (part: string) => dense(hidden, `${own}.attention.self.${part}_proj`);
    // The whole table is projected before its rows are picked, so that the runtime does it once, as it loads.
    const placed = async (part: string) =>
      graph.op("Gather", [await exact.dense(relative, `${own}.attention.self.${part}_proj`), reached]);

    const queries = byHead(await projected("query"));
    const keys = byHead(await projected("key"), toColumns);
    const toPlaces = graph.op("MatMul", [queries, byHead(await placed("key"), toColumns)]);
    const fromPlaces = graph.op("MatMul", [byHead(await placed("query")), keys]);
    const byPlace = graph.op("Add", [
      graph.op("GatherElements", [toPlaces, distances], { axis: 2 }),
      graph.op("GatherElements", [fromPlaces, distances], { axis: 1 }),
    ]);
    const scores = graph.op("Add", [graph.op("MatMul", [queries, keys]), byPlace]);
    const shares = graph.op("Softmax", [await scaled(scores, 3 * headWidth)], { axis: -1 });
    const mixed = graph.op("MatMul", [shares, byHead(await projected("value"))]);
    hidden = await fed(hidden, graph.reshape(graph.op("Transpose", [mixed], { perm: [1, 0, 2] }), [1, -1, width]), own);
  }

  const first = graph.op("Gather", [hidden, graph.integers([0])], { axis: 1 });
  const pooled = graph.op("Gelu", [await exact.dense(first, "pooler.dense")]);
  graph.output("chances", [1, 1, 3], graph.op("Softmax", [await exact.dense(pooled, "classifier")], { axis: -1 }));
  await graph.save();
}
