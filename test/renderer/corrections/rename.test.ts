import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formsOf } from "../../../src/renderer/corrections/names";
import { afterRenaming, changesFor, type Renaming } from "../../../src/renderer/corrections/rename";
import type { Member } from "../../../src/renderer/reader/cast";
import type { CastMention } from "../../../src/shared/bible";
import { type Project, ProjectContent } from "../../../src/shared/project";
import { plainText, type Run } from "../../../src/shared/prose";
import { member } from "./cast";

function rename(who: Member, name: string, runs: Run[], more: { others?: Member[]; mentions?: CastMention[] } = {}) {
  const project = ProjectContent.parse({
    title: "",
    goals: [{ id: "g", text: `${who.name} leaves.` }],
    setAside: [{ about: who.name, key: `sister|${who.name.toLowerCase()}`, reason: "misread" }],
    manuscript: [{ id: "s", kind: "scene", telling: { viewpoint: { character: who.name, person: "first" } } }],
  }) as unknown as Project;
  const scene = { id: "s", version: "", prose: [{ kind: "paragraph" as const, runs }], comments: [], drafts: [] };
  const renaming: Renaming = {
    project,
    scenes: [scene],
    cast: [who, ...(more.others ?? [])],
    member: who,
    mentions: more.mentions ?? [],
  };
  const forms = formsOf(who.name, name, who.aliases, who.kind === "character");
  const changes = changesFor(renaming, forms);
  const [taken, left] = [false, true].map((doubt) => changes.filter(({ isDoubtful }) => isDoubtful === doubt));
  const result = afterRenaming(renaming, name, forms, taken!, left!);
  const { prose } = result.scenes[0] ?? scene;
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
      const text = pieces.join(" ");
      const there = rename(member("Ina Maro"), "Ada Vale", [{ text }]).text;
      expect(there).not.toMatch(/\b(Ina|Maro)\b/);
      expect(rename(member("Ada Vale"), "Ina Maro", [{ text: there }]).text).toBe(text);
    });
    fc.assert(reverses, { seed: 6, numRuns: 60 });
  });
});
