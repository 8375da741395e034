import dictionary from "dictionary-en";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { wordsToLookUp } from "../../../src/renderer/corrections/doubts";
import { formsOf } from "../../../src/renderer/corrections/names";
import { afterRenaming, changesFor, refuseAnothersName, type Renaming } from "../../../src/renderer/corrections/rename";
import { createChecker } from "../../../src/renderer/language/checker";
import type { Member } from "../../../src/renderer/reader/cast";
import type { CastMention } from "../../../src/shared/bible";
import { type Project, ProjectContent, type Scene } from "../../../src/shared/project";
import { plainText, type Run } from "../../../src/shared/prose";
import { member } from "./cast";

const english = createChecker({ aff: String(Buffer.from(dictionary.aff)), dic: String(Buffer.from(dictionary.dic)) });

/** A reader that takes every use of a word for the member. */
const everyUse = (word: string, text: string): CastMention[] =>
  [...text.matchAll(new RegExp(word, "g"))].map(({ index }) => ({
    ...{ sceneId: "s", id: "", start: index, end: index + word.length },
    ...{ text: word, form: "name", pinned: false },
  }));

function rename(
  who: Member,
  name: string,
  runs: Run[],
  more: { others?: Member[]; mentions?: CastMention[]; scene?: Partial<Scene> } = {},
) {
  const project = ProjectContent.parse({
    title: "",
    goals: [{ id: "g", text: `${who.name} leaves.` }],
    setAside: [{ about: who.name, key: `sister|${who.name.toLowerCase()}`, reason: "misread" }],
    manuscript: [{ id: "s", kind: "scene", telling: { viewpoint: { character: who.name, person: "first" } } }],
  }) as unknown as Project;
  const scene = {
    id: "s",
    version: "",
    prose: [{ kind: "paragraph" as const, runs }],
    comments: [],
    drafts: [],
    ...more.scene,
  };
  const renaming: Renaming = {
    project,
    scenes: [scene],
    cast: [who, ...(more.others ?? [])],
    member: who,
    mentions: more.mentions ?? [],
    known: new Set(wordsToLookUp(who, [plainText(scene.prose)]).filter(english.isCorrect)),
  };
  const forms = formsOf(who.name, name, who.aliases, who.kind === "character");
  const changes = changesFor(renaming, forms);
  const [taken, left] = [false, true].map((inDoubt) => changes.filter(({ doubt }) => Boolean(doubt) === inDoubt));
  refuseAnothersName(renaming, name, forms, taken!);
  const result = afterRenaming(renaming, name, forms, taken!, left!);
  const { prose } = result.scenes[0]?.content ?? scene;
  return { ...result, prose, text: plainText(prose) };
}

describe("renaming in the manuscript", () => {
  const ines = member("Ines Maro", undefined, "Ines", "Miss Maro", "Nessie");
  it.each([
    [
      ines,
      "Ada Vale",
      "Ines Maro met Ines’s aunt. Miss Maro, Maro, Nessie! INES!",
      "Ada Vale met Ada’s aunt. Miss Vale, Vale, Nessie! ADA!",
    ],
    [ines, "Ada Maro", "Ines Maro, Miss Maro and Ines.", "Ada Maro, Miss Maro and Ada."],
    [ines, "Ada", "Ines Maro and Ines, but not Inessa.", "Ada and Ada, but not Inessa."],
    [ines, "Ada de la Rey", "Ines Maro, Ines, Miss Maro.", "Ada de la Rey, Ada, Miss Rey."],
    [member("Nora"), "Edith Vane", "Nora left.", "Edith left."],
    [member("Mr. Darcy", undefined, "Darcy"), "Mr. Grey", "Mr. Darcy bowed. Darcy left.", "Mr. Grey bowed. Grey left."],
    [
      member("Darcy", undefined, "Mr. Darcy"),
      "John Grey",
      "Mr. Darcy bowed. Darcy left.",
      "Mr. Grey bowed. Grey left.",
    ],
    [member("Ines", undefined, "Ines Maro"), "Ada Vale", "Ines Maro, Ines, Maro.", "Ada Vale, Ada, Vale."],
    [member("Ines", undefined, "Ines Maro"), "Ada", "Ines Maro, Ines.", "Ada Maro, Ada."],
    [member("Ines", undefined, "Miss Maro"), "Ada Vale", "Miss Maro, Ines.", "Miss Vale, Ada."],
    [member("Maro", undefined, "Ines Maro"), "Ada de la Rey", "Ines Maro, Maro.", "Ada de la Rey, Rey."],
    [member("Mrs. Webb"), "Hale", "Mrs. Webb sat. So did Mrs Webb.", "Mrs. Hale sat. So did Mrs Hale."],
    [member("Mrs. Ines Webb"), "Ada Hale", "Mrs. Ines Webb sat.", "Mrs. Ada Hale sat."],
    [
      member("Captain Webb"),
      "Dr. Ada Hale",
      "Then Captain Webb sat. Then Webb rose.",
      "Then Dr. Hale sat. Then Hale rose.",
    ],
    [member("James"), "Tom", "James’ hat and James’s dog.", "Tom’s hat and Tom’s dog."],
    [member("James"), "Tom", "‘Don’t ask James’ was her rule.", "‘Don’t ask Tom’ was her rule."],
    [member("O’Brien"), "Zoë", "O'Brien met O’Brien.", "Zoë met Zoë."],
    [member("Bo"), "$& (Jr.)", "Bo sat.", "$& sat."],
  ])("%#: fits the new name to each use of the old", (who, name, before, after) => {
    expect(rename(who, name, [{ text: before }]).text).toBe(after);
  });

  it("leaves a relative who shares the surname", () => {
    const others = [member("Bento Maro"), member("Ines’s father")];
    const { text } = rename(ines, "Ada Vale", [{ text: "Ines Maro, Bento Maro and Ines’s father." }], { others });
    expect(text).toBe("Ada Vale, Bento Maro and Ada’s father.");
  });

  it("changes a name that is also a word only where the reader takes it for the name", () => {
    const mentions: CastMention[] = [
      { sceneId: "s", id: "will", start: 0, end: 4, text: "Will", form: "name", pinned: false },
    ];
    const { text } = rename(member("Will"), "Sam", [{ text: "Will sat. Will it rain? It will." }], { mentions });
    expect(text).toBe("Sam sat. Will it rain? It will.");
  });

  it.each([
    ["Rose", "Rose petals fell. Rose smiled at Rose Cottage.", "Rose petals fell. Sam smiled at Rose Cottage."],
    [
      "Will",
      "“Will you come? Will Ada?” Will walks on. “Go, Will!”",
      "“Will you come? Will Ada?” Sam walks on. “Go, Sam!”",
    ],
    ["Rose", "Rose bushes grew there. Rose sat, and she slept.", "Rose bushes grew there. Sam sat, and she slept."],
    ["Mark", "Mark my words. Mark’s aunt saw Mark leave.", "Mark my words. Sam’s aunt saw Sam leave."],
  ])("leaves the word %s alone, even where the reader takes it for the name", (name, text, after) => {
    expect(rename(member(name), "Sam", [{ text }], { mentions: everyUse(name, text) }).text).toBe(after);
  });

  it("leaves a surname that may be a husband’s or a brother’s, whatever the reader says", () => {
    const text = "Mrs. Webb poured. Webb drank, and so did Mr. Webb and Hugh Webb.";
    const mentions = everyUse("Webb", text);
    expect(rename(member("Mrs. Webb", undefined, "Webb"), "Mrs. Hale", [{ text }], { mentions }).text).toBe(
      text.replace("Webb", "Hale"),
    );
    const others = [member("Hugh Webb")];
    expect(rename(member("Ada Webb"), "Ada Hale", [{ text }], { mentions, others }).text).toContain("Webb drank");
  });

  it("takes a bare surname for the one man who bears it, where the reader does", () => {
    const text = "Darcy bowed to Miss Darcy.";
    const more = { mentions: everyUse("Darcy", text), others: [member("Miss Darcy")] };
    expect(rename(member("Mr. Darcy"), "Mr. Grey", [{ text }], more).text).toBe("Grey bowed to Miss Darcy.");
  });

  it("refuses any name that another goes by, whole or in part", () => {
    const others = [member("Odile Roux", undefined, "Odile")];
    for (const name of ["odile roux", "Odile", "Odile Vale"])
      expect(() => rename(ines, name, [{ text: "Ines sat." }], { others })).toThrow("already a name of Odile Roux");
  });

  it("reaches comments and alternatives", () => {
    const told = (text: string) => [{ kind: "paragraph" as const, runs: [{ text }] }];
    const scene = {
      comments: [{ id: "c", text: "Is Nora cold?", author: "", created: "" }],
      drafts: [{ id: "d", name: "Nora stays", created: "", prose: told("Nora stayed.") }],
    };
    expect(rename(member("Nora"), "Edith", [{ text: "It rained." }], { scene }).scenes[0]?.content).toMatchObject({
      comments: [{ text: "Is Edith cold?" }],
      drafts: [{ name: "Edith stays", prose: told("Edith stayed.") }],
    });
  });

  it("carries emphasis, comments, pins, viewpoints, goals and what is set aside", () => {
    const runs: Run[] = [
      { text: "Nora", italic: true, comments: ["c"] },
      { text: " ran, and " },
      { text: "she", pin: "Nora" },
    ];
    const { prose, details, entry } = rename(member("Nora"), "Edith", runs);
    expect(prose[0]?.runs).toEqual([{ ...runs[0], text: "Edith" }, runs[1], { text: "she", pin: "Edith" }]);
    expect(entry).toMatchObject({ name: "Edith", aliases: [] });
    expect(details).toMatchObject({
      items: { s: { telling: { viewpoint: { character: "Edith", person: "first" } } } },
      project: {
        goals: [{ text: "Edith leaves." }],
        setAside: [{ key: "sister|nora" }, { about: "Edith", key: "sister|edith" }],
      },
    });
  });

  it("gives back the same text when it is done and then reversed", () => {
    const piece = fc.constantFrom("Ina Maro", "Ina", "Maro’s", "Inaudible", "the", "“", ".", "—", "\n", "👩‍👩‍👧");
    const reverses = fc.property(fc.array(piece, { minLength: 1, maxLength: 12 }), (pieces) => {
      const text = pieces.join(" and ");
      const there = rename(member("Ina Maro"), "Ada Vale", [{ text }]).text;
      expect(there).not.toMatch(/\b(Ina|Maro)\b/);
      const mentions = everyUse("Vale", there);
      expect(rename(member("Ada Vale"), "Ina Maro", [{ text: there }], { mentions }).text).toBe(text);
    });
    fc.assert(reverses, { seed: 6, numRuns: 60 });
  });
});

it("renames someone in the threads, in a clue's note, and among those who know a secret, even in the bin", () => {
  const who = member("Mara");
  const words = { start: 0, text: "A key.", before: "", after: "" };
  const learning = (id: string, who: string) => ({ id, kind: "learning", threadId: "t", who });
  const project = ProjectContent.parse({
    title: "",
    threads: [{ id: "t", name: "Mara’s debt", note: "What Mara owes", knownBy: ["Mara", "Tom"] }],
    manuscript: [{ id: "s", kind: "scene", marks: [{ id: "c", kind: "clue", words, note: "Mara’s key" }] }],
    bin: [{ id: "b", kind: "scene", marks: [learning("m", "Mara"), learning("t", "Tom")] }],
  }) as unknown as Project;
  const renaming = { project, scenes: [], cast: [who], member: who, mentions: [], known: new Set<string>() };
  const forms = formsOf("Mara", "Ines", [], true);
  expect(afterRenaming(renaming, "Ines", forms, changesFor(renaming, forms), []).details).toMatchObject({
    project: { threads: [{ name: "Ines’s debt", note: "What Ines owes", knownBy: ["Ines", "Tom"] }] },
    items: { s: { marks: [{ note: "Ines’s key" }] }, b: { marks: [{ who: "Ines" }, { who: "Tom" }] } },
  });
});

it("renames someone in the time and the place that a scene is given, and as its viewpoint", () => {
  const who = member("Mara");
  const telling = { when: "the day after Mara left", where: "Mara’s room", viewpoint: { character: "Mara" } };
  const project = ProjectContent.parse({
    title: "",
    manuscript: [{ id: "s", kind: "scene", telling }],
  }) as unknown as Project;
  const renaming = { project, scenes: [], cast: [who], member: who, mentions: [], known: new Set<string>() };
  const forms = formsOf("Mara", "Ines", [], true);
  expect(afterRenaming(renaming, "Ines", forms, changesFor(renaming, forms), []).details).toMatchObject({
    items: {
      s: { telling: { when: "the day after Ines left", where: "Ines’s room", viewpoint: { character: "Ines" } } },
    },
  });
});
