import { expect, it, onTestFinished, vi } from "vitest";
import { engineService } from "../../../src/main/services/engine";
import { forkProcess } from "../../../src/main/services/engine-process";
import { TEST_HOME } from "../../models";

it("says so when the engine crashes, and starts it again for the next call", async () => {
  const started = [];
  const startProcess = (script, env) => started[started.push(forkProcess(script, env)) - 1];
  const engine = engineService({ home: TEST_HOME, startProcess });
  onTestFinished(engine.close);
  const read = () => engine.ask("story.read", { scenes: [{ id: "a", text: "Ana rang the bell." }], goals: [] });

  const doomed = read();
  await vi.waitFor(() => started[0].kill(), { interval: 1 });
  await expect(doomed).rejects.toMatchObject({
    code: "engine-stopped",
    message: expect.stringMatching(/your text is safe/),
  });
  expect((await read()).facts).toMatchObject([{ subject: "Ana", relation: "ring", object: "bell" }]);
  expect(started).toHaveLength(2);
});

it("stops the writing process once it has long been idle, and never while it works", async () => {
  const kills = [];
  function startProcess(script, env) {
    const child = forkProcess(script, env);
    kills.push(vi.spyOn(child, "kill"));
    return child;
  }
  const engine = engineService({ home: TEST_HOME, startProcess });
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => (vi.useRealTimers(), engine.close()));
  const work = () => engine.ask("models.verify", { ids: [] });

  await work();
  const working = work();
  vi.runAllTimers();
  await working;
  expect(kills[0]).not.toHaveBeenCalled();
  vi.runAllTimers();
  expect(kills[0]).toHaveBeenCalled();
  expect([await work(), kills.length]).toEqual([[], 2]);
});
