/**
 * A T5 model as four graphs: the encoder, the keys and values that the decoder sees of its vectors, the decoder, and
 * the output layer. The decoder takes a tree of tokens and a cache, as a writer's body does.
 *
 * A `mask` holds the bucket of each pair's distance, and a negative number where one token may not see the other.
 */
import path from "node:path";
import type { Job } from "../../../../shared/rpc";
import { writeEmbeddings } from "./embeddings";
import { GraphWriter, writeHead } from "./graph-writer";
import { readT5Config, type T5Config } from "./t5-config";
import { type Bits, type ReadWeight, stack } from "./weights";

const HIDDEN = -1e9;
const INT64 = 7;

/** The pieces that both stacks are made of. */
function layersOf(graph: GraphWriter, config: T5Config, weight: ReadWeight, bits: Bits) {
  const { keyHeads: heads, headWidth, innerWidth } = config;
  const swap = (value: string, perm = [1, 0, 2]) => graph.op("Transpose", [value], { perm });
  const scalar = (value: number) => graph.floats(Float32Array.of(value), []);

  /** Several layers with one input, run as one. */
  async function fused<Part extends string>(value: string, name: string, parts: Part[], width: number) {
    const weights = await Promise.all(parts.map((part) => weight(`${name}.${part}`)));
    return graph.split(await graph.linear(value, stack(weights), bits), parts, graph.integers(parts.map(() => width)));
  }

  async function normalise(value: string, name: string): Promise<string> {
    const gains = await graph.floats((await weight(name)).values);
    return graph.op("SimplifiedLayerNormalization", [value, gains], { axis: -1, epsilon: { float: config.epsilon } });
  }

  return {
    normalise,
    against: (queries: string, keys: string) => graph.op("MatMul", [queries, swap(keys, [0, 2, 1])]),
    softmax: (scores: string) => graph.op("Softmax", [scores], { axis: -1 }),

    /** The named projections, each heads × tokens × width. */
    async project<Part extends string>(value: string, name: string, parts: Part[]): Promise<Record<Part, string>> {
      const projected = await fused(value, name, parts, heads * headWidth);
      for (const part of parts) projected[part] = swap(graph.reshape(projected[part], [-1, heads, headWidth]));
      return projected;
    },

    async addMixed(hidden: string, mixed: string, name: string): Promise<string> {
      const byToken = graph.reshape(swap(mixed), [1, -1, heads * headWidth]);
      return graph.op("Add", [hidden, await graph.linear(byToken, await weight(`${name}.o`), bits)]);
    },

    async addFed(hidden: string, layer: string): Promise<string> {
      const [normed, name] = [await normalise(hidden, `${layer}.layer_norm`), `${layer}.DenseReluDense`];
      const { wi_0: gate, wi_1: up } = await fused(normed, name, ["wi_0", "wi_1"], innerWidth);
      const opened = graph.op("Mul", [graph.op("FastGelu", [gate]), up]);
      return graph.op("Add", [hidden, await graph.linear(opened, await weight(`${name}.wo`), bits)]);
    },

    /** The table gains a last row, which is where a bucket of -1 points. */
    async positionBias(side: string): Promise<string> {
      const { values } = await weight(`${side}.block.0.layer.0.SelfAttention.relative_attention_bias`);
      const rows = Float32Array.of(...values, ...new Array<number>(heads).fill(HIDDEN));
      const buckets = graph.op("Max", [graph.input("mask", ["tokens", "visible"]), await scalar(-1)]);
      const table = await graph.floats(rows, [config.buckets + 1, heads]);
      return swap(graph.op("Gather", [table, graph.op("Cast", [buckets], { to: INT64 })]), [2, 0, 1]);
    },
  };
}

type Layers = ReturnType<typeof layersOf>;

async function writeEncoder(graph: GraphWriter, layers: Layers, config: T5Config): Promise<void> {
  let hidden = graph.input("embeddings", [1, "tokens", config.width]);
  const bias = await layers.positionBias("encoder");
  for (let block = 0; block < config.layers; block++) {
    const layer = `encoder.block.${block}.layer`;
    const normed = await layers.normalise(hidden, `${layer}.0.layer_norm`);
    const { q, k, v } = await layers.project(normed, `${layer}.0.SelfAttention`, ["q", "k", "v"]);
    const shares = layers.softmax(graph.op("Add", [layers.against(q, k), bias]));
    hidden = await layers.addMixed(hidden, graph.op("MatMul", [shares, v]), `${layer}.0.SelfAttention`);
    hidden = await layers.addFed(hidden, `${layer}.1`);
  }
  graph.output("states", [1, "tokens", config.width], await layers.normalise(hidden, "encoder.final_layer_norm"));
}

async function writeSource(graph: GraphWriter, layers: Layers, config: T5Config): Promise<void> {
  const states = graph.input("states", [1, "given", config.width]);
  const shape = [config.keyHeads, "given", config.headWidth];
  for (let block = 0; block < config.layers; block++) {
    const { k, v } = await layers.project(states, `decoder.block.${block}.layer.1.EncDecAttention`, ["k", "v"]);
    graph.output(`source_keys.${block}`, shape, k);
    graph.output(`source_values.${block}`, shape, v);
  }
}

async function writeDecoder(graph: GraphWriter, layers: Layers, config: T5Config): Promise<void> {
  const { against, softmax } = layers;
  const shape = (rows: string) => [config.keyHeads, rows, config.headWidth];
  let hidden = graph.input("embeddings", [1, "tokens", config.width]);
  const [bias, parts] = [await layers.positionBias("decoder"), graph.input("parts", [2], "int64")];
  for (let block = 0; block < config.layers; block++) {
    const layer = `decoder.block.${block}.layer`;
    const given = (name: string, rows: string) => graph.input(`${name}.${block}`, shape(rows));

    const normed = await layers.normalise(hidden, `${layer}.0.layer_norm`);
    const { q, k, v } = await layers.project(normed, `${layer}.0.SelfAttention`, ["q", "k", "v"]);
    graph.output(`new_keys.${block}`, shape("tokens"), k);
    graph.output(`new_values.${block}`, shape("tokens"), v);
    const scores = graph.op("Concat", [against(q, given("keys", "slots")), against(q, k)], { axis: -1 });
    const { old, fresh } = graph.split(softmax(graph.op("Add", [scores, bias])), ["old", "fresh"], parts);
    const mixed = graph.op("Add", [
      graph.op("MatMul", [old, given("values", "slots")]),
      graph.op("MatMul", [fresh, v]),
    ]);
    hidden = await layers.addMixed(hidden, mixed, `${layer}.0.SelfAttention`);

    const asking = await layers.normalise(hidden, `${layer}.1.layer_norm`);
    const { q: queries } = await layers.project(asking, `${layer}.1.EncDecAttention`, ["q"]);
    const shares = softmax(against(queries, given("source_keys", "given")));
    const seen = graph.op("MatMul", [shares, given("source_values", "given")]);
    hidden = await layers.addFed(await layers.addMixed(hidden, seen, `${layer}.1.EncDecAttention`), `${layer}.2`);
  }
  graph.output("states", [1, "tokens", config.width], await layers.normalise(hidden, "decoder.final_layer_norm"));
}

export async function writePackedT5(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>): Promise<void> {
  const config = await readT5Config(folder);
  const graphs = Object.entries({ encoder: writeEncoder, source: writeSource, decoder: writeDecoder });
  for (const [index, [name, write]] of graphs.entries()) {
    job.signal.throwIfAborted();
    job.report(index / (graphs.length + 1));
    const graph = new GraphWriter(path.join(folder, `${name}.onnx`));
    await write(graph, layersOf(graph, config, weight, bits), config);
    await graph.save();
  }
  await writeEmbeddings(folder, [await weight("shared")]);
  await writeHead(folder, [await weight("lm_head")]);
}
