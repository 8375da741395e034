import fc from "fast-check";
import { expect, it } from "vitest";
import { breaksOff, finish, join, seam } from "../../../src/renderer/editor/join";
import type { QuoteStyle } from "../../../src/renderer/editor/typography";

/** The paragraph with a sentence joined at its "|". */
function joined(marked: string, sentence = "She found the key.", quotes: QuoteStyle = "double"): string {
  const paragraph = marked.replace("|", "");
  const story = `${paragraph} They saw Rose, and the rain.`;
  const { at, lead, text, trail } = join(paragraph, seam(paragraph, marked.indexOf("|")), sentence, { quotes, story });
  return paragraph.slice(0, at) + lead + text + trail + paragraph.slice(at);
}

it.each([
  ["|", "She found the key."],
  ["It rained.|", "It rained. She found the key."],
  ["It rained. |", "It rained. She found the key."],
  ["|It rained.", "She found the key. It rained."],
  ["It rained.| It stopped.", "It rained. She found the key. It stopped."],
  ["It rained. |It stopped.", "It rained. She found the key. It stopped."],
])("spaces a sentence from its neighbours at %s", (marked, text) => expect(joined(marked)).toBe(text));

it.each([
  ["It rai|ned all day. It stopped.", "It rained all day. She found the key. It stopped."],
  ["She met Mr.| Pike. He left.", "She met Mr. Pike. She found the key. He left."],
  ["He turned—|and ran. It stopped.", "He turned—and ran. She found the key. It stopped."],
  ["“Come in. |Sit down,” he said. It rained.", "“Come in. Sit down,” he said. She found the key. It rained."],
])("never cuts a word, a sentence or a speech at %s", (marked, text) => expect(joined(marked)).toBe(text));

it.each([
  ["It rained|", "It rained. She found the key."],
  ["It rained, and |", "It rained, and she found the key."],
  ["It rained,|", "It rained, she found the key."],
  ["And then—|", "And then—she found the key."],
  ["And then –|", "And then – she found the key."],
])("finishes or carries on the unfinished %s", (marked, text) => expect(joined(marked)).toBe(text));

it("keeps a name's capital where it carries a sentence on", () => {
  expect(joined("And then—|", "Rose left.")).toBe("And then—Rose left.");
  expect(joined("And then—|", "I left.")).toBe("And then—I left.");
  expect(joined("And then—|", "Rain fell.")).toBe("And then—rain fell.");
});

it.each([
  ["“Come in.|", "She found the key.", "“Come in.” She found the key."],
  ["“But I—|", "She found the key.", "“But I—” She found the key."],
  ["“Come in. |", '"It is cold," he said.', "“Come in. It is cold,” he said."],
  ["“Come in. |", 'It is cold."', "“Come in. It is cold.”"],
  ["“I think that |", "She found the key.", "“I think that she found the key.”"],
  ["He said, “|", "She found the key.", "He said, “She found the key.”"],
  ["“Come in.”|", '"Why?" she asked.', "“Come in.” “Why?” she asked."],
  ["“Come in,” |", "She said it twice.", "“Come in,” she said it twice."],
  ['"Come in."|', "“I can't.”", '"Come in." "I can\'t."'],
])("balances the quotes of %s and %s", (marked, sentence, text) => expect(joined(marked, sentence)).toBe(text));

it("gives a sentence the project's quotes", () => {
  expect(joined("‘No.’|", `"It's mine," she said.`, "single")).toBe("‘No.’ ‘It’s mine,’ she said.");
});

it("keeps every word whole, wherever the caret is", () => {
  const pieces = fc.constantFrom("Ada", "ran", "don’t", " ", " ", ". ", ", ", "—", "“", "”", "? ", "\n");
  const wordsOf = (text: string) => text.toLowerCase().match(/[\p{L}’]+/gu) ?? [];
  fc.assert(
    fc.property(fc.array(pieces, { maxLength: 20 }), fc.nat(), (parts, place) => {
      const text = parts.join("");
      const caret = place % (text.length + 1);
      const words = wordsOf(joined(`${text.slice(0, caret)}|${text.slice(caret)}`, "Zed."));
      expect(words.filter((word) => word !== "zed")).toEqual(wordsOf(text));
      expect(words).toContain("zed");
    }),
    { seed: 1, numRuns: 500 },
  );
});

it.each([
  ["She opened the", " door.", "She opened the door."],
  ["She opened the ", " door.", "She opened the door."],
  ["She turned ", ", and ran.", "She turned, and ran."],
  ["“Come", ' in," he said.', "“Come in,” he said."],
])("finishes the sentence %s", (begun, rest, whole) => {
  const { at, text } = finish(begun, begun.length, rest, { quotes: "double", story: "" });
  expect([breaksOff(begun), (begun.slice(0, at) + text + begun.slice(at)).trim()]).toEqual([true, whole]);
});

it.each(["", "It rained. ", "“Go!”", "A title\n\n", "“But—”"])("does not take %j for a sentence begun", (text) => {
  expect(breaksOff(text)).toBe(false);
});
