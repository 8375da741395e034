import fs from "node:fs";
import path from "node:path";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { createProject, isProject, readProject } from "../../../src/main/projects";
import { Files } from "../../../src/main/projects/disk";
import { ProjectContent } from "../../../src/shared/project";
import { plainText } from "../../../src/shared/prose";
import { BOOK, prose, room, shape, STILL } from "./room";

describe("snapshots", () => {
  it("restore the whole book, bin what came since, and can themselves be undone", async () => {
    const { ask, text, type } = await room();
    const snapshot = await ask("history.take", { name: "First draft" });
    await type("inn", "The inn was shut.");
    await ask("binder.merge", { id: "gate" });
    await ask("binder.add", { parent: "two", item: { id: "yard", kind: "scene", prose: prose("Mud.") } });
    const changed = await ask("history.compare", { snapshot });
    expect(changed.map(({ sceneId }) => sceneId)).toEqual(["gate", "inn", "yard", "road"]);

    const restored = await ask("history.restore", { snapshot });
    expect([shape(restored.project.manuscript), shape(restored.project.bin)]).toEqual([
      "one(gate road) two(inn)",
      "yard",
    ]);
    expect(await text("inn")).toBe("The inn was full.");
    const names = (await ask("history.list")).map(({ name }) => name);
    expect(names).toEqual(["Before restoring", "Before merging two scenes", "First draft"]);

    expect(shape((await ask("history.restore", { snapshot: restored.snapshot })).project.manuscript)).toBe(
      "one(gate) two(inn yard)",
    );
    expect(await text("inn")).toBe("The inn was shut.");
  });

  it("are taken unasked, but only of something new", async () => {
    const { ask, type } = await room(BOOK, { rhythm: { ...STILL, snapshot: 50 } });
    const words = async () => (await ask("history.list")).map((snapshot) => snapshot.words);
    await expect.poll(words, { timeout: 20_000 }).toEqual([15]);
    await type("inn", "Shut.");
    await expect.poll(words, { timeout: 20_000 }).toEqual([12, 15]);
    await ask("projects.close");
    expect(await words()).toEqual([12, 15]);
  });

  it.each([
    ["cut short", (zip: Buffer) => zip.subarray(0, 200)],
    ["altered", (zip: Buffer) => zipSync({ ...unzipSync(zip), "scenes/inn.md": Buffer.from("The inn was fall.") })],
  ])("say so when they have been %s, and change nothing", async (_, spoil) => {
    const { ask, file, text, type } = await room();
    const snapshot = await ask("history.take");
    await type("inn", "Shut.");
    const zip = file(`history/${snapshot}.zip`);
    fs.writeFileSync(zip, spoil(fs.readFileSync(zip)));
    await expect(ask("history.restore", { snapshot })).rejects.toThrow(/damaged/);
    expect(await text("inn")).toBe("Shut.");
  });
});

describe("backups", () => {
  it("are plain zips outside the project, and bring back one that has gone", async () => {
    const { ask, folder, type } = await room();
    await ask("projects.open");
    await type("inn", "Last words.");
    await ask("projects.close");
    fs.rmSync(folder, { recursive: true });

    const { backups, location } = await ask("backups.list");
    const files = unzipSync(fs.readFileSync(path.join(location, `${backups[0]!.id}.zip`)));
    expect(Buffer.from(files["scenes/inn.md"]!).toString()).toBe("Last words.\n");
    const restored = await ask("backups.restore", { backup: backups[0]!.id });
    expect(plainText((await ask("scenes.read", { folder: restored.folder, id: "inn" })).prose)).toBe("Last words.");
  });

  it("rotate: the newest ten stay, and one for each day before", async () => {
    let now = new Date();
    const { ask, type } = await room(BOOK, { world: { files: new Files(), now: () => now } });
    for (let hour = 0; hour < 16 * 8; hour += 8) {
      now = new Date(Date.UTC(2026, 2, 1, hour));
      await type("inn", `Hour ${hour}.`);
      await ask("backups.take");
    }
    const days = (await ask("backups.list")).backups.map(({ time }) => new Date(time).getUTCDate());
    expect(days).toEqual([6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 1]);
  });

  it("say so for as long as they fail", async () => {
    const { ask, root } = await room(BOOK, { rhythm: { ...STILL, backup: 20 } });
    const obstacle = path.join(root, "home", "backups");
    fs.mkdirSync(path.dirname(obstacle));
    fs.writeFileSync(obstacle, "");
    const notices = () => expect.poll(async () => (await ask("projects.open")).notices, { timeout: 20_000 });
    await notices().toEqual([expect.stringContaining("Couldn’t back up")]);
    fs.rmSync(obstacle);
    await notices().toEqual([]);
  });

  it("can be turned off", async () => {
    const { ask } = await room();
    await ask("projects.update", { settings: { backups: false } });
    await ask("projects.close");
    expect((await ask("backups.list")).backups).toEqual([]);
  });
});

describe("the library", () => {
  it("makes a new project ready to type in, under a safe name that is not taken", async () => {
    const { ask, root } = await room();
    const create = (title: string) => ask("projects.create", { content: { title } });
    const made = [await create("../Who: me?"), await create("../Who: me?"), await create("NUL")];
    expect(made.map(({ folder }) => path.relative(root, folder))).toEqual(["Who me", "Who me 2", "NUL_"]);
    expect(made[0]?.manuscript).toMatchObject([{ kind: "chapter", children: [{ kind: "scene", words: 0 }] }]);
    expect((await ask("library.recent")).projects.map(({ title }) => title)).toEqual([
      "NUL",
      "../Who: me?",
      "../Who: me?",
    ]);
  });

  it("renames, duplicates, and finds a project that has moved", async () => {
    const { ask, file, folder } = await room();
    await ask("library.rename", { title: "Brine" });
    expect(fs.existsSync(file(".lock"))).toBe(false);
    const copy = await ask("library.duplicate");
    expect(await readProject(copy.folder)).toEqual({ ...(await readProject(folder)), title: "Brine (copy)" });

    fs.renameSync(folder, `${folder} moved`);
    expect((await ask("library.recent")).projects.map(({ missing }) => missing)).toEqual([false, true]);
    await expect(ask("library.relocate", { to: copy.folder })).rejects.toThrow(/different project/);
    await ask("library.relocate", { to: `${folder} moved` });
    await ask("library.forget", { folder: copy.folder });
    expect((await ask("library.recent")).projects).toMatchObject([{ title: "Brine", words: 15, missing: false }]);
  });

  it.each(["gone", "been left empty"])("saves a copy with the unsaved text when the folder has %s", async (how) => {
    const { ask, folder } = await room();
    const [scene] = await ask("scenes.readMany", { ids: ["inn", "gate", "road", "ideas"] });
    fs.rmSync(folder, { recursive: true });
    if (how !== "gone") fs.mkdirSync(folder);
    const content = { prose: prose("Unsaved.") };
    await expect(ask("scenes.save", { id: "inn", base: scene!.version, content })).rejects.toThrow(/moved or gone/);
    const copy = await ask("projects.saveCopy", { unsaved: [{ id: "inn", content }] });
    const texts = await ask("projects.texts", { folder: copy.folder });
    expect(texts.map(({ text }) => text.split(" ")[0])).toEqual(["Mara", "The", "Unsaved."]);
    expect(fs.existsSync(path.join(folder, "scenes"))).toBe(false);
  });
});

describe("a whole project", () => {
  it("reads back as it was given, and is replaced only on request, after a snapshot", async () => {
    const { ask, folder, root } = await room();
    expect(await readProject(folder)).toEqual(ProjectContent.parse(BOOK));
    expect([await isProject(folder), await isProject(root)]).toEqual([true, false]);

    const other = { title: "Other", manuscript: [{ id: "new", kind: "scene" as const }] };
    await expect(createProject(folder, other)).rejects.toMatchObject({ code: "exists" });
    await expect(createProject(root, other, { replace: true })).rejects.toMatchObject({ code: "exists" });
    await createProject(folder, other, { replace: true });
    expect(await readProject(folder)).toEqual(ProjectContent.parse({ ...other, settings: BOOK.settings }));
    expect(await ask("history.list")).toMatchObject([{ name: "Before importing", words: 15 }]);
  });
});
