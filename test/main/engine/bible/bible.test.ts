import { describe, expect, it } from "vitest";
import { testEngine } from "../engine";

const engine = testEngine();

const castOf = async (scenes, rest = {}) => (await engine("story.bible", scenes, [], rest)).cast;
const peopleIn = async (scenes, rest = {}) =>
  (await castOf(scenes, rest))
    .filter(({ kind }) => kind === "character")
    .map(({ name, aliases }) => [name, ...aliases].sort().join(" = "))
    .sort();

async function pageOf(name, scenes, rest = {}) {
  const { id } = (await castOf(scenes, rest)).find((member) => member.name === name);
  return (await engine("story.pages", scenes, [], { ...rest, ids: [id] }))[0];
}
const factsOf = async (...asked) => (await pageOf(...asked)).facts.map(({ text }) => text);

/** Whom the last of a word in the last scene is taken for. */
async function meantBy(word, scenes, rest = {}) {
  const [cast, mentions] = [await castOf(scenes, rest), await engine("story.mentions", scenes, [], rest)];
  return cast.find(({ id }) => id === mentions.findLast(({ text }) => text === word).id)?.name;
}

describe("the cast", () => {
  it("joins one person's names across scenes, and keeps a Mr. from his Mrs.", async () => {
    const scenes = [
      "Miss Margaret Vane came down late. Mr. Vane frowned, and Mrs. Vane poured the tea.",
      "Margaret walked to the mill. “Wait for me, Maggie,” said Mr. Vane.",
    ];
    expect(await peopleIn(scenes)).toEqual(["Maggie = Margaret = Miss Margaret Vane", "Mr. Vane", "Mrs. Vane"]);
  });

  it("takes a “she” that opens a sentence for the subject of the one before", async () => {
    const text = "Ada had green eyes. Ada waited for Odile on the quay. Odile waved. She carried a lamp.";
    expect(await meantBy("She", [text])).toBe("Odile");
  });

  it.each([
    ["Zoë lit the lamp. O’Brien thanked Zoë.", ["O’Brien", "Zoë"]],
    ["Will opened the gate. Rose followed Will up the path.", ["Rose", "Will"]],
    ["Xanthrip saddled the horse while Quillamere slept.", ["Quillamere", "Xanthrip"]],
    ["“I am hungry,” said the Badger. “So am I,” said the Heron.", ["Badger", "Heron"]],
  ])("knows the people in: %s", async (text, names) => {
    expect(await peopleIn(text)).toEqual(expect.arrayContaining(names));
  });

  it("follows a singular they", async () => {
    expect(await meantBy("They", "Ash locked the shop. They put the key in their pocket.")).toBe("Ash");
  });

  it.each(["“”", "‘’", '""', "''"])(
    "takes I and you within %s for the speaker and the hearer",
    async ([open, close]) => {
      const text = `Tom came in. ${open}I saw you at the fair,${close} Ana said to Tom.`;
      expect([await meantBy("I", text), await meantBy("you", text)]).toEqual(["Ana", "Tom"]);
    },
  );

  it("keeps alternating narrators apart, and meets a goal by the one who narrates", async () => {
    const scenes = [
      "My name is Mara. I found the key under the mat. I showed it to Jon.",
      "My name is Jon. I sold the boat. I never told Mara.",
    ];
    const { scenes: told } = await engine("story.bible", scenes);
    expect(told.map(({ viewpoint }) => viewpoint)).toEqual([
      { character: "Mara", person: "first", tense: "past" },
      { character: "Jon", person: "first", tense: "past" },
    ]);
    const goals = await engine("story.goals", scenes, [
      "Mara finds the key.",
      "Jon finds the key.",
      "Jon sells the boat.",
    ]);
    expect(goals.map(({ metBy }) => metBy !== null)).toEqual([true, false, true]);
  });

  it("leaves a scene that is not English unread", async () => {
    const text = "Der alte Mann ging langsam durch den Wald, während seine Tochter zu Hause auf ihn wartete. ".repeat(
      3,
    );
    expect(await engine("story.bible", text)).toMatchObject({ cast: [], scenes: [{ isEnglish: false }] });
  });
});

describe("corrections", () => {
  const entry = (name, rest = {}) => ({ id: name, name, kind: "character", ...rest });

  it("merge by an alias, and split by two entries", async () => {
    const text = "Ines Maro rowed out. Ines waved. Sparrow laughed.";
    expect(await peopleIn(text, { bible: [entry("Ines", { aliases: ["Sparrow"] })] })).toEqual([
      "Ines = Ines Maro = Sparrow",
    ]);
    expect(await peopleIn(text, { bible: [entry("Ines"), entry("Ines Maro")] })).toEqual([
      "Ines",
      "Ines Maro",
      "Sparrow",
    ]);
  });

  it("pin a pronoun to someone else", async () => {
    const text = "Odile slept. Hana lit the stove. She was cold.";
    const pins = [{ start: text.indexOf("She"), end: text.indexOf("She") + 3, name: "Odile" }];
    expect([await meantBy("She", text), await meantBy("She", [{ text, pins }])]).toEqual(["Hana", "Odile"]);
  });
});

describe("a page", () => {
  it.each([
    ["Ines had green eyes.", "Has green eyes"],
    ["Ines laughed. She was forty-one.", "Is 41"],
    ["Ines worked as a carpenter.", "Is a carpenter"],
    ["Ines had never learned to swim.", "Cannot swim"],
    ["Ines was Bento’s sister.", "Is Bento’s sister"],
    ["Ines oiled her bicycle.", "Has a bicycle"],
    ["Ines carried the lamp up the stairs, and sighed.", "Carries the lamp up the stairs"],
    ["Ines was taken to the harbour.", "Is taken to the harbour"],
  ])("reads “%s” as “%s”", async (text, fact) => {
    expect(await factsOf("Ines", text)).toContain(fact);
  });

  it("gives a character's claim to that character", async () => {
    const { facts } = await pageOf("Ines", "Ines slept. “Ines is a doctor,” said Bento.");
    expect(facts.find(({ kind }) => kind === "trade")).toMatchObject({ text: "Is a doctor", claimedBy: "Bento" });
  });

  it("does not give a clause with its own tense the subject of another", async () => {
    const text = "Ines wrung one neck after another, until at last all were lying dead beside her.";
    expect(await factsOf("Ines", text)).not.toContain("Is dead");
  });

  it("holds each fact over its range, and shows only what is known so far", async () => {
    const text = "Ines bought a knife. It rained. Ines lost the knife.";
    const held = async (at) =>
      (await pageOf("Ines", text, { at })).facts.map(({ text, from, until }) => [text, from, until]);
    expect(await held(1)).toEqual([["Has the knife", 0, null]]);
    expect(await held(2)).toEqual([
      ["Has the knife", 0, 2],
      ["Has lost the knife", 2, null],
    ]);
  });
});
