import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import * as projects from "../../../src/main/projects";
import { Files } from "../../../src/main/projects/disk";
import { Store } from "../../../src/main/projects/store";
import { Problem } from "../../../src/shared/problem";
import { type NewProject, SceneContent } from "../../../src/shared/project";
import { faultyDisk, refuse, type Step } from "./faulty-disk";
import { bytesUnder, prose, room, scratch } from "./room";

const SMALL: NewProject = {
  title: "Small",
  manuscript: [
    { id: "a", kind: "scene", prose: prose("First."), comments: [{ id: "c", text: "Old" }] },
    { id: "b", kind: "scene", prose: prose("Second.") },
  ],
};
const NEW = SceneContent.parse({
  prose: [{ kind: "paragraph", runs: [{ text: "New words.", generated: true, comments: ["c"] }] }],
  comments: [{ id: "c", text: "New" }],
});

/** Each says at which steps it can happen. A full disk stays full, and a folder that has vanished stays away. */
const FAULTS: Record<string, { at?: Step["name"][]; lasts?: true; strike: (step: Step, folder: string) => unknown }> = {
  "a full disk": { at: ["mkdir", "write", "flush", "close", "rename"], lasts: true, strike: () => refuse("ENOSPC") },
  "a denial": { strike: () => refuse("EACCES") },
  "a vanished folder": { strike: (_, folder) => fs.renameSync(folder, `${folder}-away`) },
  "a short write": { at: ["write"], strike: (step) => step.writeHalf?.().then(() => refuse("EIO")) },
};

const worldOf = (hook: (step: Step) => unknown, waits: number[] = []) => ({
  files: new Files(faultyDisk(hook), waits),
  now: () => new Date(),
});

/** Each prepares an open project, and returns the operation to spoil. */
const OPERATIONS: Record<string, (store: Store) => Promise<() => Promise<unknown>>> = {
  async save(store) {
    const { version } = await projects.openScene(store, "a");
    return () => projects.saveScene(store, "a", version, NEW);
  },
  snapshot: async (store) => () => projects.takeSnapshot(store, "named", "Mine"),
  move: async (store) => () => projects.moveItem(store, "b", "manuscript", "a"),
  async restore(store) {
    const snapshot = (await store.history.list()).find(({ name }) => name === "Earlier")!.id;
    return () => projects.restoreSnapshot(store, snapshot);
  },
};

/** A project with a snapshot in which both scenes and their order differ. */
async function template(): Promise<Record<string, string>> {
  const { ask, type, folder } = await room(SMALL);
  await type("a", "Early.");
  await type("b", "Earlier.");
  await ask("binder.move", { id: "a", parent: "manuscript" });
  await ask("history.take", { name: "Earlier" });
  await type("a", "First.");
  await type("b", "Second.");
  await ask("binder.move", { id: "b", parent: "manuscript" });
  return Object.fromEntries(Object.entries(bytesUnder(folder)).filter(([name]) => name !== ".lock"));
}

/** What a writer would find on coming back. Every snapshot must hold the whole book. */
async function stateOf(folder: string): Promise<string> {
  const store = await Store.open(folder, { files: new Files(), now: () => new Date() });
  const snapshots = await store.history.list();
  for (const { id } of snapshots) expect((await store.history.read(id)).size).toBe(5);
  const scenes = await Promise.all(["a", "b"].map((id) => projects.openScene(store, id)));
  const { manuscript, notices, conflicts } = store.view();
  const named = snapshots.filter(({ kind }) => kind === "named").map(({ name }) => name);
  return JSON.stringify({ scenes, manuscript, notices, conflicts, named: [...new Set(named)] });
}

describe.each(Object.entries(OPERATIONS))("a %s", (_, prepare) => {
  it.each(Object.entries(FAULTS))("that meets %s at any step leaves the old state or the new", async (_, fault) => {
    const files = await template();
    const folder = path.join(scratch(), "book");

    async function attempt(strikeAt: number) {
      fs.rmSync(folder, { recursive: true, force: true });
      for (const inner of ["scenes", "history"]) fs.mkdirSync(path.join(folder, inner), { recursive: true });
      for (const [name, bytes] of Object.entries(files)) fs.writeFileSync(path.join(folder, name), bytes, "latin1");
      let [armed, steps] = [false, 0];
      const world = worldOf((step) => {
        if (!armed || (fault.at && !fault.at.includes(step.name))) return;
        if (++steps === strikeAt || (fault.lasts && steps > strikeAt)) return fault.strike(step, folder);
      });
      const store = await Store.open(folder, world);
      const operation = await prepare(store);
      await store.lock.hold();
      const old = strikeAt === Infinity ? await stateOf(folder) : "";
      armed = true;
      const failure = await store.run(operation).then(
        () => null,
        (error: unknown) => error,
      );
      armed = false;
      // This fails if anything has been written where the folder was.
      if (fs.existsSync(`${folder}-away`)) fs.renameSync(`${folder}-away`, folder);
      return { old, steps, failure, state: await stateOf(folder), again: () => store.run(operation) };
    }

    const { old, state: changed, steps } = await attempt(Infinity);
    expect(changed).not.toBe(old);
    let failures = 0;
    for (let step = 1; step <= steps; step++) {
      const { failure, state, again } = await attempt(step);
      expect(failure ? [old, changed] : [changed], `step ${step}`).toContain(state);
      if (!failure) continue;
      failures++;
      expect(failure).toBeInstanceOf(Problem);
      await again();
      expect(await stateOf(folder), `trying again after step ${step}`).toBe(changed);
    }
    expect(failures).toBeGreaterThan(steps / 2);
  });
});

describe("a save", () => {
  const saving = async (hook: (step: Step) => unknown, waits?: number[]) => {
    const { ask, folder, text } = await room(SMALL, { world: worldOf(hook, waits) });
    const { version: base } = await ask("scenes.read", { id: "a" });
    return {
      folder,
      text,
      save: (words: string) => ask("scenes.save", { id: "a", base, content: { prose: prose(words) } }),
    };
  };

  it("writes, flushes, renames, and flushes the folder", async () => {
    const steps: Step[] = [];
    const { folder, save } = await saving((step) => steps.push(step));
    steps.length = 0;
    await save("New.");
    const order = (name: string, file: string) =>
      steps.findLastIndex((step) => step.name === name && step.file === file);
    const written = steps.filter(({ name }) => name === "write").map(({ file }) => file);
    expect(written).toHaveLength(3);
    for (const file of written) {
      const times = [
        order("write", file),
        order("flush", file),
        order("rename", file),
        order("flush", path.join(folder, "scenes")),
      ];
      expect(times).toEqual(times.toSorted((a, b) => a - b));
    }
  });

  it("waits for a file that another program holds", async () => {
    let refusals = 0;
    const { save, text } = await saving(
      ({ name }) => name === "rename" && refusals++ < 3 && refuse("EPERM"),
      [1, 1, 1],
    );
    await save("Through.");
    expect(await text("a")).toBe("Through.");
  });

  it("says why it failed, and does not mistake its own half-finished try for another writer's", async () => {
    let renames = 0;
    const { save, text } = await saving(({ name }) => name === "rename" && ++renames === 3 && refuse("ENOSPC"));
    await expect(save("One.")).rejects.toThrow("Couldn’t save: the disk is full, so free some space.");
    expect((await save("One, two.")).conflict).toBe(false);
    expect(await text("a")).toBe("One, two.");
  });

  it("does not write over a file that it cannot read", async () => {
    let denied = false;
    const { folder, save } = await saving(
      ({ name, file }) => denied && name === "readFile" && file.endsWith("a.md") && refuse("EIO"),
    );
    denied = true;
    await expect(save("Blind.")).rejects.toThrow("Couldn’t read scenes/a.md");
    expect(fs.readFileSync(path.join(folder, "scenes/a.md"), "utf8")).toBe("First.\n");
  });
});

it("opens a project on a full disk, to be read", async () => {
  const { ask, text } = await room(SMALL, { world: worldOf(({ name }) => name === "write" && refuse("ENOSPC")) });
  expect((await ask("projects.open")).notices).toEqual([expect.stringContaining("the disk is full")]);
  expect(await text("a")).toBe("First.");
});

it("leaves all of a new project or nothing, at whichever step the disk fails", async () => {
  for (let strikeAt = 1, steps = Infinity; strikeAt <= steps; strikeAt++) {
    const root = scratch();
    steps = 0;
    const world = worldOf(() => ++steps === strikeAt && refuse("ENOSPC"));
    await projects.createProject(path.join(root, "book"), SMALL, { world }).catch(() => {});
    expect([0, 6], `step ${strikeAt}`).toContain(Object.keys(bytesUnder(root)).length);
    expect([[], ["book"]]).toContainEqual(fs.readdirSync(root));
  }
});
