import fs from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { readProject } from "../../../src/main/projects";
import { Files } from "../../../src/main/projects/disk";
import { prose, room, shape } from "./room";

describe("the binder", () => {
  it("adds and moves, and refuses what does not fit", async () => {
    const { ask, folder } = await room();
    await ask("binder.add", { parent: "one", before: "road", item: { id: "well", kind: "scene" } });
    await ask("binder.move", { id: "gate", parent: "two" });
    await ask("binder.move", { id: "two", parent: "manuscript", before: "one" });
    await expect(ask("binder.move", { id: "one", parent: "one" })).rejects.toThrow(/cannot go in a chapter/);
    await expect(ask("binder.move", { id: "inn", parent: "notes" })).rejects.toThrow(/cannot go in the notes/);
    await expect(ask("binder.add", { parent: "one", item: { id: "inn", kind: "scene" } })).rejects.toThrow(/taken/);
    expect(shape((await readProject(folder)).manuscript)).toBe("two(inn gate) one(well road)");
  });

  it("keeps its order through more moves into one gap than a number can halve", async () => {
    const { ask } = await room();
    await ask("binder.move", { id: "inn", parent: "one" });
    await ask("binder.move", { id: "ideas", parent: "one" });
    for (let move = 0; move < 56; move++) {
      const [id, before] = move % 2 ? ["road", "inn"] : ["inn", "road"];
      const { manuscript } = await ask("binder.move", { id: id!, parent: "one", before });
      expect(shape(manuscript)).toBe(`one(gate ${id} ${before} ideas) two`);
    }
  });

  it("changes only the details and settings that are given", async () => {
    const { ask } = await room();
    await ask("binder.update", {
      id: "gate",
      changes: { status: "final", goals: [{ id: "g", text: "Mara leaves." }] },
    });
    await ask("binder.update", { id: "gate", changes: { synopsis: "She goes.", title: undefined } });
    const { manuscript, settings } = await ask("projects.update", { settings: { quotes: "single" } });
    const goals = [{ id: "g", text: "Mara leaves.", mark: null }];
    expect(manuscript[0]?.children[0]).toMatchObject({
      title: "The gate",
      status: "final",
      synopsis: "She goes.",
      goals,
    });
    expect(settings).toMatchObject({ author: "R. Vane", quotes: "single" });
  });

  it("restores from the bin to the old place, with its chapter if that is in the bin too", async () => {
    const { ask } = await room();
    expect(shape((await ask("binder.bin", { id: "gate" })).bin)).toBe("gate");
    expect(shape((await ask("binder.restore", { id: "gate" })).manuscript)).toBe("one(gate road) two(inn)");
    await ask("binder.bin", { id: "gate" });
    await ask("binder.bin", { id: "one" });
    expect(shape((await ask("binder.restore", { id: "gate" })).manuscript)).toBe("one(gate road) two(inn)");
    expect(shape((await ask("binder.restore", { id: "one" })).manuscript)).toBe("one(gate road) two(inn)");
  });

  it("has its old order again, in whatever order scenes go to the bin and come back", async () => {
    const ids = [..."abcde"];
    const children = ids.map((id) => ({ id, kind: "scene" as const }));
    const { ask } = await room({ title: "T", manuscript: [{ id: "one", kind: "chapter", children }] });
    const orders = fc.shuffledSubarray(ids, { minLength: 3 });
    const property = fc.asyncProperty(orders, orders, async (out, back) => {
      for (const id of out) await ask("binder.bin", { id });
      for (const id of [...back, ...ids]) await ask("binder.restore", { id });
      expect(shape((await ask("projects.open")).manuscript)).toBe("one(a b c d e)");
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });

  it("holds a binned scene's place while others are added and split", async () => {
    const { ask } = await room();
    await ask("binder.bin", { id: "road" });
    await ask("binder.add", { parent: "one", item: { id: "well", kind: "scene" } });
    const { version } = await ask("scenes.read", { id: "gate" });
    const { id } = await ask("binder.split", { id: "gate", version, offset: 5 });
    expect(shape((await ask("binder.restore", { id: "road" })).manuscript)).toBe(`one(gate ${id} road well) two(inn)`);
  });

  it("takes a scene out of the bin when History restores it", async () => {
    const { ask } = await room();
    const snapshot = await ask("history.take");
    await ask("binder.bin", { id: "gate" });
    expect(await ask("history.compare", { snapshot })).toMatchObject([{ sceneId: "gate", isBinned: true }]);
    const { project } = await ask("history.restore", { snapshot, scenes: ["gate"] });
    expect([shape(project.manuscript), project.bin]).toEqual(["one(gate road) two(inn)", []]);
  });

  it("merges a left-out scene into the book only when it is named", async () => {
    const { ask } = await room();
    await ask("binder.update", { id: "road", changes: { leftOut: true } });
    await expect(ask("binder.merge", { id: "gate" })).rejects.toThrow(/left out/);
    expect((await ask("binder.merge", { id: "gate", next: "road" })).project.words).toBe(15);
  });

  it("empties the bin into a snapshot", async () => {
    const { ask, file, text } = await room();
    await ask("binder.bin", { id: "two" });
    expect((await ask("binder.emptyBin")).bin).toEqual([]);
    expect(fs.existsSync(file("scenes/inn.md"))).toBe(false);
    await ask("history.restore", { snapshot: (await ask("history.list"))[0]!.id, scenes: ["inn"] });
    expect(await text("inn")).toBe("The inn was full.");
    expect(shape((await ask("projects.open")).manuscript)).toBe("one(gate road) two(inn)");
  });

  it("splits a scene with its marks and comments, and merges it again", async () => {
    const runs = [
      { text: "First half. ", comments: ["a"] },
      { text: "Second half.", generated: true as const, comments: ["b"] },
    ];
    const comments = ["a", "b"].map((id) => ({ id, text: id }));
    const { ask, text } = await room({
      title: "T",
      manuscript: [{ id: "s", kind: "scene", prose: [{ kind: "paragraph", runs }], comments }],
    });
    const { version } = await ask("scenes.read", { id: "s" });
    await expect(ask("binder.split", { id: "s", version: "old", offset: 3 })).rejects.toMatchObject({ code: "stale" });
    const { id, project } = await ask("binder.split", { id: "s", version, offset: 11 });
    expect(shape(project.manuscript)).toBe(`s ${id}`);
    expect(await ask("scenes.read", { id })).toMatchObject({ prose: [{ runs: [runs[1]] }], comments: [{ id: "b" }] });

    expect(shape((await ask("binder.merge", { id: "s" })).project.manuscript)).toBe("s");
    expect(await text("s")).toBe("First half.\n\nSecond half.");
    expect((await ask("scenes.read", { id: "s" })).comments).toMatchObject(comments);
    await expect(ask("binder.merge", { id: "s" })).rejects.toThrow(/No scene follows/);
  });
});

describe("counts", () => {
  it("leave out notes and whatever is left out, as reading does", async () => {
    const { ask } = await room();
    expect((await ask("projects.open")).words).toBe(15);
    expect((await ask("binder.update", { id: "one", changes: { leftOut: true } })).words).toBe(4);
    expect(await ask("projects.texts")).toEqual([{ id: "inn", text: "The inn was full." }]);
  });

  it("give the day only what was typed, through a restart, until midnight", async () => {
    let now = new Date(2026, 2, 1, 23, 0);
    const { ask, type } = await room(undefined, { world: { files: new Files(), now: () => now } });
    expect((await type("inn", "The inn was full—very full.")).counts).toMatchObject({ words: 17, today: 2 });
    await ask("binder.bin", { id: "one" });
    await ask("binder.add", { parent: "two", item: { kind: "scene", prose: prose("Brought in from Word.") } });
    await ask("projects.close");
    expect((await ask("projects.open")).today).toBe(2);
    now = new Date(2026, 2, 2, 0, 1);
    expect((await ask("projects.open")).today).toBe(0);
    expect((await type("inn", "The inn was full—very full indeed.")).counts.today).toBe(1);
    expect((await type("inn", "Full.")).counts.today).toBe(0);
  });
});

describe("find and replace", () => {
  it("takes straight and curly apostrophes for the same, and a query for plain text", async () => {
    const { ask } = await room();
    const { scenes } = await ask("projects.find", { query: { text: "DIDN'T" } });
    expect(scenes).toMatchObject([{ id: "gate", matches: [{ start: 5, before: "Mara ", text: "didn’t" }] }]);
    const total = async (query: { text: string }) => (await ask("projects.find", { query })).total;
    const queries = [
      { text: "M.ra" },
      { text: "(" },
      { text: "mara", matchCase: true },
      { text: "in", wholeWord: true },
    ];
    expect(await Promise.all(queries.map(total))).toEqual([0, 0, 0, 0]);
  });

  it("replaces what was previewed, but for what was skipped, and undoes it in one step", async () => {
    const { ask, text, type } = await room();
    await type("road", "Mara ran.", "Mara walked.");
    const query = { text: "Mara" };
    const scenes = (await ask("projects.find", { query })).scenes.map((scene) => ({ ...scene, skip: [11] }));
    const done = await ask("projects.replace", { query, replacement: "$& Ann", scenes });
    expect(done.replaced).toBe(3);
    expect(await text("road")).toBe("$& Ann ran.\n\nMara walked.");
    await expect(ask("projects.replace", { query, replacement: "", scenes })).rejects.toMatchObject({ code: "stale" });
    await ask("projects.undo", done);
    expect([await text("road"), await text("ideas")]).toEqual(["Mara ran.\n\nMara walked.", "Give Mara a dog."]);
  });

  it("finds a word across marks, and keeps the marks around it", async () => {
    const runs = [{ text: "Old Ma", italic: true as const, generated: true as const }, { text: "ra left." }];
    const { ask } = await room({
      title: "T",
      manuscript: [{ id: "s", kind: "scene", prose: [{ kind: "quote", runs }] }],
    });
    const query = { text: "Mara" };
    await ask("projects.replace", { query, replacement: "Ann", ...(await ask("projects.find", { query })) });
    expect((await ask("scenes.read", { id: "s" })).prose[0]?.runs).toEqual([
      { text: "Old ", italic: true, generated: true },
      { text: "Ann", italic: true },
      { text: " left." },
    ]);
  });
});
