import { expect, it } from "vitest";
import { outlineOf } from "../../../src/renderer/project/outline";
import { secretAskedAbout } from "../../../src/renderer/threads/knowing";
import { plotOf, type Starts } from "../../../src/renderer/threads/plot";
import { silencesOf } from "../../../src/renderer/threads/quiet";
import { type Item, ItemDetails, type NewItem } from "../../../src/shared/project";
import { StoryThread } from "../../../src/shared/threads";

const WELL = StoryThread.parse({ id: "well", name: "The well" });
const words = (start: number) => ({ start, text: "Words.", before: "", after: "" });
const CLUE = { id: "key", kind: "clue" as const, threadId: "well", words: words(10) };
const PAYOFF = { id: "paid", kind: "payoff" as const, clueId: "key", words: words(20) };

function scene(id: string, details: Partial<NewItem> = {}, length = 1000): Item {
  const counts = { words: length, generatedWords: 0 };
  return { id, kind: "scene", ...ItemDetails.parse(details), ...counts, damage: null, children: [] };
}
const plot = (manuscript: Item[], bin: Item[] = [], starts: Starts = new Map(), thread = WELL) =>
  plotOf(outlineOf({ manuscript, notes: [], bin }), [thread], starts);
const states = (...given: Parameters<typeof plot>) => plot(...given).clues.map(({ state }) => state);

const planted = scene("hall", { marks: [CLUE] });
const paid = scene("well", { marks: [PAYOFF] });

it("calls a clue loose unless a reader would come upon its payoff", () => {
  expect(states([planted, paid])).toEqual(["paid"]);
  expect(states([planted])).toEqual(["loose"]);
  expect(states([planted], [paid])).toEqual(["loose"]);
  expect(states([planted, { ...paid, leftOut: true }])).toEqual(["loose"]);
  expect(states([planted, paid], [], new Map([["paid", null]]))).toEqual(["loose"]);
  expect(states([scene("hall", { marks: [{ ...CLUE, isLeftOpen: true }] })])).toEqual(["open"]);
});

it("says when a payoff comes first, or has lost its clue", () => {
  expect(states([paid, planted])).toEqual(["early"]);
  expect(states([scene("hall", { marks: [CLUE, PAYOFF] })], [], new Map([["key", 30]]))).toEqual(["early"]);
  expect(states([paid], [planted])).toEqual(["unplanted"]);
  expect(states([], [planted, paid])).toEqual([]);
});

it("puts a scene in a thread by its tag, its clue or its payoff, and counts a doubled mark once", () => {
  const { threads, clues } = plot(
    [planted, scene("inn"), scene("road", { threads: ["well"] }), paid],
    [{ ...planted, id: "copy" }],
  );
  expect([...threads[0]!.scenes].sort()).toEqual(["hall", "road", "well"]);
  expect(clues).toHaveLength(1);
});

/** A book in which the thread is in each "x". Each silence is given as the places of its scenes. */
function silences(book: string, { length = 1000, isFinished = false } = {}): string[] {
  const items = [...book].map((letter, at) => scene(String(at), { threads: letter === "x" ? ["well"] : [] }, length));
  const { threads, scenes } = plot(items, [], new Map(), { ...WELL, isFinished });
  return silencesOf(threads[0]!, scenes).map((silence) => silence.scenes.map(({ item }) => item.id).join(" "));
}

it("finds where a thread is quiet for long, but not before it begins or after it is meant to end", () => {
  expect(silences("....x..x...x....")).toEqual(["8 9 10", "12 13 14 15"]);
  expect(silences("....x..x...x....", { isFinished: true })).toEqual(["8 9 10"]);
  expect(silences("........")).toEqual([]);
});

it("takes a few scenes for no silence in a long book, unless they are very long", () => {
  expect(silences(`x...${"x".repeat(30)}`)).toEqual([]);
  expect(silences(`x..${"x".repeat(30)}`, { length: 10_000 })).toEqual(["1 2"]);
});

it.each([
  ["Who knows about the poisoned well by chapter 3?", "The poisoned well"],
  ["who found out Tom’s father is alive", "Tom’s father is alive"],
  ["Who knows the secret?", undefined],
  ["Who knows the way to the well?", undefined],
  ["Where is the poisoned well?", undefined],
])("takes “%s” to be about the secret %s", (question, name) => {
  const secrets = ["The poisoned well", "Tom’s father is alive"].map((name) =>
    StoryThread.parse({ id: name, name, kind: "secret" }),
  );
  const { threads } = plotOf(new Map(), secrets, new Map());
  expect(secretAskedAbout(question, threads)?.name).toBe(name);
});
