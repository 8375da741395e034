import { expect, it } from "vitest";
import { besideNumber, citationOf, headingOf, outlineOf } from "../../../src/renderer/project/outline";

it("does not number an imported chapter twice", () => {
  expect(besideNumber("16. The Humbug", 16)).toBe("The Humbug");
});

it("calls a chapter whose title is only its number a chapter, once", () => {
  const manuscript = ["1", "II", "Three", "Flood", "9"].map((title) => ({
    id: title,
    kind: "chapter",
    title,
    children: [],
  }));
  expect([...outlineOf({ manuscript, notes: [], bin: [] } as never).values()].map(headingOf)).toEqual([
    "Chapter 1",
    "Chapter II",
    "Chapter Three",
    "Chapter 4 · Flood",
    "Chapter 5 · 9",
  ]);
});

it("keeps a number that is out of place, or part of the title", () => {
  expect(besideNumber("16. The Humbug", 15)).toBe("16. The Humbug");
  expect(besideNumber("3 Blind Mice", 3)).toBe("3 Blind Mice");
});

it("does not count a prologue as a chapter", () => {
  const scene = (id: string) => ({ id, kind: "scene", title: id, children: [] });
  const chapter = (title: string, id: string) => ({ id: title, kind: "chapter", title, children: [scene(id)] });
  const manuscript = [chapter("Prologue: Before", "Wreck"), chapter("Flood", "Oilskin")];
  const outline = outlineOf({ manuscript, notes: [], bin: [] } as never);
  expect(["Wreck", "Oilskin"].map((id) => citationOf(outline.get(id)))).toEqual(["Prologue · Wreck", "1 · Oilskin"]);
});
