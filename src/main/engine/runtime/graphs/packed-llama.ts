/**
 * A Llama-style model as two graphs made for search.
 *
 * The body reads a tree of tokens, given with their positions. The head turns the rows that are wanted into logits.
 */
import path from "node:path";
import { at } from "../../../../shared/lists";
import type { Job } from "../../../../shared/rpc";
import { writeEmbeddings } from "./embeddings";
import { GraphWriter, type Variant, writeHead } from "./graph-writer";
import { integerProduct } from "./integer-product";
import { type LlamaConfig, readLlamaConfig } from "./llama-config";
import type { Matrix } from "./safetensors";
import { normalised, rotation } from "./standard-operators";
import { treeAttention } from "./tree-attention";
import { type Bits, type ReadWeight, stack } from "./weights";

/** A large vocabulary's table would not fit in one allocation inside Electron, and Core ML takes no wider one. */
const ROWS_A_SLAB = 1 << 14;

function rotations({ positions, frequencies }: LlamaConfig, wave: (angle: number) => number): Float32Array {
  const half = frequencies.length;
  const angle = (cell: number) => Math.floor(cell / half) * at(frequencies, cell % half);
  return Float32Array.from({ length: positions * half }, (_, cell) => wave(angle(cell)));
}

const scaled = (matrix: Matrix, factor: number) => ({ ...matrix, values: matrix.values.map((one) => one * factor) });

async function writeBody(graph: GraphWriter, config: LlamaConfig, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const { width, innerWidth, heads, keyHeads, headWidth, biased, normalisesHeads } = config;
  let hidden = graph.input("embeddings", [1, "tokens", width]);
  const positions = graph.input("positions", [1, "tokens"], "int64");
  const attend = treeAttention(graph, config);
  const cos = await graph.floats(rotations(config, Math.cos), [config.positions, headWidth / 2]);
  const sin = await graph.floats(rotations(config, Math.sin), [config.positions, headWidth / 2]);

  const isStandard = graph.variant === "standard";
  const rotate = isStandard
    ? rotation(graph, positions, [cos, sin], headWidth)
    : (value: string) => graph.op("RotaryEmbedding", [value, positions, cos, sin]);

  const linear = (value: string, matrix: Matrix) =>
    graph.variant === "whole" && bits === 8 ? integerProduct(graph, value, matrix) : graph.linear(value, matrix, bits);

  async function normalise(value: string, name: string, factor = 1): Promise<string> {
    const gains = await graph.floats(scaled(await weight(name), factor).values);
    if (isStandard) return normalised(graph, value, gains, config.epsilon);
    return graph.op("SimplifiedLayerNormalization", [value, gains], { axis: -1, epsilon: { float: config.epsilon } });
  }

  async function attention(value: string, layer: number): Promise<string> {
    const own = (part: string) => `model.layers.${layer}.self_attn.${part}`;
    // The queries' scale goes into the last weights that they pass through.
    const scaleOf = (part: string) => (part === "q" ? headWidth ** -0.5 : 1);
    const turn = at(config.rotated, layer) ? rotate : (unturned: string) => unturned;

    async function project(input: string, parts: string): Promise<string> {
      const read = (kind: "weight" | "bias") =>
        Promise.all(
          [...parts].map(async (part) =>
            scaled(await weight(own(`${part}_proj`), kind), normalisesHeads ? 1 : scaleOf(part)),
          ),
        );
      const product = await linear(input, stack(await read("weight")));
      if (!biased.includes(parts)) return product;
      const biases = Float32Array.from((await read("bias")).flatMap(({ values }) => [...values]));
      return graph.op("Add", [product, await graph.floats(biases)]);
    }

    async function placed(projected: string, part: string, count: number): Promise<string> {
      if (!normalisesHeads) return turn(projected, count);
      const each = await normalise(graph.reshape(projected, [-1, headWidth]), own(`${part}_norm`), scaleOf(part));
      return turn(graph.reshape(each, [1, -1, count * headWidth]), count);
    }

    const widths = graph.integers([heads, keyHeads, keyHeads].map((count) => count * headWidth));
    const { q, k, v } = graph.split(await project(value, "qkv"), ["q", "k", "v"], widths);
    return project(attend(layer, { q: await placed(q, "q", heads), k: await placed(k, "k", keyHeads), v }), "o");
  }

  async function feedForward(value: string, layer: number): Promise<string> {
    const own = (part: string) => weight(`model.layers.${layer}.mlp.${part}_proj`);
    const fused = await linear(value, stack([await own("gate"), await own("up")]));
    const { gate, up } = graph.split(fused, ["gate", "up"], graph.integers([innerWidth, innerWidth]));
    const opened = graph.op("Mul", [gate, graph.op("Sigmoid", [gate])]);
    return linear(graph.op("Mul", [opened, up]), await own("down"));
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

async function* slabsOf(weight: ReadWeight, name: string, { vocabulary }: LlamaConfig) {
  for (let row = 0; row < vocabulary; row += ROWS_A_SLAB) yield await weight(name, "weight", [row, row + ROWS_A_SLAB]);
}

/** The body and the head. */
export async function writeLlamaGraphs(
  { folder, variant }: { folder: string; variant?: Variant },
  config: LlamaConfig,
  weight: ReadWeight,
  bits: Bits,
  job: Job<number>,
) {
  await writeBody(new GraphWriter(path.join(folder, "body.onnx"), variant), config, weight, bits, job);
  await writeHead(folder, slabsOf(weight, config.isTied ? "model.embed_tokens" : "lm_head", config), variant);
}

export async function writePackedLlama(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const config = await readLlamaConfig(folder);
  await writeLlamaGraphs({ folder }, config, weight, bits, job);
  await writeEmbeddings(folder, slabsOf(weight, "model.embed_tokens", config));
}
