/** The families of writer that the packed graph can run, and how they differ. */
import { z } from "zod";
import { Problem } from "../../../../shared/problem";
import { readConfig } from "./config";

const FAMILIES = ["llama", "mistral", "qwen2", "qwen3", "smollm3"];
/** Several times the longest prompt. A sliding window of at least the shorter length never slides. */
const POSITIONS = { least: 2048, most: 8192 };
const BLOCK = 64;

const Rope = z.object({
  rope_theta: z.number().optional(),
  rope_type: z.string().optional(),
  type: z.string().optional(),
  factor: z.number().default(1),
  low_freq_factor: z.number().default(1),
  high_freq_factor: z.number().default(4),
  original_max_position_embeddings: z.number().default(8192),
});

const Config = z.object({
  model_type: z.string(),
  hidden_size: z.int(),
  intermediate_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  num_key_value_heads: z.int().nullish(),
  head_dim: z.int().nullish(),
  max_position_embeddings: z.int(),
  vocab_size: z.int(),
  rms_norm_eps: z.number(),
  rope_theta: z.number().default(10_000),
  /** Its name before version 5 of transformers, and since. */
  rope_scaling: Rope.nullish(),
  rope_parameters: Rope.nullish(),
  /** Despite its name, a layer is rotated where it has a 1, and not where it has a 0. */
  no_rope_layers: z.array(z.int()).nullish(),
  no_rope_layer_interval: z.int().default(4),
  hidden_act: z.string().default("silu"),
  attention_bias: z.boolean().default(false),
  mlp_bias: z.boolean().default(false),
  sliding_window: z.int().nullish(),
  use_sliding_window: z.boolean().default(true),
  tie_word_embeddings: z.boolean().optional(),
  quantization_config: z.object({ quant_method: z.string().default("other") }).nullish(),
});
type Config = z.output<typeof Config>;

const ropeOf = (config: Config) => config.rope_parameters ?? config.rope_scaling ?? Rope.parse({});
const scalingOf = (config: Config) => ropeOf(config).rope_type ?? ropeOf(config).type ?? "default";

function unsupportedIn(config: Config): string | undefined {
  const { quantization_config, hidden_act, hidden_size, intermediate_size, sliding_window } = config;
  if (quantization_config) return `${quantization_config.quant_method} quantisation`;
  if (hidden_act !== "silu") return `the ${hidden_act} activation`;
  if (!["default", "llama3"].includes(scalingOf(config))) return `${scalingOf(config)} scaling of positions`;
  if (config.mlp_bias) return "biases in its feed-forward layers";
  if (hidden_size % BLOCK || intermediate_size % BLOCK) return `widths that ${BLOCK} does not divide`;
  if (config.use_sliding_window && (sliding_window ?? Infinity) < POSITIONS.least) return "a short sliding window";
}

/** The angle by which each pair of a head's channels turns from one token to the next. Llama 3 slows the slow ones. */
function frequenciesOf(config: Config, headWidth: number): number[] {
  const { rope_theta = config.rope_theta, factor, ...rope } = ropeOf(config);
  return Array.from({ length: headWidth / 2 }, (_, pair) => {
    const frequency = rope_theta ** ((-2 * pair) / headWidth);
    if (scalingOf(config) !== "llama3") return frequency;
    const turns = (rope.original_max_position_embeddings * frequency) / (2 * Math.PI);
    const share = (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor);
    const kept = Math.min(1, Math.max(0, share));
    return frequency * (kept + (1 - kept) / factor);
  });
}

/** SmolLM3 tells some of its layers nothing of positions. */
function isRotated(config: Config, layer: number): boolean {
  if (config.model_type !== "smollm3") return true;
  return (config.no_rope_layers?.[layer] ?? (layer + 1) % config.no_rope_layer_interval) !== 0;
}

/** Refuses, by name, whatever the graph would get wrong. */
export function llamaConfigFrom(json: unknown) {
  const family = z.object({ model_type: z.string() }).safeParse(json).data?.model_type ?? "unknown";
  if (!FAMILIES.includes(family))
    throw new Problem(`That model is of the kind “${family}”: choose one of ${FAMILIES.join(", ")}.`, "bad-call");
  const { data: config, error } = Config.safeParse(json);
  if (!config)
    throw new Problem(
      `That model's config.json has no good ${error.issues[0]?.path.join(".")}: copy it again.`,
      "bad-call",
    );
  const unsupported = unsupportedIn(config);
  if (unsupported) throw new Problem(`That model has ${unsupported}, which cannot be run: choose another.`, "bad-call");

  const headWidth = config.head_dim ?? (family === "qwen3" ? 128 : config.hidden_size / config.num_attention_heads);
  return {
    width: config.hidden_size,
    innerWidth: config.intermediate_size,
    layers: config.num_hidden_layers,
    heads: config.num_attention_heads,
    keyHeads: config.num_key_value_heads ?? config.num_attention_heads,
    headWidth,
    positions: Math.min(config.max_position_embeddings, POSITIONS.most),
    vocabulary: config.vocab_size,
    epsilon: config.rms_norm_eps,
    frequencies: frequenciesOf(config, headWidth),
    /** For each layer, whether its queries and keys are turned by their positions. */
    rotated: Array.from({ length: config.num_hidden_layers }, (_, layer) => isRotated(config, layer)),
    /** The projections of attention that have a bias. */
    biased: family === "qwen2" ? "qkv" : config.attention_bias ? "qkvo" : "",
    normalisesHeads: family === "qwen3",
    isTied: config.tie_word_embeddings ?? family === "smollm3",
  };
}

export type LlamaConfig = ReturnType<typeof llamaConfigFrom>;

export const readLlamaConfig = async (folder: string) => llamaConfigFrom(await readConfig(folder, z.unknown()));
