import { expect, it } from "vitest";
import { type Direction, drop, spotForNew, step } from "../../../src/renderer/binder/moves";
import { outlineOf } from "../../../src/renderer/project";
import { type Item, ItemDetails, type ItemKind } from "../../../src/shared/project";

const item = (kind: ItemKind, id: string, ...children: Item[]): Item => ({
  ...ItemDetails.parse({}),
  id,
  kind,
  children,
  words: 0,
  generatedWords: 0,
  damage: null,
});
const project = {
  manuscript: [
    item("chapter", "one", item("scene", "a"), item("scene", "b")),
    item("chapter", "two", item("scene", "c")),
    item("scene", "loose"),
  ],
  notes: [item("note", "idea")],
  bin: [],
};
const tree = { project, outline: outlineOf(project) };
const entry = (id: string) => tree.outline.get(id)!;

it.each<[string, Direction, object | null]>([
  ["b", "up", { parent: "one", before: "a" }],
  ["a", "down", { parent: "one", before: null }],
  ["b", "down", { parent: "two", before: "c" }],
  ["c", "up", { parent: "one", before: null }],
  ["a", "out", { parent: "manuscript", before: "two" }],
  ["loose", "in", { parent: "two", before: null }],
  ["a", "up", null],
  ["two", "in", null],
])("moves %s %s", (id, direction, spot) => expect(step(tree, entry(id), direction)).toEqual(spot));

it("drops a scene beside a scene or inside a chapter, and nothing where it cannot be held", () => {
  expect(drop(tree, entry("c").item, "a", 0.9)).toEqual({ parent: "one", before: "b", side: "after" });
  expect(drop(tree, entry("c").item, "one", 0.5)).toEqual({ parent: "one", before: null, side: "inside" });
  expect(drop(tree, entry("two").item, "a", 0.5)).toBeNull();
  expect(drop(tree, entry("a").item, "notes", 0.5)).toBeNull();
});

it("puts a new item next to the one at hand", () => {
  expect(spotForNew(tree, "scene", entry("a"))).toEqual({ parent: "one", before: "b" });
  expect(spotForNew(tree, "chapter", entry("a"))).toEqual({ parent: "manuscript", before: "two" });
  expect(spotForNew(tree, "note", entry("a"))).toEqual({ parent: "notes", before: null });
  expect(spotForNew(tree, "scene", entry("idea"))).toEqual({ parent: "two", before: null });
});
