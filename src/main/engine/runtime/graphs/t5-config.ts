import { z } from "zod";
import { readConfig } from "./config";

const Config = z
  .object({
    model_type: z.literal("t5"),
    feed_forward_proj: z.literal("gated-gelu"),
    d_model: z.int(),
    d_ff: z.int(),
    d_kv: z.int(),
    num_layers: z.int(),
    num_heads: z.int(),
    vocab_size: z.int(),
    layer_norm_epsilon: z.number(),
    relative_attention_num_buckets: z.int(),
    relative_attention_max_distance: z.int(),
    decoder_start_token_id: z.int(),
    eos_token_id: z.int(),
  })
  .transform((config) => ({
    width: config.d_model,
    innerWidth: config.d_ff,
    layers: config.num_layers,
    keyHeads: config.num_heads,
    headWidth: config.d_kv,
    vocabulary: config.vocab_size,
    epsilon: config.layer_norm_epsilon,
    buckets: config.relative_attention_num_buckets,
    farthest: config.relative_attention_max_distance,
    start: config.decoder_start_token_id,
    end: config.eos_token_id,
  }));

export type T5Config = z.output<typeof Config>;

export const readT5Config = (folder: string) => readConfig(folder, Config);
