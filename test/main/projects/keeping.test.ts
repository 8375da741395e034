/** Nothing is replaced without being kept where History can show it and restore it. */
import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { createProject } from "../../../src/main/projects";
import { Files } from "../../../src/main/projects/disk";
import { faultyDisk, refuse } from "./faulty-disk";
import { BOOK, editJson, prose, type Room, room, shape, STILL, windowOn } from "./room";

const MARA = { id: "mara", name: "Mara", kind: "character", notes: "She is the thief." } as const;
const GOAL = { id: "g", text: "Mara gets home." };

/** Returns a function that puts the file back as it is now, as a program with an older copy would. */
function olderCopy({ file }: Room, name: string) {
  const bytes = fs.readFileSync(file(name));
  return (as = name) => fs.writeFileSync(file(as), bytes);
}

const newest = async ({ ask }: Room) => (await ask("history.list"))[0]!;
const notices = async ({ ask }: Room) => (await ask("projects.open")).notices;

describe("another program's older copy", () => {
  it("of several scenes leaves the saved words in one snapshot, and the writer is told", async () => {
    const book = await room();
    const saves = ["inn", "gate"].map((id) => olderCopy(book, `scenes/${id}.md`));
    await book.type("inn", "The inn was full. She slept in the barn.");
    await book.type("gate", "It swung.");
    saves.forEach((save) => save());
    expect(await book.text("inn")).toBe("The inn was full.");
    expect(await notices(book)).toEqual([expect.stringMatching(/changed 2 scenes .* in History/)]);
    expect(await book.ask("history.list")).toHaveLength(1);
    await book.ask("history.restore", { snapshot: (await newest(book)).id, scenes: ["inn", "gate"] });
    expect([await book.text("inn"), await book.text("gate")]).toEqual([
      "The inn was full. She slept in the barn.",
      "It swung.",
    ]);
  });

  it("of a sidecar leaves the comments in History", async () => {
    const book = await room();
    const save = olderCopy(book, "scenes/inn.json");
    const scene = await book.ask("scenes.read", { id: "inn" });
    const content = { ...scene, comments: [{ id: "c", text: "Name it." }] };
    await book.ask("scenes.save", { id: "inn", base: scene.version, content });
    save();
    expect((await book.ask("scenes.read", { id: "inn" })).comments).toEqual([]);
    await book.ask("history.restore", { snapshot: (await newest(book)).id, scenes: ["inn"] });
    expect((await book.ask("scenes.read", { id: "inn" })).comments).toMatchObject(content.comments);
  });

  it.each(["open", "closed"])("of project.json, while it is %s, leaves the bible and goals there", async (state) => {
    const book = await room();
    const save = olderCopy(book, "project.json");
    await book.ask("projects.update", { entries: { mara: MARA }, goals: [GOAL], settings: { note: "A fable" } });
    await book.ask("binder.move", { id: "inn", parent: "one" });
    if (state === "closed") await book.ask("projects.close");
    save();
    expect(await notices(book)).toEqual([expect.stringMatching(/bible .* in History/)]);
    await book.type("inn", "Written since.");
    const snapshot = (await newest(book)).id;
    const details = await book.ask("history.compareDetails", { snapshot });
    expect([details?.then.includes(MARA.notes), details?.now.includes(MARA.notes)]).toEqual([true, false]);
    const { project } = await book.ask("history.restoreDetails", { snapshot });
    expect(project).toMatchObject({ bibleEntries: [MARA], goals: [GOAL], settings: { note: "A fable" } });
    expect([shape(project.manuscript), await book.text("inn")]).toEqual(["one(gate road inn) two", "Written since."]);
    expect(await book.ask("history.compareDetails", { snapshot })).toBeNull();
  });

  it("of project.json does not bring back a scene that was merged away", async () => {
    const book = await room();
    const save = olderCopy(book, "project.json");
    await book.ask("binder.merge", { id: "gate" });
    save();
    expect(shape((await book.ask("projects.open")).manuscript)).toBe("one(gate) two(inn)");
  });

  it("is not said to be in History until the disk has taken it", async () => {
    let isFull = false;
    const files = new Files(faultyDisk(({ name }) => isFull && name === "write" && refuse("ENOSPC")));
    const book = await room(BOOK, { world: { files, now: () => new Date() } });
    await book.type("inn", "Saved words.");
    isFull = true;
    fs.writeFileSync(book.file("scenes/inn.md"), "Theirs.");
    await book.text("inn");
    expect(await notices(book)).toEqual([expect.stringMatching(/not in History yet: the disk is full/)]);
    isFull = false;
    await book.text("inn");
    const snapshot = (await newest(book)).id;
    expect(await book.ask("history.compare", { snapshot })).toMatchObject([{ then: "Saved words." }]);
  });

  it("is not rotated away by a day of other changes", async () => {
    const book = await room();
    await book.type("inn", "Saved words.");
    for (let save = 0; save < 35; save++) {
      fs.writeFileSync(book.file("scenes/inn.md"), `Theirs, ${save}.`);
      await book.text("inn");
    }
    const list = await book.ask("history.list");
    expect(list.length).toBeLessThan(35);
    expect(await book.ask("history.compare", { snapshot: list.at(-1)!.id })).toMatchObject([{ then: "Saved words." }]);
  });
});

it("keeps a saved scene whose file is deleted from outside", async () => {
  const book = await room();
  await book.type("inn", "Saved words.");
  fs.rmSync(book.file("scenes/inn.md"));
  await expect(book.text("inn")).rejects.toThrow(/restore it from History/);
  await book.ask("history.restore", { snapshot: (await newest(book)).id, scenes: ["inn"] });
  expect(await book.text("inn")).toBe("Saved words.");
});

it("shows and restores the other version after “Keep mine”", async () => {
  const { ask, file, text } = await room();
  fs.writeFileSync(file("scenes/inn 2.md"), "Theirs.");
  const { snapshot } = await ask("conflicts.resolve", { conflict: "inn 2.md", keep: "mine" });
  expect(await ask("history.compare", { snapshot })).toMatchObject([{ then: "Theirs.", now: "The inn was full." }]);
  await ask("history.restore", { snapshot, scenes: ["inn"] });
  expect(await text("inn")).toBe("Theirs.");
});

it("loses nothing to a damaged project.json, though there is no snapshot", async () => {
  const book = await room();
  const before = await book.ask("projects.update", { title: "Brine", entries: { mara: MARA }, goals: [GOAL] });
  await book.close();
  fs.rmSync(book.file("history"), { recursive: true });
  fs.writeFileSync(book.file("project.json"), "{");
  expect(await book.ask("projects.open")).toEqual({ ...before, notices: [expect.stringContaining("rebuilt")] });
  expect((await book.ask("backups.list")).backups).toHaveLength(1);
});

it("merges a sync client's copy of project.json, and loses nothing of either side", async () => {
  const book = await room(BOOK, { rhythm: { ...STILL, settle: 10 } });
  await book.ask("projects.update", { entries: { mara: MARA }, goals: [GOAL] });
  const theirs = JSON.parse(fs.readFileSync(book.file("project.json"), "utf8"));
  theirs.title = "Brine";
  theirs.settings.dictionary = ["Orrowmere"];
  theirs.goals = [{ ...GOAL, text: "Mara gets away." }];
  theirs.bibleEntries = [{ ...MARA, id: "other", notes: "She limps." }];
  theirs.binder.find(({ id }: { id: string }) => id === "inn").title = "The Ram";
  fs.writeFileSync(book.file("project (conflicted copy).json"), JSON.stringify(theirs));

  await expect.poll(() => notices(book), { timeout: 20_000 }).toEqual([expect.stringContaining("added to yours")]);
  expect(await book.ask("projects.open")).toMatchObject({
    title: "Salt Road",
    settings: { dictionary: ["Orrowmere"] },
    goals: [GOAL, { text: "Mara gets away." }],
    bibleEntries: [{ id: "mara", notes: "She is the thief.\n\nShe limps." }],
    manuscript: [{}, { children: [{ title: "The Ram" }] }],
  });
  expect(fs.existsSync(book.file("project (conflicted copy).json"))).toBe(false);
  const snapshot = (await newest(book)).id;
  expect((await book.ask("history.restoreDetails", { snapshot })).project.title).toBe("Brine");
});

it("keeps the settings and goals through a forced import, and a restore brings back the title", async () => {
  const { ask, folder } = await room({ ...BOOK, goals: [GOAL], settings: { author: "R. Vane", quotes: "single" } });
  const other = { title: "Other", settings: { author: "Word" }, manuscript: [{ kind: "scene" as const }] };
  await createProject(folder, other, { replace: true });
  const kept = { settings: { author: "R. Vane", quotes: "single" }, goals: [GOAL] };
  expect(await ask("projects.open")).toMatchObject({ ...kept, title: "Other", notices: [] });
  await ask("projects.update", { settings: { quotes: "double", dictionary: ["Orrowmere"] } });
  const { project } = await ask("history.restore", { snapshot: (await ask("history.list"))[0]!.id });
  expect(project).toMatchObject({ ...kept, title: "Salt Road" });
  expect(project.settings.dictionary).toEqual(["Orrowmere"]);
});

it.each(["open", "closed"])("takes a note for a note though its prose came first, while %s", async (state) => {
  const from = await room({ ...BOOK, notes: [{ id: "dog", kind: "note", title: "Dog", prose: prose("A lurcher.") }] });
  const book = await room(BOOK, { rhythm: { ...STILL, settle: 10 } });
  const project = async () => (state === "closed" && (await book.ask("projects.close")), book.ask("projects.open"));
  await book.ask("projects.open");
  fs.copyFileSync(from.file("scenes/dog.md"), book.file("scenes/dog.md"));
  await expect.poll(async () => shape((await project()).manuscript), { timeout: 20_000 }).toContain("dog");
  await book.type("inn", "Written meanwhile.");
  editJson(book.file("project.json"), (json) => expect(json.binder).toHaveLength(7));
  fs.copyFileSync(from.file("scenes/dog.json"), book.file("scenes/dog.json"));
  await expect.poll(async () => shape((await project()).notes), { timeout: 20_000 }).toContain("dog");
  await book.close();
  expect(shape((await windowOn(book.folder).ask("projects.open")).manuscript)).toBe("one(gate road) two(inn)");
});
