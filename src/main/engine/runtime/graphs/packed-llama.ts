/**
 * A Llama-style model as two graphs made for search.
 *
 * The body reads a tree of tokens, given with their positions. The head turns the rows that are wanted into logits.
 */
import path from "node:path";
import type { Job } from "../../../../shared/rpc";
import { writeEmbeddings } from "./embeddings";
import { GraphWriter, writeHead } from "./graph-writer";
import { type LlamaConfig, readLlamaConfig } from "./llama-config";
import { treeAttention } from "./tree-attention";
import { type Bits, type ReadWeight, stack } from "./weights";

function rotations({ positions, headWidth, theta }: LlamaConfig, wave: (angle: number) => number): Float32Array {
  const half = headWidth / 2;
  const angle = (cell: number) => Math.floor(cell / half) * theta ** (-(cell % half) / half);
  return Float32Array.from({ length: positions * half }, (_, cell) => wave(angle(cell)));
}

async function writeBody(graph: GraphWriter, config: LlamaConfig, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const { width, innerWidth, keyHeads, headWidth } = config;
  let hidden = graph.input("embeddings", [1, "tokens", width]);
  const positions = graph.input("positions", [1, "tokens"], "int64");
  const attend = treeAttention(graph, config);
  const cos = await graph.floats(rotations(config, Math.cos), [config.positions, headWidth / 2]);
  const sin = await graph.floats(rotations(config, Math.sin), [config.positions, headWidth / 2]);

  const rotate = (value: string) => graph.op("RotaryEmbedding", [value, positions, cos, sin]);

  async function normalise(value: string, name: string): Promise<string> {
    const gains = await graph.floats((await weight(name)).values);
    return graph.op("SimplifiedLayerNormalization", [value, gains], { axis: -1, epsilon: { float: config.epsilon } });
  }

  async function attention(value: string, layer: number): Promise<string> {
    const own = (part: string) => weight(`model.layers.${layer}.self_attn.${part}_proj`);
    const scaled = await own("q");
    scaled.values = scaled.values.map((one) => one / Math.sqrt(headWidth));
    const fused = await graph.linear(value, stack([scaled, await own("k"), await own("v")]), bits);
    const { q, k, v } = graph.split(
      fused,
      ["q", "k", "v"],
      graph.integers([width, keyHeads * headWidth, keyHeads * headWidth]),
    );
    return graph.linear(attend(layer, { q: rotate(q), k: rotate(k), v }), await own("o"), bits);
  }

  async function feedForward(value: string, layer: number): Promise<string> {
    const own = (part: string) => weight(`model.layers.${layer}.mlp.${part}_proj`);
    const fused = await graph.linear(value, stack([await own("gate"), await own("up")]), bits);
    const { gate, up } = graph.split(fused, ["gate", "up"], graph.integers([innerWidth, innerWidth]));
    const opened = graph.op("Mul", [gate, graph.op("Sigmoid", [gate])]);
    return graph.linear(graph.op("Mul", [opened, up]), await own("down"), bits);
  }

  for (let layer = 0; layer < config.layers; layer++) {
    job.signal.throwIfAborted();
    job.report(layer / config.layers);
    const before = (part: string) => normalise(hidden, `model.layers.${layer}.${part}_layernorm`);
    hidden = graph.op("Add", [hidden, await attention(await before("input"), layer)]);
    hidden = graph.op("Add", [hidden, await feedForward(await before("post_attention"), layer)]);
  }
  graph.output("states", [1, "tokens", width], await normalise(hidden, "model.norm"));
  await graph.save();
}

export async function writePackedLlama(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const config = await readLlamaConfig(folder);
  await writeBody(new GraphWriter(path.join(folder, "body.onnx")), config, weight, bits, job);

  // Every writer in the catalogue ties its output layer to its embeddings.
  const embeddings = await weight("model.embed_tokens");
  await writeEmbeddings(folder, embeddings);
  await writeHead(folder, embeddings);
}
