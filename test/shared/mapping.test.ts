import fc from "fast-check";
import { expect, it } from "vitest";
import { applyEdits, Collision, editsBetween, fromFlat, mapOffset, merge, toFlat } from "../../src/shared/mapping";
import { plainText, type Prose } from "../../src/shared/prose";
import { tidy } from "../../src/shared/runs";

const scene = (text: string) => ({
  prose: text.split("\n\n").map((line) => ({ kind: "paragraph" as const, runs: [{ text: line }] })),
});
const merged = (base: string, mine: string, theirs: string) =>
  plainText(merge(scene(base), scene(mine), scene(theirs)).prose);

const runs = fc.array(
  fc.record({
    text: fc.constantFrom("Ann", " ", "ran", ". ", "\n", "’s", "🐐"),
    italic: fc.constantFrom(true as const, undefined),
    comments: fc.constantFrom(undefined, ["a"], ["a", "b"]),
  }),
);
const proses: fc.Arbitrary<Prose> = fc.array(
  fc
    .record({ kind: fc.constantFrom("paragraph" as const, "quote" as const, "break" as const), runs })
    .map(({ kind, runs }) => ({ kind, runs: kind === "break" ? [] : tidy(runs) })),
);

it("turns any prose into any other by the edits between them", () => {
  const property = fc.property(proses, proses, (before, after) => {
    const edits = editsBetween(toFlat(before), toFlat(after));
    expect(fromFlat(applyEdits(toFlat(before), edits))).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it("carries a change through what was typed before, between and after", () => {
  expect(merged("Ann ran.\n\nAnn fell.", "So.\n\nAnn ran far.\n\nAnn fell. Ouch.", "Mara ran.\n\nMara fell.")).toBe(
    "So.\n\nMara ran far.\n\nMara fell. Ouch.",
  );
});

it("does not take a new sentence for an old one that begins alike", () => {
  expect(merged("Ann was the cook.", "Ann was sad. Ann was the cook.", "Mara was the cook.")).toBe(
    "Ann was sad. Mara was the cook.",
  );
});

it("keeps emphasis that was put on a changed word since", () => {
  const mine = { prose: [{ kind: "paragraph", runs: [{ text: "Ann", italic: true }, { text: " ran." }] }] as Prose };
  expect(merge<{ prose: Prose }>(scene("Ann ran."), mine, scene("Mara ran.")).prose[0]?.runs).toEqual([
    { text: "Mara", italic: true },
    { text: " ran." },
  ]);
});

it("refuses where both have changed one word, unless alike", () => {
  expect(() => merged("Ann ran.", "Annabel ran.", "Mara ran.")).toThrow(Collision);
  expect(merged("Ann ran to Ann.", "Mara ran to Ann.", "Mara ran to Mara.")).toBe("Mara ran to Mara.");
});

it("merges lists by id, and the texts in them by word", () => {
  const goals = (...texts: string[]) => texts.map((text) => ({ id: text[0], text: text.slice(2) }));
  expect(merge(goals("a Ann wins", "b Go"), goals("a Ann wins out", "b Go", "c New"), goals("a Mara wins"))).toEqual(
    goals("a Mara wins out", "c New"),
  );
});

it("keeps a place by its words", () => {
  expect([4, 1, 0].map((offset) => mapOffset("Ann ran.", "Marabel ran.", offset))).toEqual([8, 7, 0]);
});
