import fc from "fast-check";
import { expect, it } from "vitest";
import { findAgain, wordsAt } from "../../src/shared/marked-words";

const KEY = "Mara hid the key under the third stair.";
const HALL = `The hall was dark, and it smelt of wax. ${KEY} Nobody had seen her come in from the rain.\n\nShe went up.`;

function mark(text: string, words: string, from = 0) {
  const start = text.indexOf(words, from);
  return wordsAt(text, { start, end: start + words.length })!;
}

function after(scenes: Record<string, string>, words = mark(HALL, KEY)) {
  const found = findAgain(new Map(Object.entries(scenes)), { sceneId: "hall", words });
  return found && `${found.sceneId}: ${found.words.text}`;
}

it("marks whole sentences, and at a caret the one that has just been typed", () => {
  expect(mark(HALL, "third").text).toBe(KEY);
  expect(mark(HALL, "rain.\n\nShe").text).toBe("Nobody had seen her come in from the rain.\n\nShe went up.");
  const caret = HALL.indexOf(KEY) + KEY.length;
  expect(wordsAt(HALL, { start: caret, end: caret })?.text).toBe(KEY);
  expect(wordsAt("One.\n\n\n\nTwo.", { start: 6, end: 6 })).toBeNull();
});

it.each([
  ["given a new name", "Ines hid the key under the third stair."],
  ["put in the present", "Mara hides the key under the third stair."],
  ["cut in two", "Mara hid the key. It lay under the third stair."],
  ["written afresh", "Something small and cold went beneath a loose board."],
])("follows a sentence that is %s", (_, sentence) => {
  expect(after({ hall: HALL.replace(KEY, sentence) })).toBe(`hall: ${sentence}`);
});

it("follows a sentence into another scene, and not to what was typed in its place", () => {
  const scenes = { hall: HALL.replace(KEY, "A clock struck."), attic: `It was late. ${KEY}` };
  expect(after(scenes)).toBe(`attic: ${KEY}`);
});

it("does not take a neighbour for a sentence that was deleted", () => {
  expect(after({ hall: HALL.replace(`${KEY} `, "") })).toBeNull();
  expect(after({ hall: "" })).toBeNull();
});

it("tells a short line from others like it", () => {
  const talk = "“Is he dead?”\n\n“Yes.”\n\n“Did you do it?”\n\n“Yes.”\n\nThe constable wrote that down.";
  const words = mark(talk, "“Yes.”", 25);
  const longer = `It was a long night at the station, and nobody slept.\n\n${talk}`;
  const found = findAgain(new Map([["hall", longer]]), { sceneId: "hall", words });
  expect(found?.words.start).toBe(longer.lastIndexOf("“Yes.”"));
  expect(after({ hall: talk.replace("“Yes.”\n\nThe", "“No.”\n\nThe") }, words)).toBe("hall: “No.”");
  expect(after({ hall: talk.replace("“Yes.”\n\nThe", "The"), inn: "“Yes.”" }, words)).toBeNull();
});

it("stays with its sentence whatever is written around it", () => {
  const paragraph = fc.lorem({ mode: "sentences", maxCount: 3 });
  fc.assert(
    fc.property(paragraph, paragraph, fc.constantFrom(" ", "\n\n"), (before, following, gap) => {
      expect(after({ hall: [before, KEY, following].join(gap) })).toBe(`hall: ${KEY}`);
    }),
    { seed: 1, numRuns: 50 },
  );
});
