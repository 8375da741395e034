/** Writes a SmolLM2 or SmolLM3 model as the GGUF file that llama.cpp reads, at as many bits as the app's. */
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Float16Array } from "@petamoriken/float16";
import { Safetensors } from "../src/main/engine/runtime/graphs/safetensors";

const ALIGNMENT = 32;
const TYPES = { u32: 4, i32: 5, f32: 6, text: 8, list: 9 };
const BLOCK = 32;
/** By bits a weight: F32, Q8_0 and Q4_0. */
const TENSOR_TYPES = { 32: 0, 8: 8, 4: 2 };
const TOKEN = { normal: 1, control: 3 };
const LAYER = {
  attn_norm: "input_layernorm",
  attn_q: "self_attn.q_proj",
  attn_k: "self_attn.k_proj",
  attn_v: "self_attn.v_proj",
  attn_output: "self_attn.o_proj",
  ffn_norm: "post_attention_layernorm",
  ffn_gate: "mlp.gate_proj",
  ffn_up: "mlp.up_proj",
  ffn_down: "mlp.down_proj",
};

const bytes = (array) => Buffer.from(array.buffer);
const u64 = (value) => bytes(BigUint64Array.of(BigInt(value)));
const u32 = (value) => bytes(Uint32Array.of(value));
const text = (value) => Buffer.concat([u64(Buffer.byteLength(value)), Buffer.from(value)]);
const WRITERS = { u32, i32: u32, f32: (value) => bytes(Float32Array.of(value)), text };

function field([key, [type, value]]) {
  if (!Array.isArray(value)) return [text(key), u32(TYPES[type]), WRITERS[type](value)];
  return [text(key), u32(TYPES.list), u32(TYPES[type]), u64(value.length), Buffer.concat(value.map(WRITERS[type]))];
}

/** llama.cpp turns neighbouring channels together, where transformers pairs a head's two halves. */
function interleaved({ values, rows, columns }, headWidth) {
  const turned = new Float32Array(values.length);
  for (let row = 0; row < rows; row++) {
    const channel = row % headWidth;
    const from = row - channel + (channel >> 1) + ((channel & 1) * headWidth) / 2;
    turned.set(values.subarray(from * columns, (from + 1) * columns), row * columns);
  }
  return turned;
}

/** Each block is a half-precision scale and then its steps. At 4 bits, a byte holds one from each half of the block. */
function quantised(values: Float32Array, bits: number): Buffer {
  const size = 2 + (BLOCK * bits) / 8;
  const [blocks, scale] = [Buffer.alloc((values.length / BLOCK) * size), new Float16Array(1)];
  const [scaleBytes, zero] = [new Uint8Array(scale.buffer), 1 << (bits - 1)];
  for (let start = 0, at = 0; start < values.length; start += BLOCK, at += size) {
    let extreme = 0;
    for (let i = start; i < start + BLOCK; i++) if (Math.abs(values[i]) > Math.abs(extreme)) extreme = values[i];
    const unit = (scale[0] = extreme / (bits === 8 ? 127 : -zero));
    blocks.set(scaleBytes, at);
    for (let i = 0; i < BLOCK; i++) {
      const step = Math.min(zero - 1, Math.round(values[start + i] / unit) || 0);
      if (bits === 8) blocks[at + 2 + i] = step;
      else blocks[at + 2 + (i & 15)] |= (step + zero) << (i < 16 ? 0 : 4);
    }
  }
  return blocks;
}

export async function writeGguf(folder: string, file: string, bits: 4 | 8): Promise<void> {
  const [config, { model, added_tokens }] = ["config.json", "tokenizer.json"].map((name) =>
    JSON.parse(readFileSync(path.join(folder, name), "utf8")),
  );
  const tokens = Object.keys(model.vocab).sort((a, b) => model.vocab[a] - model.vocab[b]);
  for (const { id, content } of added_tokens) tokens[id] = content;
  const kind = config.model_type;
  const kindOf = (_, token) => (added_tokens.some(({ id }) => id === token) ? TOKEN.control : TOKEN.normal);
  const fields = Object.entries({
    "general.architecture": ["text", kind],
    [`${kind}.context_length`]: ["u32", config.max_position_embeddings],
    [`${kind}.embedding_length`]: ["u32", config.hidden_size],
    [`${kind}.block_count`]: ["u32", config.num_hidden_layers],
    [`${kind}.feed_forward_length`]: ["u32", config.intermediate_size],
    [`${kind}.attention.head_count`]: ["u32", config.num_attention_heads],
    [`${kind}.attention.head_count_kv`]: ["u32", config.num_key_value_heads],
    [`${kind}.attention.layer_norm_rms_epsilon`]: ["f32", config.rms_norm_eps],
    [`${kind}.rope.freq_base`]: ["f32", config.rope_theta],
    "tokenizer.ggml.model": ["text", "gpt2"],
    "tokenizer.ggml.pre": ["text", kind === "smollm3" ? "llama-bpe" : "smollm"],
    "tokenizer.ggml.tokens": ["text", tokens],
    "tokenizer.ggml.token_type": ["i32", tokens.map(kindOf)],
    "tokenizer.ggml.merges": ["text", model.merges.map((pair) => [pair].flat().join(" "))],
    "tokenizer.ggml.bos_token_id": ["u32", config.bos_token_id],
    "tokenizer.ggml.eos_token_id": ["u32", config.eos_token_id],
  });
  const layers = Array.from({ length: config.num_hidden_layers }, (_, layer) =>
    Object.entries(LAYER).map(([ours, theirs]) => [`blk.${layer}.${ours}`, `layers.${layer}.${theirs}`]),
  );
  const names = [["token_embd", "embed_tokens"], ["output_norm", "norm"], ...layers.flat()];

  const [source, infos, data] = [new Safetensors(), [], []];
  for (const shard of readdirSync(folder).filter((name) => /^model.*\.safetensors$/.test(name)))
    await source.open(path.join(folder, shard));
  let offset = 0;
  for (const [name, theirs] of names) {
    const weight = await source.read(`model.${theirs}.weight`);
    const shape = weight.rows > 1 ? [weight.columns, weight.rows] : [weight.columns];
    const own = weight.rows === 1 ? 32 : name === "token_embd" ? 8 : bits;
    infos.push(text(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(TENSOR_TYPES[own]), u64(offset));
    const isTurned = /attn_[qk]$/.test(name);
    const values = isTurned ? interleaved(weight, config.hidden_size / config.num_attention_heads) : weight.values;
    data.push(own === 32 ? values : quantised(values, own));
    offset += data.at(-1).byteLength;
  }
  await source.close();
  const start = [Buffer.from("GGUF"), u32(3), u64(names.length), u64(fields.length)];
  const header = Buffer.concat([...start, ...fields.flatMap(field), ...infos]);
  writeFileSync(file, Buffer.concat([header], Math.ceil(header.length / ALIGNMENT) * ALIGNMENT));
  for (const values of data) appendFileSync(file, values);
}
