import fs from "node:fs";
import { expect, it } from "vitest";
import { readBookFile } from "../../../src/main/services/story-file";
import type { NewProject } from "../../../src/shared/project";
import { editJson, room, windowOn } from "./room";

const MARA = { id: "mara", name: "Mara", kind: "character", notes: "She is the thief.", private: true } as const;
const INN = { id: "inn", name: "The Ram", kind: "place", notes: "Thatched." } as const;
const EYES = { about: "Mara", key: "eyes", reason: "deliberate", note: "Lenses." } as const;
const TELLING = { viewpoint: { character: "Mara", person: "first" }, mode: "dream" } as const;
const runs = [
  { text: "Odile waved. Then " },
  { text: "she", pin: "Mara", comments: ["c"] },
  { text: " left the yard." },
];
const CORRECTED: NewProject = {
  title: "Corrected",
  bibleEntries: [MARA, INN],
  setAside: [EYES],
  manuscript: [
    {
      kind: "chapter",
      children: [
        {
          ...{ id: "yard", kind: "scene", title: "The yard", telling: TELLING },
          prose: [{ kind: "paragraph", runs }],
          comments: [{ id: "c", text: "Cut this?" }],
        },
      ],
    },
  ],
};
const SCENE = { id: "yard", ...TELLING, pins: [{ start: 18, end: 21, name: "Mara" }] };

it("tells the engine of every correction, and of no comment or private note", async () => {
  const { ask, folder } = await room(CORRECTED);
  for (const book of [await ask("projects.book"), await readBookFile(folder)]) {
    expect(book).toMatchObject({ scenes: [SCENE], bible: [{ name: "Mara" }, INN], setAside: [EYES] });
    expect(JSON.stringify(book)).not.toMatch(/thief|Cut this/);
  }
  expect((await readBookFile(folder)).scenes).toMatchObject([{ chapter: "Chapter 1", title: "The yard" }]);
});

it("changes one entry, and leaves alone one that was changed elsewhere meanwhile", async () => {
  const { ask, file } = await room(CORRECTED);
  await ask("projects.open");
  editJson(file("project.json"), (json) => Object.assign(json.bibleEntries[1], { notes: "Slated.", sign: "ram" }));
  await ask("projects.update", { entries: { mara: null, bo: { id: "bo", name: "Bo", kind: "character" } } });
  editJson(file("project.json"), (json) =>
    expect(json.bibleEntries).toMatchObject([{ notes: "Slated.", sign: "ram" }, { name: "Bo" }]),
  );
});

it("moves a pin with its word when the prose is edited elsewhere, and drops it with its word", async () => {
  const { ask, file } = await room(CORRECTED);
  const pinsAfter = async (text: string) => {
    fs.writeFileSync(file("scenes/yard.md"), text);
    await ask("scenes.read", { id: "yard" });
    return (await ask("projects.book")).scenes[0]?.pins;
  };
  expect(await pinsAfter("Odile waved twice. Then she left the yard.")).toEqual([{ start: 24, end: 27, name: "Mara" }]);
  expect(await pinsAfter("Odile waved. Then he left the yard.")).toBeUndefined();
});

it("keeps a scene's corrections through a split and a merge", async () => {
  const { ask } = await room(CORRECTED);
  const { version } = await ask("scenes.read", { id: "yard" });
  await ask("binder.split", { id: "yard", version, offset: 13 });
  expect((await ask("projects.book")).scenes).toMatchObject([TELLING, { ...TELLING, pins: [{ start: 5, end: 8 }] }]);
  await ask("binder.merge", { id: "yard" });
  expect((await ask("projects.book")).scenes).toMatchObject([{ ...TELLING, pins: [{ start: 19, end: 22 }] }]);
});

it("restores a snapshot's bible, and keeps the entries made since", async () => {
  const { ask } = await room(CORRECTED);
  const snapshot = await ask("history.take", { name: "Then" });
  const entries = { mara: null, inn: { ...INN, notes: "" }, bo: { id: "bo", name: "Bo", kind: "character" as const } };
  await ask("projects.update", { entries, setAside: [] });
  const { project } = await ask("history.restore", { snapshot });
  expect(project).toMatchObject({ bibleEntries: [MARA, INN, { name: "Bo" }], setAside: [EYES] });
});

it("takes the bible from the last snapshot when project.json is spoilt", async () => {
  const { ask, close, file, folder } = await room(CORRECTED);
  await ask("projects.open");
  await close();
  fs.writeFileSync(file("project.json"), "{");
  const again = windowOn(folder);
  expect(await again.ask("projects.open")).toMatchObject({ bibleEntries: [MARA, INN], setAside: [EYES] });
  expect((await again.ask("projects.book")).scenes).toMatchObject([SCENE]);
});

it("puts notes that could not be saved into a copy", async () => {
  const { ask } = await room(CORRECTED);
  const project = { entries: { inn: { ...INN, notes: "Burnt down." } } };
  const { folder } = await ask("projects.saveCopy", { unsaved: [], project });
  expect(await ask("projects.open", { folder })).toMatchObject({ bibleEntries: [MARA, { notes: "Burnt down." }] });
  expect((await ask("projects.book", { folder })).scenes).toMatchObject([SCENE]);
});
