import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { ModelStore } from "../../src/main/engine/runtime";
import { job } from "../main/engine/engine";
import { canFetchModels, SHIPPED, TEST_HOME } from "../models";
import { scratchFolder } from "../scratch";

it.skipIf(!canFetchModels)(
  "offers the judge in place of an entailment model, which goes once the judge is there (needs the hub)",
  async () => {
    const home = scratchFolder();
    const old = path.join(home, "models/entailment");
    mkdirSync(old, { recursive: true });
    writeFileSync(path.join(old, "model.safetensors"), "weights");
    const store = new ModelStore(path.join(home, "models"), SHIPPED);
    const stateOf = async () => (await store.list()).models.find(({ id }) => id === "judge");
    expect(await stateOf()).toMatchObject({ installed: false, isUpgrade: true, fetchedBytes: 0 });

    await store.install(store.model("entailment"), path.join(TEST_HOME, "models"), job());
    expect([(await stateOf()).installed, (await stateOf()).isUpgrade, existsSync(old)]).toEqual([
      true,
      undefined,
      false,
    ]);
  },
);
