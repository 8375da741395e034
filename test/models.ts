import os from "node:os";
import path from "node:path";
import { ModelStore } from "../src/main/engine/runtime";

export const SHIPPED = path.resolve(__dirname, "../models");

/** Kept between runs, so that the models are fetched once. */
export const TEST_HOME = process.env.THROUGHLINE_TEST_HOME ?? path.join(os.homedir(), ".cache", "throughline-tests");
const store = new ModelStore(path.join(TEST_HOME, "models"), SHIPPED);
const NEEDED = ["smollm2-135m", "judge", "embedder", "ranker"].map((id) => store.model(id));

export const hasModels = () => NEEDED.every((model) => store.isInstalled(model));

/** Tests that need a hub model skip where the hub could not be reached, but never in CI. */
export const canFetchModels = Boolean(process.env.CI) || hasModels();

/** A THROUGHLINE_HOME with the smallest real writer, the judge, the embedder and the ranker. */
export async function testHome() {
  for (const model of NEEDED)
    await store.install(model, undefined, { signal: new AbortController().signal, report() {} });
  return TEST_HOME;
}
