import { cpSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { scratchFolder } from "../../../scratch";

export const PIECES = ["<s>", "</s>", "[INST]", "<0x0A>", "▁", "▁a", ..."abs<>/?"];
/** Of the kind that puts a space before every text, as Mistral's and Llama 2's do. */
const TOKENIZER = {
  added_tokens: PIECES.slice(0, 3).map((content, id) => ({ id, content })),
  normalizer: {
    type: "Sequence",
    normalizers: [
      { type: "Prepend", prepend: "▁" },
      { type: "Replace", pattern: { String: " " }, content: "▁" },
    ],
  },
  pre_tokenizer: null,
  post_processor: null,
  decoder: {
    type: "Sequence",
    decoders: [
      { type: "Replace", pattern: { String: "▁" }, content: " " },
      { type: "ByteFallback" },
      { type: "Fuse" },
      { type: "Strip", content: " ", start: 1, stop: 0 },
    ],
  },
  model: {
    vocab: Object.fromEntries(PIECES.map((piece, id) => [piece, id])),
    merges: ["▁ a"],
    byte_fallback: true,
    unk_token: "?",
  },
};

export const put = (folder, name, json) => writeFileSync(path.join(folder, name), JSON.stringify(json));

/** The folder of a tiny random Mistral, with some changes to its configuration. */
export function tinyWriter(changes = {}) {
  const folder = path.join(scratchFolder(), "My Mistral");
  cpSync(path.resolve(__dirname, "../../../fixtures/families/mistral"), folder, { recursive: true });
  put(folder, "tokenizer.json", TOKENIZER);
  put(folder, "config.json", { ...JSON.parse(readFileSync(path.join(folder, "config.json"), "utf8")), ...changes });
  return folder;
}
