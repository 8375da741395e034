import { expect, it } from "vitest";
import { besideNumber } from "../../../src/renderer/project/outline";

it("does not number an imported chapter twice", () => {
  expect(besideNumber("16. The Humbug", 16)).toBe("The Humbug");
});

it("keeps a number that is out of place, or part of the title", () => {
  expect(besideNumber("16. The Humbug", 15)).toBe("16. The Humbug");
  expect(besideNumber("3 Blind Mice", 3)).toBe("3 Blind Mice");
});
