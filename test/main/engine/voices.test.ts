import { expect, it } from "vitest";
import { sum } from "../../../src/shared/lists";
import { countWords } from "../../../src/shared/words";
import { duet } from "../../duet";
import { testEngine } from "./engine";

const ask = testEngine();

async function idOf(scenes: string[], name: string): Promise<string> {
  const { speakers } = await ask("story.speakers", scenes);
  return speakers.find((speaker: { name: string }) => speaker.name === name).id;
}
const compare = async (scenes: string[], name: string, other: string | null) =>
  ask("story.voices", scenes, [], { id: await idOf(scenes, name), otherId: other && (await idOf(scenes, other)) });

const TALK = duet.map((paragraphs) => paragraphs.join("\n\n"));

it("gives one character's lines in order, with a tag inside its line", async () => {
  const scenes = ["“Well,” said Ada, “it is late.”\n\n“Go home,” said Tom.", "It rained. “I shall stay,” said Ada."];
  const lines = await ask("story.lines", scenes, [], { id: await idOf(scenes, "Ada") });
  expect(lines).toMatchObject([
    { sceneId: "0", start: 0, text: "“Well,” said Ada, “it is late.”", spoken: [{ end: 7 }, { start: 18 }] },
    { sceneId: "1", start: 11, text: "“I shall stay,”" },
  ]);
});

it("counts only what is spoken, and takes no possessive for a contraction", async () => {
  const scenes = [
    "“It's Tom's boat,” said Ada, who didn't care. “Don’t you know? I’d never take it.”\n\n“No,” said Tom.",
  ];
  const { voices, more, isEnough } = await compare(scenes, "Ada", "Tom");
  expect(voices[0]).toMatchObject({ words: 10, sentences: 3, contractions: { count: 3 }, questions: { count: 1 } });
  expect(voices[0].questions.example.text).toBe("“Don’t you know?");
  expect([isEnough, more]).toEqual([false, { length: null, contractions: null, questions: null }]);
});

it("tells a terse, asking voice from a formal one, and finds the words that each favours", async () => {
  const scenes = [...TALK, ...TALK, ...TALK];
  const { voices, more } = await compare(scenes, "Tom", "Ada");
  expect(more).toEqual({ length: 1, contractions: 0, questions: 0 });
  const [toms, adas] = voices.map(({ favoured }: { favoured: { word: string }[] }) => favoured.map(({ word }) => word));
  expect(toms).toContain("aye");
  expect(toms).not.toContain("ada");
  expect(adas).toContain("indeed");
  expect(voices[0].favoured.find(({ word }: { word: string }) => word === "aye").example.text).toMatch(/aye/i);
  expect(await compare(scenes, "Tom", null)).toEqual({ voices, more, isEnough: true });
});

it("finds no difference between two who speak alike", async () => {
  const scenes = [...TALK, ...TALK.map((text) => text.replaceAll("said Tom", "said Ben"))];
  const { voices, more } = await compare(scenes, "Tom", "Ben");
  expect(more).toEqual({ length: null, contractions: null, questions: null });
  expect([...voices[0].favoured, ...voices[1].favoured]).toEqual([]);
});

it("charts every word once, in stretches that show where the talk stops", async () => {
  const walk = "The road went over the moor and down to the sea, and nobody was on it.\n\n".repeat(18).trim();
  const scenes = [`${TALK.join("\n\n")}\n\n${walk}`, "", "“Home,” said Tom."];
  const pace: { opening: { sceneId: string }; words: number; spokenWords: number }[] = await ask("story.pace", scenes);
  expect(sum(pace.map(({ words }) => words))).toBe(sum(scenes.map(countWords)));
  expect(pace[0]!.spokenWords / pace[0]!.words).toBeGreaterThan(0.6);
  expect(pace.at(-2)).toMatchObject({ spokenWords: 0, opening: { sceneId: "0" } });
  expect(pace.at(-1)).toMatchObject({ words: 3, spokenWords: 1, sentences: 1, opening: { sceneId: "2", start: 0 } });
});
