import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { forkProcess, restartable } from "../../../src/main/services/engine-process";
import { appFolder } from "../../../src/main/services/folders";
import { sideReaders } from "../../../src/main/services/side-readers";
import { SHIPPED } from "../../models";
import { testEngine } from "../engine/engine";

const scenes = ["Ana rang the bell. She waited.", "“Come in,” Tom said.", "Ana gave Tom a key.", "He lost it."].map(
  (text, place) => ({ id: `scene-${place}`, text }),
);

function sharing(least: number) {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-"));
  const env = { ...process.env, THROUGHLINE_HOME: home, THROUGHLINE_SHIPPED: SHIPPED, THROUGHLINE_THREADS: "1" };
  const start = () => forkProcess(path.join(appFolder(), "out/main/engine.js"), env);
  const main = restartable(start);
  const started = [];
  const side = sideReaders(main.ask, () => started[started.push(start()) - 1], { processes: 2, least });
  onTestFinished(() => {
    side.stop();
    main.stop();
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  return { main, side, started };
}

it("reads a new book into the index as one process would, and leaves it the scene of one that dies", async () => {
  const { main, side, started } = sharing(0);
  const done = [];
  const reading = side.read({ scenes }, { report: (progress) => done.push(progress.done) });
  await expect.poll(() => started.length, { timeout: 60_000, interval: 5 }).toBe(2);
  started[1].kill();
  await reading;

  expect(done).toEqual([1, 2, 3]);
  expect(await main.ask("story.unread", { scenes })).toEqual(["scene-1"]);
  expect(await main.ask("story.read", { scenes, goals: [] })).toEqual(await testEngine()("story.read", scenes));
});

it("starts no process for a short book, or for one that is mostly one scene", async () => {
  const { side, started } = sharing(1000);
  await side.read({ scenes });
  await side.read({ scenes: [...scenes, { id: "long", text: "It rained. ".repeat(200) }] });
  expect(started).toEqual([]);
});
