import { readFile } from "node:fs/promises";
import path from "node:path";
import { z } from "zod";

export async function readConfig<Config>(folder: string, schema: z.ZodType<Config>): Promise<Config> {
  return schema.parse(JSON.parse(await readFile(path.join(folder, "config.json"), "utf8")));
}

/** What the configs of the BERT family have in common. */
export const Encoder = z.object({
  hidden_size: z.int(),
  num_attention_heads: z.int(),
  num_hidden_layers: z.int(),
  layer_norm_eps: z.number(),
});

export const encoderShape = (config: z.output<typeof Encoder>) => ({
  width: config.hidden_size,
  layers: config.num_hidden_layers,
  heads: config.num_attention_heads,
  headWidth: config.hidden_size / config.num_attention_heads,
  epsilon: config.layer_norm_eps,
});
