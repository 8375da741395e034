/** The ending model as a user gets it: fetched from the hub, merged with the shipped adapter and run in 8 bits. */
import path from "node:path";
import { beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import { waiting } from "../../src/main/engine/models";
import { Resources } from "../../src/main/engine/resources";
import { TextToText } from "../../src/main/engine/runtime";
import { job } from "../main/engine/engine";
import { canFetchModels, SHIPPED, TEST_HOME } from "../models";

const WIDTH = 512;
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

  it("is swayed by the tree: a sentence bears on the one that it depends on, and on no other", async () => {
    const given = vi.spyOn(TextToText.prototype, "given");
    onTestFinished(() => given.mockRestore());
    /** How far the decoder's view of the story's first word moves with its last sentence, as a share of its size. */
    async function sway(parents) {
      await model.read({ sentences, parents });
      await model.read({ sentences: sentences.with(2, "A storm sank the ferry."), parents });
      const [before, after] = given.mock.calls.slice(-2).map(([words]) => words.subarray(0, WIDTH));
      return Math.hypot(...after.map((cell, place) => cell - before[place])) / Math.hypot(...before);
    }
    expect(await sway([null, 0, 0])).toBeGreaterThan(0.01);
    expect(await sway([1, 2, null])).toBe(0);
  });
});
