import { beforeAll, expect, it } from "vitest";
import { createLinter } from "../../../src/renderer/language/grammar/linter";

const linter = createLinter();
beforeAll(() => linter.configure("en-US", {}));

const marked = async (text: string) => (await linter.check(text)).map(({ start, end }) => text.slice(start, end));

it.each([
  ["🌊 She could of gone.", "🌊 She could have gone."],
  ["He ate a apple.", "He ate an apple."],
  ["She shut the the door.", "She shut the door."],
  ["Its a long way home.", "It’s a long way home."],
  ["He had went home.", "He had gone home."],
])("corrects “%s”", async (text, corrected) => {
  const [{ start, end, corrections }] = await linter.check(text);
  expect(text.slice(0, start) + corrections[0] + text.slice(end)).toBe(corrected);
});

it.each([
  "She had had enough, and he flung the oar away.",
  "“Go home!” she said. “Damn the tide, the wind and the rain.”",
  "It was late--too late to go.",
  "Ysolde Skerrin wasn’t very good at it.",
])("leaves “%s” alone", async (text) => expect(await marked(text)).toEqual([]));

it("tells speech from narration, in either kind of marks", async () => {
  for (const text of [
    "“We was late,” said Tom. They was early.",
    "‘We was late, wasn’t we,’ said Tom. They was early.",
  ]) {
    const slips = await linter.check(text);
    expect([slips[0]?.isInSpeech, slips.at(-1)?.isInSpeech]).toEqual([true, false]);
  }
});

it("follows the rules that the writer turns on and off", async () => {
  const text = "He ate a apple. He likes pears, plums and figs.";
  expect(await marked(text)).toEqual(["a"]);
  await linter.configure("en-GB", { AnA: false, OxfordComma: true });
  expect(await marked(text)).toEqual(["plums"]);
});
