import path from "node:path";
import { isDeepStrictEqual } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { factsOf, lemmaOf, spelledOut } from "../../../../src/main/engine/reader";
import { called } from "../../../../src/main/engine/reader/entities/naming";
import { Roster } from "../../../../src/main/engine/reader/entities/roster";
import { Parser } from "../../../../src/main/engine/reader/parsing/parser";
import { decodeTree } from "../../../../src/main/engine/reader/parsing/tree";
import { SHIPPED } from "../../../models";
import { loadReader } from "../engine";

const reader = await loadReader();

function beliefsOf(world) {
  const facts = world.sentences().flatMap(({ events }) => events.flatMap(factsOf));
  return facts.map(({ subject, relation, object, status }) =>
    [subject?.name, relation, object?.name, status !== "true" && `(${status})`].filter(Boolean).join(" "),
  );
}
const beliefs = async (text) => beliefsOf(await reader.read(text));

describe("facts", () => {
  it.each([
    ["Ana gave Tom a key.", ["Ana give key", "Ana give Tom"]],
    ["The gate was opened by a guard.", ["guard open gate"]],
    [
      "Ana and Tom painted the shed and the fence.",
      ["Ana paint shed", "Ana paint fence", "Tom paint shed", "Tom paint fence"],
    ],
    ["Clutching the map, Ana entered the cave.", ["Ana clutch map", "Ana enter cave"]],
    ["Ana thanked the porter who had carried her trunk.", ["Ana thank porter", "porter carry trunk"]],
    ["Ana picked up the coin.", ["Ana pick up coin"]],
    ["Ana was a pilot.", ["Ana be pilot"]],
  ])("reads %s", async (text, facts) => {
    expect(await beliefs(text)).toEqual(facts);
  });

  it.each([
    ["Ana never opened the box.", "negated"],
    ["Ana forgot to open the box.", "negated"],
    ["Ana left without opening the box.", "negated"],
    ["Ana hoped to open the box.", "unreal"],
    ["Ana will open the box.", "unreal"],
    ["Did Ana open the box?", "unreal"],
    ["If Ana opens the box, we are lost.", "unreal"],
    ["Tom believed that Ana had opened the box.", "unreal"],
    ["Ana managed to open the box.", "true"],
    ["Tom knew that Ana had opened the box.", "true"],
  ])("takes the opening in “%s” as %s", async (text, status) => {
    expect(await beliefs(text)).toContain(`Ana open box${status === "true" ? "" : ` (${status})`}`);
  });
});

describe("who is meant", () => {
  it("resolves he, she and it", async () => {
    const world = await reader.read("Mary bought a kite for her son. He dropped it. She scolded him.");
    expect(beliefsOf(world).slice(-2)).toEqual(["son drop kite", "Mary scold son"]);
    expect(spelledOut(world.last)).toBe("Mary scolded the son.");
  });

  it("takes “they” for both of a pair", async () => {
    expect((await beliefs("Ana and Tom found a boat. They sold it.")).slice(-2)).toEqual([
      "Ana sell boat",
      "Tom sell boat",
    ]);
  });

  it("takes “I” in a quotation for its speaker, whose claim it is", async () => {
    const world = await reader.read("“I broke the vase,” Tom said.");
    expect(beliefsOf(world)).toContain("Tom break vase");
    expect(world.last.events.map(({ claimedBy }) => claimedBy)).toEqual(["Tom", null]);
  });

  it("joins a first name to a full one, and keeps a husband and wife apart", async () => {
    const world = await reader.read("Clara Holt met Mr. Webb. Clara greeted Mrs. Webb.");
    expect([...world.entities().values()].map(({ name }) => name)).toEqual(["Clara Holt", "Mr. Webb", "Mrs. Webb"]);
  });
});

describe("a World", () => {
  it("is not changed by reading on from it", async () => {
    const world = await reader.read("Mary had a lamp.");
    const [lit, sold] = [await reader.readOn(world, "She lit it."), await reader.readOn(world, "She sold it.")];
    expect([world, lit, sold].map((one) => beliefsOf(one).at(-1))).toEqual([
      "Mary have lamp",
      "Mary light lamp",
      "Mary sell lamp",
    ]);
  });

  it("is the same whatever the quotes, emphasis marks and line ends", async () => {
    expect(await beliefs("Tom didn’t *sell*\r\nthe horse.")).toEqual(await beliefs("Tom didn't sell the horse."));
  });

  it("can be read from any text, with every mention inside its sentence", async () => {
    const piece = fc.oneof(
      fc.constantFrom("Ana", "she", "saw", "and", "to", '"', "’s", ".", "\n\n", "constructor"),
      fc.string({ unit: "grapheme", maxLength: 4 }),
    );
    const property = fc.asyncProperty(fc.array(piece, { maxLength: 30 }), async (pieces) => {
      for (const { text, mentions } of (await reader.read(pieces.join(" "))).sentences()) {
        for (const { start, end } of mentions) expect(0 <= start && start < end && end <= text.length).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it("has the same words for a sentence, to the last bit, whatever is read with it", async () => {
    const word = fc.constantFrom(..."Ana she saw the Zyzzogeton old key , and 1987 NEVER gave him running".split(" "));
    const sentence = fc.array(word, { maxLength: 20 }).map((words) => `${words.join(" ")}.`);
    const alone = await Parser.load(path.join(SHIPPED, "reader"));
    const property = fc.asyncProperty(fc.array(sentence, { minLength: 2, maxLength: 30, size: "max" }), async (all) => {
      reader.parser.expect(all);
      for (const text of all) {
        expect(isDeepStrictEqual(await reader.parser.parse(text), await alone.parse(text))).toBe(true);
        expect(isDeepStrictEqual(await reader.statesOf(text), await alone.states(text))).toBe(true);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 8, endOnFailure: true });
  });

  it("takes in a sentence far longer than the network does", async () => {
    expect(await beliefs(`${"Ana rang the bell, ".repeat(150)}and Tom opened the door.`)).toContain("Tom open door");
  });
});

it("decodes any scores into one tree", () => {
  const scores = fc
    .integer({ min: 1, max: 9 })
    .chain((size) => fc.float32Array({ minLength: size ** 2, maxLength: size ** 2, noNaN: true, min: -9, max: 0 }));
  const property = fc.property(scores, (cells) => {
    const heads = decodeTree(cells, Math.sqrt(cells.length));
    const roots = heads.map((_, word) => heads.reduce((above) => heads[above], word));
    expect(new Set(roots).size).toBe(1);
  });
  fc.assert(property, { seed: 1 });
});

it("gives up the weaker arc of a cycle for that word's next best", () => {
  const scores = [
    [-9, -1, -3],
    [-2, -9, -4],
    [-9, -9, 0],
  ];
  expect(decodeTree(Float32Array.from(scores.flat()), 3)).toEqual([1, 2, 2]);
});

it("finds in any roster, old or new, what a search of the whole list would", () => {
  const parts = ["ana", "bo", "cy", "di", "ed", "flo"];
  const entity = fc
    .tuple(fc.constantFrom(...parts), fc.constantFrom(...parts), fc.nat(20))
    .map(([first, last, id]) => ({ ...called(`${first} ${last}`), id: `#${id}` }));
  const property = fc.property(fc.array(entity, { maxLength: 60, size: "max" }), (entities) => {
    const versions = [{ roster: Roster.empty, list: [] }];
    for (const one of entities) {
      const { roster, list } = versions.at(-1);
      versions.push({ roster: roster.with(one), list: [...list.filter(({ id }) => id !== one.id), one] });
    }
    for (const { roster, list } of versions) {
      expect(roster.all()).toEqual(list);
      const suits = ({ words }) => words.includes("ana") || words.includes("bo");
      expect(roster.latest(["ana", "bo"], suits)).toBe(list.findLast(suits));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});

it("gives a verb back its silent e", () => {
  expect(["hoped", "hopped", "staring", "singing", "opened"].map((form) => lemmaOf(form, "VBD"))).toEqual([
    "hope",
    "hop",
    "stare",
    "sing",
    "open",
  ]);
});
