import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { splitSentences } from "../../src/shared/sentences";
import { countWords } from "../../src/shared/words";

const split = (text) => splitSentences(text).map(({ start, end }) => text.slice(start, end));

describe("sentences", () => {
  it.each([
    ["Dr. Lal came at once.|Mrs. Lal did not."],
    ["J. R. Finch signed it.|So did I.|Nobody else would."],
    ["They met on Baker St.|It was raining."],
    ["We left at 5 a.m.|The road was empty."],
    ["“Is it far?” Noor asked.|“Not very.”"],
    ["“Run!”|Noor ran."],
    ["‘It is ours,’ said Will.|‘’Tis mine.’|’Twas true."],
    ["“I thought you—”|“No.”"],
    ["Well… I suppose so.|He shrugged."],
    ["It cost 3.50 at No. 9.|Éva paid."],
  ])("cuts %s", (marked) => {
    expect(split(marked.replaceAll("|", " "))).toEqual(marked.split("|"));
  });

  it("ends one at a blank line, but not at a wrapped one", () => {
    expect(split("Part One\r\n\r\nThe boat came\r\nin at last.")).toEqual(["Part One", "The boat came\r\nin at last."]);
  });

  it("puts every letter in exactly one sentence", () => {
    const pieces = fc.constantFrom("Ana", "went", "Mr.", ".", "?", "”", "“", " ", "\n", "…", "—", "é", "😀", "4");
    const letters = (text) => text.replace(/[^\p{L}\p{N}]/gu, "");
    const texts = fc.array(pieces, { maxLength: 40 }).map((all) => all.join(""));
    fc.assert(
      fc.property(texts, (text) => letters(split(text).join("")) === letters(text)),
      { seed: 1, numRuns: 500 },
    );
  });
});

it("counts words that a dash joins as two, and a dash as none", () => {
  expect(countWords("A well-known face—hers — or not -- so…yes * * *")).toBe(8);
});
