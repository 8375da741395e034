/** What quantising costs the default writer: its perplexity on a novel, against that of its unquantised graph. */
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { LanguageModel, ModelStore } from "../../src/main/engine/runtime";
import { prepareVariant, readLlamaConfig } from "../../src/main/engine/runtime/graphs";
import { homeFolder } from "../../src/main/services/folders";
import { sum } from "../../src/shared/lists";
import { dataFile } from "../data";
import { SHIPPED } from "../models";

const [PASSAGES, TOKENS] = [6, 256];

async function perplexityOf(model: LanguageModel, text: string): Promise<number> {
  const chances = [];
  for (let passage = 1; passage <= PASSAGES; passage++) {
    const [first, ...rest] = model.vocabulary.encode(text.slice(passage * 25_000).slice(0, 2000)).slice(0, TOKENS);
    model.keepOnly([]);
    chances.push(...(await model.score([{ prompt: [first], tokens: rest }]))[0]);
  }
  await model.close();
  return Math.exp(-sum(chances) / chances.length);
}

export async function run() {
  const store = new ModelStore(path.join(homeFolder(), "models"), SHIPPED);
  const [writer, job] = [store.model("smollm2-360m"), { signal: new AbortController().signal, report() {} }];
  await store.install(writer, undefined, job);
  const text = readFileSync(dataFile("manuscripts", "wizard-of-oz.md"), "utf8").replace(/\s+/g, " ");
  const [folder, graphs] = [store.folderOf(writer), mkdtempSync(path.join(os.tmpdir(), "throughline-"))];
  await prepareVariant(writer, folder, SHIPPED, { folder: graphs, variant: "standard" }, job);
  const whole = await perplexityOf(
    await LanguageModel.load(folder, readLlamaConfig, { graphs, provider: "cpu" }),
    text,
  );
  rmSync(graphs, { recursive: true });
  const quantised = await perplexityOf(await LanguageModel.load(folder), text);
  const cost = (100 * (quantised / whole - 1)).toFixed(1);
  console.log(
    `Perplexity ${quantised.toFixed(2)} at ${writer.bits} bits, and ${whole.toFixed(2)} at 16: ${cost}% more`,
  );
}
