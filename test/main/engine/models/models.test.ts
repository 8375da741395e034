import { mkdirSync, symlinkSync } from "node:fs";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { background, Models, waiting } from "../../../../src/main/engine/models";
import { Turns } from "../../../../src/main/engine/models/turns";
import { Ledger, ModelStore } from "../../../../src/main/engine/runtime";
import { dot } from "../../../../src/shared/lists";
import { canFetchModels, SHIPPED, TEST_HOME } from "../../../models";
import { scratchFolder } from "../../../scratch";

const { signal } = new AbortController();
const storeIn = (home) => new ModelStore(path.join(home, "models"), SHIPPED);
const modelsOf = (home, cache = scratchFolder()) => new Models(storeIn(home), new Ledger(home), cache);

describe("turns", () => {
  it("give way to what the writer waits for, within one run", async () => {
    const turns = new Turns();
    const done = [];
    async function work(asking, names, meanwhile = () => {}) {
      for (const name of names)
        await turns.take(asking, () => (meanwhile(), setTimeout(2).then(() => done.push(name))));
    }
    let pressing;
    await work(background(signal), ["a", "b", "c"], () => (pressing ??= work(waiting(signal), ["X", "Y", "Z"])));
    await pressing;
    expect(done.join("")).toBe("aXYZbc");
  });

  it("start no run once it is cancelled, and go on with the rest", async () => {
    const turns = new Turns();
    const controller = new AbortController();
    const done = [];
    const taken = [waiting(controller.signal), background(controller.signal), background(signal)].map((asking, index) =>
      turns.take(asking, async () => done.push(index)),
    );
    controller.abort();
    expect((await Promise.allSettled(taken)).map(({ status }) => status)).toEqual([
      "rejected",
      "rejected",
      "fulfilled",
    ]);
    expect(done).toEqual([2]);
  });
});

it("has no judge and no embedder until they are installed", () => {
  const models = modelsOf(scratchFolder());
  expect([models.judge(waiting(signal)), models.embed(waiting(signal))]).toEqual([undefined, undefined]);
});

describe.skipIf(!canFetchModels)("the installed models (needs the hub)", () => {
  it("answer from disk what another process has asked", async () => {
    const cache = scratchFolder();
    const asked = ["Ada locked the door.", "The door is locked."];
    const answer = await modelsOf(TEST_HOME, cache).judge(waiting(signal))(...asked);

    // This home has the judge's receipt, but nothing to run.
    const hollow = scratchFolder();
    mkdirSync(path.join(hollow, "models/judge"), { recursive: true });
    const receipt = "models/judge/prepared.json";
    symlinkSync(path.join(TEST_HOME, receipt), path.join(hollow, receipt));
    const judge = modelsOf(hollow, cache).judge(waiting(signal));
    expect(await judge(...asked)).toEqual(answer);
    await expect(judge(asked[0], "The door is open.")).rejects.toThrow();
  });

  it("embed many texts as they would each, whichever of them are on disk", async () => {
    const texts = ["The ship went down.", "She iced the cake.", "The ship went down.", "It rained."];
    const [alone, together] = [modelsOf(TEST_HOME).embed(waiting(signal)), modelsOf(TEST_HOME)];
    await together.embed(waiting(signal))(texts[1]);
    const each = await Promise.all(texts.map((text) => alone(text)));
    expect(JSON.stringify(await together.embedAll(background(signal))(texts))).toBe(JSON.stringify(each));
  });

  it("embed texts of like meaning near each other", async () => {
    const embed = modelsOf(TEST_HOME).embed(background(signal));
    const [wreck, sinking, cake] = await Promise.all(
      ["The ship went down.", "A vessel sank in the storm.", "She iced the cake."].map((text) => embed(text)),
    );
    expect(dot(wreck, wreck)).toBeCloseTo(1, 2);
    expect(dot(wreck, sinking)).toBeGreaterThan(dot(wreck, cake) + 0.3);
  });
});
