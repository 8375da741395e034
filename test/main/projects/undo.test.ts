import { describe, expect, it } from "vitest";
import { bytesUnder, prose, type Room, room, windowOn } from "./room";

const query = { text: "Mara" };
const replace = async ({ ask }: Room) =>
  ask("projects.replace", { query, replacement: "Ann", ...(await ask("projects.find", { query })) });

describe("the undo of a bulk change", () => {
  it("keeps what was written since", async () => {
    const book = await room();
    const done = await replace(book);
    await book.type("road", "Ann woke.", "The road was white.", "Ann walked. She sang.");
    await book.ask("projects.undo", done);
    expect(await book.text("road")).toBe("Ann woke.\n\nThe road was white.\n\nMara walked. She sang.");
    expect(await book.text("ideas")).toBe("Give Mara a dog.");
  });

  it("follows the words through a merge and a split", async () => {
    const book = await room();
    const done = await replace(book);
    await book.ask("binder.merge", { id: "gate" });
    const { version } = await book.ask("scenes.read", { id: "gate" });
    const offset = (await book.text("gate")).indexOf("Ann walked");
    const { id } = await book.ask("binder.split", { id: "gate", version, offset });
    await book.ask("projects.undo", done);
    expect([await book.text("gate"), await book.text(id)]).toEqual([
      "Mara didn’t shut the gate.\n\nThe road was white.",
      "Mara walked.",
    ]);
  });

  it("leaves deleted what was deleted since", async () => {
    const book = await room();
    const done = await replace(book);
    await book.type("road", "The road was white.");
    await book.ask("projects.undo", done);
    expect([await book.text("gate"), await book.text("road")]).toEqual([
      "Mara didn’t shut the gate.",
      "The road was white.",
    ]);
  });

  it.each([
    ["rewritten", ["The road was white.", "Annabel walked."], "The inn was full."],
    ["moved to another scene", ["The road was white."], "The inn was full. Ann walked."],
  ])("changes nothing where its words were %s, and can be tried again", async (_, road, inn) => {
    const book = await room();
    const done = await replace(book);
    await book.type("road", ...road);
    await book.type("inn", inn);
    const before = bytesUnder(book.folder);
    await expect(book.ask("projects.undo", done)).rejects.toThrow(/Nothing was undone/);
    expect(bytesUnder(book.folder)).toEqual(before);
    await book.type("road", "Ann walked.");
    await book.ask("projects.undo", done);
    expect(await book.text("road")).toBe("Mara walked.");
  });

  it("takes back details and comments, and keeps those changed since", async () => {
    const { ask } = await room();
    await ask("projects.update", { goals: [{ id: "g", text: "Mara wins." }] });
    const scene = await ask("scenes.read", { id: "inn" });
    const done = await ask("projects.rewrite", {
      reason: "Before renaming",
      scenes: [{ ...scene, content: { ...scene, comments: [{ id: "c", text: "Ann?" }] } }],
      project: { goals: [{ id: "g", text: "Ann wins." }] },
    });
    await ask("projects.update", { title: "Brine", goals: [{ id: "g", text: "Ann wins at last." }] });
    const { project } = await ask("projects.undo", done);
    expect(project).toMatchObject({ title: "Brine", goals: [{ text: "Mara wins at last." }] });
    expect((await ask("scenes.read", { id: "inn" })).comments).toEqual([]);
  });
});

it("carries a rewrite through what was written since it was worked out", async () => {
  const { ask, text, type } = await room();
  const base = await ask("scenes.read", { id: "gate" });
  await type("gate", "Mara didn’t shut the gate. It swung.");
  const scenes = [{ id: "gate", version: base.version, content: { prose: prose("Ann didn’t shut the gate.") } }];
  await expect(ask("projects.rewrite", { reason: "", scenes })).rejects.toMatchObject({ code: "stale" });
  await ask("projects.rewrite", { reason: "", scenes: scenes.map((scene) => ({ ...scene, base })) });
  expect(await text("gate")).toBe("Ann didn’t shut the gate. It swung.");
});

it("keeps a waiting draft and a goal's answers through closing, and the draft through a merge", async () => {
  const { ask, folder, close } = await room();
  const scene = await ask("scenes.read", { id: "road" });
  const waiting = { draft: { sentences: ["She ran."] } };
  const goals = [{ id: "g", text: "Mara walks.", mark: null, answers: [{ passage: "Mara walked.", met: true }] }];
  const saved = await ask("scenes.save", { id: "road", base: scene.version, content: scene, waiting });
  expect(saved.version).toBe(scene.version);
  await ask("projects.update", { goals });
  await ask("binder.update", { id: "road", changes: { goals } });
  await close();

  const again = windowOn(folder);
  const { project } = await again.ask("binder.merge", { id: "gate" });
  expect([project.goals, project.manuscript[0]?.children[0]?.goals]).toEqual([goals, goals]);
  expect((await again.ask("scenes.read", { id: "gate" })).waiting).toEqual(waiting);
});
