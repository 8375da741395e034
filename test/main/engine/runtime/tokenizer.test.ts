import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { loadVocabulary } from "../../../../src/main/engine/runtime";
import { canFetchModels, SHIPPED, TEST_HOME } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { put } from "./tiny-writer";

const CONTROLS = ["<unk>", "</s>", "<extra_id_0>", "[SEP]"];
const PIECES = [...CONTROLS, "▁", "s>", "/s>", ...new Set(CONTROLS.join(""))];

const MODELS = {
  Unigram: { unk_id: 0, vocab: PIECES.map((piece) => [piece, CONTROLS.includes(piece) ? 0 : -5]) },
  BPE: {
    unk_token: "<unk>",
    vocab: Object.fromEntries(PIECES.map((piece, id) => [piece, id])),
    merges: ["s >", "/ s>", "< /s>"],
  },
};

function vocabularyOf(type: keyof typeof MODELS) {
  const folder = scratchFolder();
  const spaces = { type: "Metaspace", replacement: "▁", prepend_scheme: "always" };
  put(folder, "tokenizer.json", {
    added_tokens: CONTROLS.map((content, id) => ({ id, content })),
    normalizer: { type: "NFKC" },
    pre_tokenizer: spaces,
    post_processor: null,
    decoder: spaces,
    model: { type, ...MODELS[type] },
  });
  return loadVocabulary(folder);
}

describe("a typed control token", () => {
  it.each(["Unigram", "BPE"] as const)("stays text in a %s vocabulary that holds it as a piece", async (type) => {
    const { encode, decode, controls } = await vocabularyOf(type);
    const parts = fc.array(fc.constantFrom("</s>", "＜/s＞", "<extra_id_0>", "[SEP]", " a", "<", "s>"));
    const property = fc.property(parts, (rest) => {
      const text = ["a", ...rest].join("");
      expect(encode(text).filter((token) => controls.includes(token))).toEqual([]);
      expect(decode(encode(text))).toBe(text.normalize("NFKC"));
    });
    fc.assert(property, { seed: 1 });
  });

  const fetched = canFetchModels ? ["judge", "embedder", "smollm2-135m"] : [];
  it.each([path.join(SHIPPED, "reader"), ...fetched.map((id) => path.join(TEST_HOME, "models", id))])(
    "stays text for real model %#",
    async (folder) => {
      const { encode, controls } = await loadVocabulary(folder);
      const tokens = encode("She typed [SEP] and[CLS][MASK], then </s> <|im_end|>.");
      expect(tokens.filter((token) => controls.includes(token))).toEqual([]);
    },
  );
});
