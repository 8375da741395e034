/** GPT-2 as the same two graphs as a writer. */
import path from "node:path";
import { z } from "zod";
import type { Job } from "../../../../shared/rpc";
import { biasedLayers } from "./biased-layers";
import { readConfig } from "./config";
import { writeEmbeddings } from "./embeddings";
import { GraphWriter, writeHead } from "./graph-writer";
import { treeAttention } from "./tree-attention";
import { type Bits, type ReadWeight, transposed } from "./weights";

const Config = z
  .object({ model_type: z.literal("gpt2"), n_embd: z.int(), n_head: z.int(), n_layer: z.int(), vocab_size: z.int() })
  .transform((config) => ({
    width: config.n_embd,
    layers: config.n_layer,
    heads: config.n_head,
    keyHeads: config.n_head,
    headWidth: config.n_embd / config.n_head,
    vocabulary: config.vocab_size,
  }));

export const readGpt2Config = (folder: string) => readConfig(folder, Config);

export async function writePackedGpt2(folder: string, weight: ReadWeight, bits: Bits, job: Job<number>) {
  const config = await readGpt2Config(folder);
  const { width } = config;
  const graph = new GraphWriter(path.join(folder, "body.onnx"));
  const { dense, normalise, scaled, placed } = biasedLayers(graph, weight, bits, {
    product: (value, matrix) => graph.linear(value, transposed(matrix), bits),
  });
  const attend = treeAttention(graph, config);

  let hidden = await placed("wpe");
  for (let layer = 0; layer < config.layers; layer++) {
    job.signal.throwIfAborted();
    job.report(layer / config.layers);
    const own = `h.${layer}`;
    const fused = await dense(await normalise(hidden, `${own}.ln_1`), `${own}.attn.c_attn`);
    const { q, k, v } = graph.split(fused, ["q", "k", "v"], graph.integers([width, width, width]));
    const gathered = attend(layer, { q: await scaled(q, config.headWidth), k, v });
    hidden = graph.op("Add", [hidden, await dense(gathered, `${own}.attn.c_proj`)]);
    const inner = graph.op("FastGelu", [await dense(await normalise(hidden, `${own}.ln_2`), `${own}.mlp.c_fc`)]);
    hidden = graph.op("Add", [hidden, await dense(inner, `${own}.mlp.c_proj`)]);
  }
  graph.output("states", [1, "tokens", width], await normalise(hidden, "ln_f"));
  await graph.save();

  const embeddings = await weight("wte");
  await writeEmbeddings(folder, [embeddings]);
  await writeHead(folder, [embeddings]);
}
