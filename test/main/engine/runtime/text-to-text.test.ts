import { cpSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { TextToText } from "../../../../src/main/engine/runtime";
import { prepare } from "../../../../src/main/engine/runtime/graphs";
import { scratchFolder } from "../../../scratch";
import { job } from "../engine";
import { error } from "./error";

const TINY = path.resolve(__dirname, "../../../fixtures/tiny-t5");
const { given, written, logits } = JSON.parse(readFileSync(path.join(TINY, "logits.json"), "utf8"));

it("gives transformers' own logits for T5, in one run and a token at a time", async () => {
  const folder = scratchFolder();
  cpSync(TINY, folder, { recursive: true });
  await prepare({ role: "endings", bits: 8 }, folder, TINY, job());
  const t5 = await TextToText.load(folder);
  const prefixes = written.map((_, at) => written.slice(0, at + 1));
  async function errorOf(source, runs) {
    const [decoder, ours, theirs] = [await t5.given(await t5.encode(source)), [], logits.flat()];
    for (const run of runs) for (const row of await decoder.next(run)) ours.push(...row);
    return error(ours, theirs);
  }

  expect(await errorOf(given, [prefixes])).toBeLessThan(0.02);
  expect(
    await errorOf(
      given,
      prefixes.map((prefix) => [prefix]),
    ),
  ).toBeLessThan(0.02);
  expect(await errorOf(given.toReversed(), [prefixes])).toBeGreaterThan(0.05);
});
