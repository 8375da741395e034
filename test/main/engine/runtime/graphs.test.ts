import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { floats, openSession } from "../../../../src/main/engine/runtime";
import { TokenTree } from "../../../../src/main/engine/runtime/decoding/token-tree";
import { prepare, prepareVariant, readLlamaConfig } from "../../../../src/main/engine/runtime/graphs";
import { writeHead } from "../../../../src/main/engine/runtime/graphs/graph-writer";
import { Safetensors } from "../../../../src/main/engine/runtime/graphs/safetensors";
import { bucketed } from "../../../../src/main/engine/runtime/session";
import { scratchFolder } from "../../../scratch";
import { job } from "../engine";
import { error } from "./error";
import { put } from "./tiny-writer";

const TINY = path.resolve(__dirname, "../../../fixtures/tiny-llama");
const FAMILIES = path.join(TINY, "../families");
const reference = JSON.parse(readFileSync(path.join(TINY, "logits.json"), "utf8"));

/** A variant is run on the CPU, in the few shapes that an accelerator gets. */
async function tinyLlama({ variant, ...options } = {}, source = TINY) {
  const folder = scratchFolder();
  cpSync(source, folder, { recursive: true });
  const model = { role: "writer", bits: 8, ...options };
  await prepare(model, folder, TINY, job());
  if (variant) await prepareVariant(model, folder, TINY, { folder, variant }, job());
  const [body, head] = [
    { ...(await openSession(path.join(folder, "body.onnx"))), ...(variant && { padded: bucketed }) },
    await openSession(path.join(folder, "head.onnx")),
  ];
  const config = await readLlamaConfig(folder);
  const logitsOf = async (state) => [
    ...(await head.run({ states: floats(state, [1, config.width]) })).floats("logits"),
  ];
  return { newTree: () => new TokenTree(body, config, folder), logitsOf };
}

async function errorAgainst(expected, options) {
  const { newTree, logitsOf } = await tinyLlama(options);
  const [states] = await newTree().states([reference.tokens]);
  return error((await Promise.all(states.map(logitsOf))).flat(), expected.flat());
}

async function familyError(source, variant) {
  const { tokens, logits } = JSON.parse(readFileSync(path.join(source, "logits.json"), "utf8"));
  const { newTree, logitsOf } = await tinyLlama({ variant }, source);
  const tree = newTree();
  await tree.states([tokens.slice(0, 3)]);
  const [states] = await tree.states([tokens]);
  const ours = await Promise.all(states.slice(-logits.length).map(logitsOf));
  return error(ours.flat(), logits.flat());
}

describe("the packed graph", () => {
  it("gives transformers' own logits at 8 bits", async () => {
    expect(await errorAgainst(reference.plain)).toBeLessThan(0.04);
  });

  const families = ["llama", "mistral", "qwen2", "qwen3", "smollm3"];
  it.each([undefined, "half", "standard"].flatMap((variant) => families.map((family) => [family, variant])))(
    "gives transformers' own logits for the %s family (variant: %s)",
    async (family, variant) => {
      const source = path.join(FAMILIES, family);
      const { layers } = await readLlamaConfig(source);
      // The CPU's own graph rounds weights to seven bits, and each layer adds its own rounding.
      expect(await familyError(source, variant)).toBeLessThan((variant ? 0.04 : 0.06) * Math.sqrt(layers));
    },
  );

  it("would miss SmolLM3's logits if it rotated every layer", async () => {
    const source = scratchFolder();
    cpSync(path.join(FAMILIES, "smollm3"), source, { recursive: true });
    const config = JSON.parse(readFileSync(path.join(source, "config.json"), "utf8"));
    put(source, "config.json", { ...config, no_rope_layers: [1, 1] });
    expect(await familyError(source)).toBeGreaterThan(0.2);
  });

  it("builds the same output layer from slabs of a large vocabulary", async () => {
    const tensors = new Safetensors();
    await tensors.open(path.join(TINY, "model.safetensors"));
    async function logitsFrom(...slabs) {
      const folder = scratchFolder();
      await writeHead(folder, await Promise.all(slabs.map((rows) => tensors.read("model.embed_tokens.weight", rows))));
      const head = await openSession(path.join(folder, "head.onnx"));
      const states = floats(
        Float32Array.from({ length: 256 }, (_, cell) => Math.sin(cell)),
        [2, 128],
      );
      return [...(await head.run({ states })).floats("logits")];
    }
    expect(error(await logitsFrom([0, 32], [32, 64]), await logitsFrom(undefined))).toBeLessThan(0.001);
    await tensors.close();
  });

  it("comes near them at 4 bits", async () => {
    expect(await errorAgainst(reference.plain, { bits: 4 })).toBeLessThan(0.3);
  });

  it("merges an adapter", async () => {
    expect(await errorAgainst(reference.adapted, { adapter: "adapter.safetensors" })).toBeLessThan(0.04);
    expect(await errorAgainst(reference.adapted)).toBeGreaterThan(0.15);
  });

  it("reads any tree of sequences, cached or forgotten in any way, as it reads each alone", async () => {
    const { newTree } = await tinyLlama();
    const sequence = fc.array(fc.nat(2), { minLength: 1, maxLength: 40, size: "max" });
    const rounds = fc.array(
      fc.record({ sequences: fc.array(sequence, { minLength: 1, maxLength: 5 }), keep: fc.nat(2) }),
      { maxLength: 3 },
    );
    const property = fc.asyncProperty(rounds, async (all) => {
      const tree = newTree();
      for (const { sequences, keep } of all) {
        const packed = await tree.states(sequences);
        for (const [index, one] of sequences.entries()) {
          const [alone] = await newTree().states([one]);
          expect(error([...packed[index].at(-1)], [...alone.at(-1)])).toBeLessThan(0.02);
        }
        tree.keepOnly(sequences.slice(0, keep));
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });
});
