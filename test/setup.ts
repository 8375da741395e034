import path from "node:path";
import { Mirror } from "../src/main/engine/commonsense";
import { hasModels, TEST_HOME, testHome } from "./models";

/** Fetches the test models and builds the mirror once, before the test files start. */
export async function setup() {
  await (await Mirror.open(path.join(TEST_HOME, "knowledge"))).close();
  if (!hasModels()) console.warn("Fetching the test models, once (1.2 GB).");
  try {
    await testHome();
  } catch (error) {
    if (process.env.CI) throw error;
    console.warn(`The tests that need a model from the hub are skipped. ${error.message}`);
  }
}
