import fc from "fast-check";
import { expect, it } from "vitest";
import { curlQuotes, quotationsIn, straightQuotes } from "../../src/shared/quotes";

it.each([
  [`"Don't," she said. "'Tis late."`, "double", "“Don’t,” she said. “’Tis late.”"],
  [`"But I—" he began—"no."`, "double", "“But I—” he began—“no.”"],
  [`I am glad!"`, "double", "I am glad!”"],
  [`Go get 'em`, "double", "Go get ’em"],
  [`"Isn't it?" asked the Joneses' boy.`, "single", "‘Isn’t it?’ asked the Joneses’ boy."],
] as const)("curls %s", (text, style, curled) => expect(curlQuotes(text, style)).toBe(curled));

it("changes nothing but the shape of the marks", () => {
  const piece = fc.constantFrom('"', "'", " ", "—", "em", "90s", "Ada", ".", "--", "🌊");
  const keepsText = fc.property(fc.array(piece), (pieces) => {
    const curled = curlQuotes(pieces.join(""));
    expect(curled).not.toMatch(/["']/);
    expect(straightQuotes(curled)).toBe(pieces.join(""));
  });
  fc.assert(keepsText, { seed: 3 });
});

it.each([
  ["“Go,” said Ada. “She said ‘now’.”", ["“Go,”", "“She said ‘now’.”"]],
  ["‘Don’t,’ said the boys’ aunt.", ["‘Don’t,’"]],
  ['He wrote "no" and then "never', ['"no"', '"never']],
  ["It wasn’t Ada’s.", []],
])("finds what is quoted in %s", (text, quoted) =>
  expect(quotationsIn(text).map(({ start, end }) => text.slice(start, end))).toEqual(quoted),
);
