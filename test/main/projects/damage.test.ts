import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { readProject } from "../../../src/main/projects";
import { bytesUnder, editJson, prose, room, scratch, shape, windowOn } from "./room";

const ZEROS = "\0".repeat(64);

describe("a damaged project", () => {
  it.each([
    ["zero-filled", (file: string) => fs.writeFileSync(file, ZEROS)],
    ["emptied", (file: string) => fs.writeFileSync(file, "")],
    ["missing", (file: string) => fs.rmSync(file)],
  ])("never takes a %s scene for an empty one, and keeps the rest open", async (_, spoil) => {
    const { ask, file, folder, text } = await room();
    spoil(file("scenes/gate.md"));
    const before = bytesUnder(file("scenes"));
    await expect(text("gate")).rejects.toMatchObject({ code: "damaged" });
    await expect(ask("scenes.save", { id: "gate", base: "", content: {} })).rejects.toMatchObject({ code: "damaged" });
    await expect(readProject(folder)).rejects.toThrow("scenes/gate.md");
    expect((await ask("projects.open")).manuscript[0]?.children[0]?.damage).toContain("scenes/gate.md");
    expect(await text("inn")).toBe("The inn was full.");
    expect(bytesUnder(file("scenes"))).toEqual(before);
  });

  it("restores a damaged scene from History, and keeps the damaged file", async () => {
    const { ask, file, text } = await room();
    const snapshot = await ask("history.take");
    fs.writeFileSync(file("scenes/gate.md"), ZEROS);
    await ask("history.restore", { snapshot, scenes: ["gate"] });
    expect(await text("gate")).toBe("Mara didn’t shut the gate.");
    expect(Object.values(bytesUnder(file("damaged")))).toContain(ZEROS);
  });

  it("opens the prose of a scene whose sidecar is damaged, says so, and keeps the sidecar", async () => {
    const { ask, file, text, type } = await room();
    fs.writeFileSync(file("scenes/gate.json"), '{"comments": [');
    await type("gate", "New words.");
    expect(await text("gate")).toBe("New words.");
    expect((await ask("projects.open")).notices).toEqual([expect.stringContaining("scenes/gate.json")]);
    expect(Object.values(bytesUnder(file("damaged")))).toEqual(['{"comments": [']);
  });

  it.each([
    ["lost", (file: string) => fs.rmSync(file)],
    ["zero-filled", (file: string) => fs.writeFileSync(file, ZEROS)],
  ])("rebuilds a %s project.json from the scenes, if its spare is no better", async (_, spoil) => {
    const { ask, file } = await room();
    await ask("binder.move", { id: "inn", parent: "one", before: "road" });
    await ask("binder.update", { id: "inn", changes: { title: "The inn", synopsis: "No room." } });
    const before = await ask("binder.bin", { id: "gate" });
    await ask("projects.close");
    for (const withHistory of [true, false]) {
      if (!withHistory) fs.rmSync(file("history"), { recursive: true });
      spoil(file("project.json"));
      spoil(file("spare-project.json"));
      const after = await ask("projects.open");
      expect(after).toMatchObject({ manuscript: before.manuscript, notes: before.notes, bin: before.bin });
      expect([after.title, after.settings.author]).toEqual(withHistory ? ["Salt Road", "R. Vane"] : ["book", ""]);
      expect(after.notices).toEqual([expect.stringContaining("rebuilt")]);
      expect(JSON.parse(fs.readFileSync(file("project.json"), "utf8")).binder).toHaveLength(6);
      await ask("projects.close");
    }
  });

  it("finds a place for scenes that the binder has lost or tangled", async () => {
    const { ask, file } = await room();
    fs.writeFileSync(file("scenes/dropped-in.md"), "Found.");
    editJson(file("project.json"), (json) => {
      json.binder = json.binder.filter(({ id }: { id: string }) => id !== "road");
      json.binder.find(({ id }: { id: string }) => id === "two").parent = "inn";
    });
    expect(shape((await ask("projects.open")).manuscript)).toBe("one(gate road) dropped-in two(inn)");
  });
});

describe("the format's version", () => {
  it.each(["project.json", "scenes/inn.json"])("refuses a newer %s by name, and touches nothing", async (name) => {
    const { ask, file, folder } = await room();
    editJson(file(name), (json) => (json.format = 7));
    const before = bytesUnder(folder);
    await expect(ask("projects.open")).rejects.toMatchObject({
      code: "newer-format",
      message: expect.stringContaining("format 7"),
    });
    expect(bytesUnder(folder)).toEqual(before);
  });

  it("leaves alone a folder that is no project", async () => {
    const { ask, folder, file } = windowOn(path.join(scratch(), "code"));
    await expect(ask("projects.open")).rejects.toMatchObject({ code: "missing" });
    fs.mkdirSync(folder);
    fs.writeFileSync(file("project.json"), '{"name": "another program"}');
    await expect(ask("projects.open")).rejects.toMatchObject({ code: "not-a-project" });
    expect(fs.readdirSync(folder)).toEqual(["project.json"]);
  });

  it("keeps fields that it does not know", async () => {
    const { ask, file } = await room();
    const comments = [{ id: "c", text: "Why?" }];
    editJson(file("project.json"), (json) => {
      Object.assign(json, { bible: 1, goals: [{ id: "g", text: "Go.", weight: 2 }] });
      json.settings.tense = 3;
      json.binder[1].viewpoint = 4;
    });
    editJson(file("scenes/gate.json"), (json) =>
      Object.assign(json, { fixes: 5, comments: [{ ...comments[0], by: 6 }] }),
    );
    await ask("projects.update", { settings: { quotes: "single" }, goals: [{ id: "g", text: "Stay." }] });
    await ask("binder.update", { id: "gate", changes: { title: "Out" } });
    const { version } = await ask("scenes.read", { id: "gate" });
    await ask("scenes.save", { id: "gate", base: version, content: { prose: prose("Gone."), comments } });
    editJson(file("project.json"), (json) =>
      expect(json).toMatchObject({ bible: 1, goals: [{ text: "Stay.", weight: 2 }], settings: { tense: 3 } }),
    );
    editJson(file("scenes/gate.json"), (json) =>
      expect(json).toMatchObject({ item: { viewpoint: 4 }, fixes: 5, comments: [{ by: 6 }] }),
    );
  });
});

describe("an untrusted project", () => {
  it("reaches nothing outside its folder by an id, a link or an unfinished commit", async () => {
    const { ask, file, root, text, type } = await room();
    const secret = path.join(root, "secret.md");
    fs.writeFileSync(secret, "Private.");
    editJson(file("project.json"), (json) => json.binder.push({ ...json.binder[1], id: "../../secret" }));
    fs.rmSync(file("scenes/inn.md"));
    fs.symlinkSync(secret, file("scenes/inn.md"));
    fs.mkdirSync(file(".pending"));
    const step = { file: "scenes/../../secret.md", staged: null, expected: null, keepAs: "damaged/x.md" };
    fs.writeFileSync(file(".pending/plan.json"), JSON.stringify([step]));

    expect(shape((await ask("projects.open")).manuscript)).toBe("one(gate road) two(inn)");
    await expect(text("inn")).rejects.toThrow(/a link/);
    await expect(text("../../secret")).rejects.toThrow(/not the id/);
    await expect(ask("conflicts.compare", { conflict: "../../secret.md" })).rejects.toThrow(/has gone/);
    await type("gate", "Still works.");
    expect((await ask("projects.find", { query: { text: "Private" } })).total).toBe(0);
    expect(fs.readFileSync(secret, "utf8")).toBe("Private.");
  });

  it.each(["scenes", "history", ".pending"])("writes nothing through a link in place of %s", async (name) => {
    const { ask, file, root, type } = await room();
    const outside = path.join(root, "outside");
    fs.renameSync(file("scenes"), outside);
    if (name !== "scenes") fs.cpSync(outside, file("scenes"), { recursive: true });
    fs.symlinkSync(outside, file(name));
    const before = bytesUnder(outside);
    await expect(type("gate", "New.").then(() => ask("history.take"))).rejects.toThrow(/a link/);
    expect(bytesUnder(outside)).toEqual(before);
  });
});
