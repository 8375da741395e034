import { z } from "zod";
import { readConfig } from "./config";

const Config = z
  .object({
    model_type: z.literal("llama"),
    hidden_size: z.int(),
    intermediate_size: z.int(),
    num_hidden_layers: z.int(),
    num_attention_heads: z.int(),
    num_key_value_heads: z.int(),
    max_position_embeddings: z.int(),
    vocab_size: z.int(),
    rms_norm_eps: z.number(),
    rope_theta: z.number(),
  })
  .transform((config) => ({
    width: config.hidden_size,
    innerWidth: config.intermediate_size,
    layers: config.num_hidden_layers,
    heads: config.num_attention_heads,
    keyHeads: config.num_key_value_heads,
    headWidth: config.hidden_size / config.num_attention_heads,
    positions: config.max_position_embeddings,
    vocabulary: config.vocab_size,
    epsilon: config.rms_norm_eps,
    theta: config.rope_theta,
  }));

export type LlamaConfig = z.output<typeof Config>;

export const readLlamaConfig = (folder: string) => readConfig(folder, Config);
