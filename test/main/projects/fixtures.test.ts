/** A project as each format version wrote it. These files never change: every later release must open them. */
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { FORMAT } from "../../../src/main/projects/format";
import { scratch, shape, windowOn } from "./room";

it.each(Array.from({ length: FORMAT }, (_, at) => at + 1))("opens a project of format %i", async (format) => {
  const { ask, folder } = windowOn(path.join(scratch(), "book"));
  fs.cpSync(path.join(__dirname, "../../fixtures", `format-${format}`), folder, { recursive: true });

  const project = await ask("projects.open");
  expect(project).toMatchObject({ title: "The Salt Road", words: 23, generatedWords: 5, notices: [] });
  expect(project.settings).toMatchObject({ quotes: "single", spelling: "en-GB", dictionary: ["Orrowmere"] });
  expect(project.goals).toEqual([{ id: "home", text: "Mara reaches Orrowmere.", mark: null }]);
  expect([project.manuscript, project.notes, project.bin].map(shape)).toEqual([
    "part(one(gate dream))",
    "ideas",
    "storm",
  ]);
  expect(project.manuscript[0]?.children[0]?.children).toMatchObject([
    { synopsis: "Mara leaves.", status: "revised", target: 1000, goals: [{ mark: "met" }] },
    { leftOut: true },
  ]);

  const { prose, comments, drafts } = await ask("scenes.read", { id: "gate" });
  expect(prose).toEqual([
    {
      kind: "paragraph",
      runs: [
        { text: "Mara did " },
        { text: "not", italic: true },
        { text: " shut " },
        { text: "the gate", comments: ["why"] },
        { text: ". " },
        { text: "The goats watched her go.", generated: true },
      ],
    },
    { kind: "break", runs: [] },
    { kind: "quote", runs: [{ text: "Salt for the road,\nsalt for the *door*." }] },
    { kind: "paragraph", runs: [] },
    { kind: "paragraph", runs: [{ text: "Stop! ", bold: true }, { text: "said the sign." }] },
  ]);
  expect([comments[0]?.text, drafts[0]?.prose[0]?.runs[0]?.text]).toEqual(["On purpose?", "Mara left before light."]);

  const snapshot = (await ask("history.list")).find(({ name }) => name === "With the storm")!.id;
  expect(shape((await ask("history.restore", { snapshot })).project.manuscript)).toBe("part(one(gate dream storm))");
});

it("opens the bible and the corrections of format 2", async () => {
  const { ask, folder } = windowOn(path.join(scratch(), "book"));
  fs.cpSync(path.join(__dirname, "../../fixtures/format-2"), folder, { recursive: true });

  const { bibleEntries, setAside, manuscript } = await ask("projects.open");
  expect(bibleEntries).toEqual([
    {
      ...{ id: "mara", name: "Mara", kind: "character", aliases: ["the goatherd"] },
      ...{ notes: "She never goes back.", private: true, picture: "", strikes: [], struck: ["trade:smith"] },
      facts: [{ id: "eyes", text: "Has grey eyes." }],
    },
  ]);
  expect(setAside).toEqual([{ about: "Mara", key: "eyes", reason: "deliberate", note: "A trick of the light." }]);
  expect(manuscript[0]?.children[0]?.children[1]?.telling).toEqual({
    mode: "dream",
    viewpoint: { character: "Mara", person: "first", tense: "past" },
  });
  expect((await ask("scenes.read", { id: "dream" })).prose[0]?.runs[0]?.pin).toBe("Mara");
});

it("writes the latest format into whatever it changes of an older project, and touches nothing else", async () => {
  const { ask, file, folder, type } = windowOn(path.join(scratch(), "book"));
  fs.cpSync(path.join(__dirname, "../../fixtures/format-1"), folder, { recursive: true });
  await type("gate", "New words.");
  await ask("binder.update", { id: "dream", changes: { title: "Asleep" } });
  const formatOf = (name: string) => JSON.parse(fs.readFileSync(file(name), "utf8")).format;
  const names = ["project.json", "scenes/gate.json", "scenes/dream.json", "scenes/ideas.json"];
  expect(names.map(formatOf)).toEqual([FORMAT, FORMAT, FORMAT, 1]);
});
