import { expect, it } from "vitest";
import { anchorAfter, around, placeOf } from "../../../src/renderer/drafts/anchor";

const ending = "Under the bench lay a flat wooden box. Everything else was grey with dust, but the box was clean.";
const asked = `It rained. ${ending}`;
const endOfAsked = (before: string, text: string) => placeOf(anchorAfter(before), text);

it("stays after the text that asked, whatever is typed before or after it", () => {
  expect(endOfAsked(asked, `${asked} She sneezed.`)).toBe(asked.length);
  expect(endOfAsked(asked, `It poured all day. ${ending} She sneezed.`)).toBe(`It poured all day. ${ending}`.length);
  expect(endOfAsked("", "She sneezed.")).toBe(0);
});

it("follows the writer into a new, empty paragraph", () => {
  expect(endOfAsked(`${asked}\n\n`, `${asked}\n\n`)).toBe(asked.length + 2);
});

it("has no place once the ending is rewritten", () => {
  expect(endOfAsked(asked, asked.replace("clean", "gone"))).toBeNull();
});

it("gives a bridge the text on either side of its gap, as it now stands", () => {
  expect(around(anchorAfter(`${ending}\n\n`), `${asked}\n\nShe left.`)).toEqual({
    before: `${asked}\n\n`,
    after: "She left.",
  });
});
