import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { Problem } from "../../../../shared/problem";
import type { Provider } from "../../../../shared/providers";
import { LanguageModel } from "../decoding/language-model";
import { prepareVariant, readLlamaConfig } from "../graphs";
import { type Model, sourcesOf } from "../store/catalogue";
import { rename } from "../store/rename";
import type { ModelStore } from "../store/store";

/** Loads an installed writer. An accelerator's graphs are built the first time. */
export async function loadWriter(
  store: ModelStore,
  model: Model,
  provider: Provider,
  device?: number,
): Promise<LanguageModel> {
  const [folder, graphs] = [store.folderOf(model), store.variantOf(model)];
  if (provider === "cpu") return LanguageModel.load(folder);
  await store.alone(model, async () => {
    if (existsSync(graphs)) return;
    if (!sourcesOf(model).every(({ name }) => existsSync(path.join(folder, name))))
      throw new Problem("the model's download was deleted, so remove the model and install it again");
    const target = { folder: `${graphs}.partial`, variant: provider === "coreml" ? "standard" : "half" } as const;
    await rm(target.folder, { recursive: true, force: true });
    await mkdir(target.folder);
    await prepareVariant(model, folder, store.shipped, target, { signal: new AbortController().signal, report() {} });
    await rename(target.folder, graphs);
  });
  return LanguageModel.load(folder, readLlamaConfig, { graphs, provider, device });
}
