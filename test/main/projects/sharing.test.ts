import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { createProject, readProject } from "../../../src/main/projects";
import type { ProjectEvent } from "../../../src/shared/calls/projects";
import { plainText } from "../../../src/shared/prose";
import { BOOK, editJson, prose, room, shape, STILL, windowOn } from "./room";

describe("a change made elsewhere", () => {
  it("is seen by its content, though its size and date are the same, and both versions are kept", async () => {
    const { ask, file, text } = await room();
    const { version } = await ask("scenes.read", { id: "inn" });
    const { atime, mtime } = fs.statSync(file("scenes/inn.md"));
    fs.writeFileSync(file("scenes/inn.md"), "The inn was shut.\n");
    fs.utimesSync(file("scenes/inn.md"), atime, mtime);

    expect((await ask("scenes.save", { id: "inn", base: version, content: { prose: prose("Mine.") } })).conflict).toBe(
      true,
    );
    const [conflict] = (await ask("projects.open")).conflicts;
    expect(conflict).toMatchObject({ sceneId: "inn", cause: "outside" });
    expect(await ask("conflicts.compare", { conflict: conflict!.id })).toMatchObject({
      then: "The inn was shut.",
      now: "Mine.",
    });

    expect((await ask("conflicts.resolve", { conflict: conflict!.id, keep: "both" })).project.conflicts).toEqual([]);
    expect(await text("inn")).toBe("Mine.");
    expect(plainText((await ask("scenes.read", { id: "inn" })).drafts[0]!.prose)).toBe("The inn was shut.");
  });

  it("is no change when only the line ends differ", async () => {
    const { ask, file } = await room();
    const { version } = await ask("scenes.read", { id: "inn" });
    fs.writeFileSync(file("scenes/inn.md"), "The inn was full.\r\n");
    expect((await ask("scenes.save", { id: "inn", base: version, content: { prose: prose("Mine.") } })).conflict).toBe(
      false,
    );
  });

  it("reaches a window that is watching", async () => {
    const { ask, file, text } = await room(BOOK, { rhythm: { ...STILL, settle: 10 } });
    await text("inn");
    const events: ProjectEvent[] = [];
    const watching = ask("projects.watch", {}, { report: (event) => events.push(event) });
    fs.writeFileSync(file("scenes/inn.md"), "Shut.");
    await expect.poll(() => events.at(-1), { timeout: 20_000 }).toMatchObject({ project: { words: 12 } });
    expect(events).toContainEqual({
      kind: "scene",
      id: "inn",
      version: (await ask("scenes.read", { id: "inn" })).version,
    });
    await ask("projects.close");
    await watching;
  });

  it("that spoils a scene, or mends it, reaches that window as soon as the scene is read", async () => {
    const { ask, file, text } = await room();
    const damage: unknown[] = [];
    const report = (event: ProjectEvent) =>
      event.kind === "project" && damage.push(event.project.manuscript[1]?.children[0]?.damage);
    void ask("projects.watch", {}, { report });
    fs.writeFileSync(file("scenes/inn.md"), "\0");
    await expect(text("inn")).rejects.toThrow(/damaged/);
    fs.writeFileSync(file("scenes/inn.md"), "Mended.");
    await text("inn");
    expect(damage).toEqual([null, expect.stringContaining("damaged"), null]);
  });

  it("to the binder is kept along with the writer's own", async () => {
    const { ask, file } = await room();
    await ask("projects.open");
    editJson(file("project.json"), (json) => (json.title = "Renamed on the laptop"));
    const { title, manuscript } = await ask("binder.move", { id: "inn", parent: "one" });
    expect([title, shape(manuscript)]).toEqual(["Renamed on the laptop", "one(gate road inn) two"]);
  });

  it.each([
    "inn (Ann’s conflicted copy 2026-03-01).md",
    "inn.sync-conflict-20260301-101500-ABCDEFG.md",
    "inn 2.md",
    "inn-laptop.md",
  ])("in a sync client's copy, %s, is offered for comparison", async (conflict) => {
    const { ask, file, text } = await room();
    fs.writeFileSync(file(`scenes/${conflict}`), "Theirs.");
    const { conflicts, manuscript } = await ask("projects.open");
    expect(conflicts).toEqual([{ id: conflict, sceneId: "inn", cause: "sync" }]);
    expect(shape(manuscript)).toBe("one(gate road) two(inn)");
    const { snapshot, project } = await ask("conflicts.resolve", { conflict, keep: "theirs" });
    expect([await text("inn"), project.conflicts]).toEqual(["Theirs.", []]);
    expect(await ask("history.compare", { snapshot })).toMatchObject([{ then: "The inn was full." }]);
  });
});

describe("a second writer", () => {
  it("in another tab loses nothing, and costs the first nothing", async () => {
    const { ask, text } = await room();
    const { version: base } = await ask("scenes.read", { id: "inn" });
    const save = (words: string) => ask("scenes.save", { id: "inn", base, content: { prose: prose(words) } });
    await Promise.all([save("First tab."), save("Second tab.")]);
    const conflict = (await ask("projects.open")).conflicts[0]!.id;
    expect([(await ask("conflicts.compare", { conflict })).then, await text("inn")]).toEqual([
      "First tab.",
      "Second tab.",
    ]);
  });

  it("finds words typed into a scene that was deleted meanwhile in the bin", async () => {
    const { ask, text } = await room();
    const { version: base } = await ask("scenes.read", { id: "road" });
    await ask("binder.merge", { id: "gate" });
    await ask("scenes.save", { id: "road", base, content: { prose: prose("Late words.") } });
    expect([shape((await ask("projects.open")).bin), await text("road")]).toEqual(["road", "Late words."]);
  });

  it("is refused while the first has the lock, and stops the first if it takes over", async () => {
    const first = await room();
    await first.ask("projects.open");
    const second = windowOn(first.folder);
    await expect(second.ask("projects.open")).rejects.toMatchObject({ code: "locked" });
    await expect(createProject(first.folder, BOOK, { replace: true })).rejects.toMatchObject({ code: "locked" });
    expect((await readProject(first.folder)).title).toBe("Salt Road");
    await second.ask("projects.open", { takeOver: true });
    await expect(first.type("inn", "Too late.")).rejects.toMatchObject({ code: "locked" });
    await second.close();
    await first.type("inn", "Mine again.");
  });

  it("is refused though the clock has stepped, or the folder is reached by another path", async () => {
    const first = await room();
    await first.ask("projects.open");
    editJson(first.file(".lock"), (lock) => (lock.folder = "/mounted/elsewhere"));
    vi.setSystemTime(Date.now() + 6 * 60_000);
    onTestFinished(() => void vi.useRealTimers());
    await expect(windowOn(first.folder).ask("projects.open")).rejects.toMatchObject({ code: "locked" });
  });

  it.each([
    ["whose process has died", () => ({ pid: spawnSync(process.execPath, ["-v"]).pid })],
    ["from before a restart", () => ({ uptime: 1e12, boot: "another" })],
    ["from before a restart, on a system that does not name them", () => ({ uptime: 1e12, boot: undefined })],
    ["that was copied with the folder", () => ({ folder: "elsewhere", inode: 0 })],
    ["that is damaged", () => ({ pid: "?" })],
  ])("recovers a lock %s", async (_, stale) => {
    const first = await room();
    await first.ask("projects.open");
    editJson(first.file(".lock"), (lock) => Object.assign(lock, stale()));
    expect((await windowOn(first.folder).type("inn", "In.")).words).toBe(1);
  });
});
