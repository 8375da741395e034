import { describe, expect, it } from "vitest";
import { languageHandlers } from "../../../src/main/services/language";
import { createChecker } from "../../../src/renderer/language/checker";
import { castNames, OwnWords } from "../../../src/renderer/language/own-words";
import { findRepeats } from "../../../src/renderer/language/repeats";
import { wordsToCheck } from "../../../src/renderer/language/words";

const load = async (spelling: "en-US" | "en-GB") =>
  createChecker(await languageHandlers["language.wordList"]({ spelling }, {} as never));
const [american, british] = [await load("en-US"), await load("en-GB")];

const errors = (text: string, checker = american) =>
  wordsToCheck(text)
    .filter((word) => !checker.isCorrect(word.text))
    .map(({ start, end }) => text.slice(start, end));

describe("spelling", () => {
  it.each([
    "She didn’t know, and I’m sure we’d’ve said if the baker’d come at six o’clock.",
    "‘Well,’ he said, ‘’tis the dogs’ dinner. Come in’, an’ give ’em nothin’.’",
    "A half-open café door—in the ’90s, on the 3rd—was NAÏVE.",
    "“I never belie—” She wrote to mq@exmpl.example and www.exmpl.example, in 東京.",
  ])("finds no error in: %s", (text) => {
    expect([errors(text), errors(text, british)]).toEqual([[], []]);
  });

  it("finds real errors, and suggests the word that was meant", () => {
    expect(errors("Teh ‘freind’ did’nt recieve it—realy, in london.")).toEqual([
      "Teh",
      "freind",
      "did’nt",
      "recieve",
      "realy",
      "london",
    ]);
    expect(american.suggest("recieve")).toContain("receive");
  });

  it("knows American from British", () => {
    const text = "The colour of the harbor.";
    expect([errors(text), errors(text, british)]).toEqual([["colour"], ["harbor"]]);
  });
});

describe("a project's own words", () => {
  it("are the names of the cast, but not a slip of one, nor things", () => {
    const entities = [
      { id: "1", name: "Captain Ysolde O’Varr", kind: "character" as const, facts: 20 },
      { id: "2", name: "Ysodle", kind: "character" as const, facts: 1 },
      { id: "3", name: "the Isle of Orrowmere", kind: "place" as const, facts: 1 },
      { id: "4", name: "Lantren", kind: "thing" as const, facts: 9 },
    ];
    expect(castNames(entities)).toEqual(["Captain", "Ysolde", "O'Varr", "Isle", "Orrowmere"]);
  });

  it("cover possessives and plurals, and are suggested", () => {
    const own = new OwnWords(["Ysolde", "skerrin"]);
    expect(["Ysolde's", "YSOLDE", "Skerrins", "Ysodle"].map((word) => own.has(word))).toEqual([
      true,
      true,
      true,
      false,
    ]);
    expect(own.near("Ysodle's")).toEqual(["Ysolde's"]);
  });
});

describe("the report of repeats", () => {
  const filler = Array.from({ length: 50 }, (_, at) => `w${at}`).join(" ");
  const scenes = [
    {
      id: "a",
      text: `Suddenly the door opened and Mara took a deep breath. Then, suddenly, Mara ran. ${filler} Door.`,
    },
    { id: "b", text: "The door shut.\n\nOnce more he took a deep breath, out of the rain and out of the wind." },
  ];
  const report = findRepeats(scenes);
  const listed = (kind: keyof typeof report) => report[kind].map(({ text, count }) => `${text} ${count}`);

  it("lists echoes within a scene, but not names or common words", () =>
    expect(listed("close")).toEqual(["suddenly 2"]));
  it("lists the words most used", () => expect(listed("words")).toEqual(["door 3"]));

  it("lists a phrase once, at its longest, with its places", () => {
    expect(listed("phrases")).toEqual(["took a deep breath 2"]);
    expect(report.phrases[0]?.places[1]).toMatchObject({ sceneId: "b", start: 29, before: "Once more he " });
  });
});
