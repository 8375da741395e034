import { expect, it, onTestFinished } from "vitest";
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
  started[0].kill();
  await expect(doomed).rejects.toMatchObject({
    code: "engine-stopped",
    message: expect.stringMatching(/your text is safe/),
  });
  expect((await read()).facts).toMatchObject([{ subject: "Ana", relation: "ring", object: "bell" }]);
  expect(started).toHaveLength(2);
});
