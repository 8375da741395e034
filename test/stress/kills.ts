import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { createInterface } from "node:readline";
import { createProject, openScene } from "../../src/main/projects";
import { Store } from "../../src/main/projects/store";
import { REAL_WORLD } from "../../src/main/projects/whole";
import { contentAt, randomFrom, SCENES, wordsIn } from "./story";

/** The kill comes a few milliseconds after one of the first edits, or while the project is being opened. */
async function typeUntilKilled(folder: string, random: (limit: number) => number): Promise<string[]> {
  const args = ["--import", "tsx", path.join(__dirname, "typist.ts"), folder, String(random(2 ** 31))];
  const [after, delay] = [random(16), random(40)];
  const child = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
  const closed = once(child, "close");
  const lines: string[] = [];
  for await (const line of createInterface(child.stdout)) {
    if (lines.push(line) === after + 1) setTimeout(() => child.kill("SIGKILL"), delay);
  }
  await closed;
  assert.ok(child.killed, "The typist stopped by itself.");
  return lines.slice(1);
}

async function check(folder: string, known: Map<string, number>, checked: Set<string>): Promise<void> {
  const store = await Store.open(folder, REAL_WORLD);
  for (const id of SCENES) {
    const { prose, comments, drafts } = await openScene(store, id);
    assert.ok(wordsIn(prose) >= (known.get(id) ?? 1), `An acknowledged edit to ${id} is lost.`);
    assert.deepEqual({ prose, comments, drafts }, contentAt(wordsIn(prose)));
    known.set(id, wordsIn(prose));
  }
  for (const entry of store.binder) {
    const sidecar = await store.state.source.read(`scenes/${entry.id}.json`);
    assert.deepEqual(JSON.parse(String(sidecar)).item, entry);
  }
  const { notices, conflicts } = store.view();
  assert.deepEqual([notices, conflicts, store.binder.length], [[], [], SCENES.length + 2]);
  assert.ok(!fs.existsSync(path.join(folder, "damaged")));
  for (const id of await store.history.ids()) {
    if (!checked.has(id)) assert.equal((await store.history.read(id)).size, 2 * SCENES.length + 3);
    checked.add(id);
  }
}

/** Kills a typing process again and again on one project. Throws at the first damage or loss. */
export async function stress(kills: number, seed: number) {
  const root = fs.mkdtempSync(path.join(os.tmpdir(), "throughline-stress-"));
  const folder = path.join(root, "book");
  const children = SCENES.map((id) => ({ id, kind: "scene" as const, ...contentAt(1) }));
  await createProject(folder, {
    title: "Stress",
    manuscript: [
      { id: "one", kind: "chapter", children },
      { id: "two", kind: "chapter" },
    ],
  });

  const random = randomFrom(seed);
  const known = new Map<string, number>();
  const snapshots = new Set<string>();
  const tally = { kills, acknowledged: 0, beforePlan: 0, afterPlan: 0 };
  for (let kill = 1; kill <= kills; kill++) {
    for (const [id, words] of (await typeUntilKilled(folder, random)).map((line) => line.split(" "))) {
      known.set(id!, Number(words));
      tally.acknowledged++;
    }
    const pending = await REAL_WORLD.files.list(path.join(folder, ".pending"));
    if (pending.length > 0) tally[pending.includes("plan.json") ? "afterPlan" : "beforePlan"]++;
    await check(folder, known, snapshots).catch((cause: unknown) => {
      throw new Error(`Kill ${kill} of seed ${seed} did harm. The project is left in ${folder}.`, { cause });
    });
  }
  fs.rmSync(root, { recursive: true });
  return { ...tally, snapshots: snapshots.size };
}
