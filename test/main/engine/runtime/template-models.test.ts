import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { LanguageModel, MaskedModel, readGpt2Config } from "../../../../src/main/engine/runtime";
import { prepare } from "../../../../src/main/engine/runtime/graphs";
import { scratchFolder } from "../../../scratch";
import { job } from "../engine";

async function built(name, role, adapter) {
  const [tiny, folder] = [path.resolve(__dirname, "../../../fixtures", name), scratchFolder()];
  cpSync(tiny, folder, { recursive: true });
  await prepare({ role, bits: 8, adapter }, folder, tiny, job());
  return { folder, ...JSON.parse(readFileSync(path.join(tiny, "logits.json"), "utf8")) };
}

const error = (ours, theirs) =>
  Math.hypot(...ours.flatMap((row, at) => [...row].map((value, token) => value - theirs[at][token]))) /
  Math.hypot(...theirs.flat());

it("gives transformers' own logits for GPT-2, with its adapter merged", async () => {
  async function errorWith(adapter) {
    const { folder, tokens, logits } = await built("tiny-gpt2", "filter", adapter);
    const model = await LanguageModel.load(folder, readGpt2Config);
    await model.next([tokens.slice(0, 4)]);
    return error(await model.next(tokens.map((_, at) => tokens.slice(0, at + 1))), logits);
  }
  expect(await errorWith("adapter.safetensors")).toBeLessThan(0.03);
  expect(await errorWith(undefined)).toBeGreaterThan(0.1);
});

it("gives transformers' own logits for RoBERTa, whatever is packed beside a text", async () => {
  const { folder, tokens, logits } = await built("tiny-roberta", "infiller", "adapter.safetensors");
  const [blank, rows] = [23, []];
  const others = new Array(20).fill([3, blank, 8, 8, 6, 12, 2]);
  for await (const guess of (await MaskedModel.load(folder)).guesses([...others, tokens, ...others], blank))
    if (guess.sequence === others.length) rows.push(guess.logits);
  expect(rows).toHaveLength(3);
  expect(
    error(
      rows,
      logits.filter((_, at) => tokens[at] === blank),
    ),
  ).toBeLessThan(0.03);
});
