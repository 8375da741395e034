/** The ending model as a user gets it: fetched from the hub, merged with the shipped adapter and run in 8 bits. */
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { waiting } from "../../src/main/engine/models";
import { Resources } from "../../src/main/engine/resources";
import { sum } from "../../src/shared/lists";
import { job } from "../main/engine/engine";
import { canFetchModels, SHIPPED, TEST_HOME } from "../models";

const sentences = ["Nora could not find her glasses.", "She looked in every room.", "She had almost given up."];

describe.skipIf(!canFetchModels)("the ending model (needs the hub)", () => {
  let model;
  beforeAll(async () => {
    const resources = new Resources(path.join(TEST_HOME, "endings"), SHIPPED);
    await resources.store.install(resources.store.model("endings"), undefined, job());
    ({ model } = await resources.endingRanker(waiting(job().signal)));
  });

  it("ends a story in a sentence about it", async () => {
    const endings = await (await model.read({ sentences, parents: [null, 0, 1] })).endings(4);
    expect(new Set(endings).size).toBe(4);
    for (const ending of endings) expect(ending).toMatch(/^[A-Z].*[.!]$/);
    expect(endings.join(" ")).toMatch(/(find|found) .*(glasses|them)/);
  });

  it("is swayed by the tree", async () => {
    const given = async (parents) => (await model.read({ sentences, parents })).likelihoods(["She found them."]);
    const [[rootFirst], [rootLast]] = [await given([null, 0, 1]), await given([1, 2, null])];
    expect(sum(rootFirst)).not.toBe(sum(rootLast));
  });
});
