import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { chancesOf, MOVES } from "../../../../src/main/engine/reader/speech/chain";
import { distinct, sum } from "../../../../src/shared/lists";
import { loadReader } from "../engine";

const reader = await loadReader();

const speechesOf = (world) =>
  distinct(
    world.sentences().flatMap(({ speeches }) => speeches),
    ({ quotation }) => quotation,
  );
const namesOf = (world) => speechesOf(world).map(({ speaker }) => speaker?.name);
const read = (paragraphs: string[], pins = []) => reader.read(paragraphs.join("\n\n"), undefined, { pins });
const speakers = async (...paragraphs: string[]) => namesOf(await read(paragraphs));

/** A pin on the opening mark of a paragraph. */
function pin(paragraphs: string[], place: number, name: string) {
  const start = sum(paragraphs.slice(0, place).map(({ length }) => length + 2));
  return { start, end: start + 1, name };
}

const TALK = ["“Where is the boat?”", "“At the quay.”", "“Who left it there?”", "“I did.”"];

describe("who speaks", () => {
  it("follows the turns of a talk with no tags", async () => {
    const names = await speakers("“It is late,” said Ana.", "“I know,” said Tom.", ...TALK);
    expect(names).toEqual(["Ana", "Tom", "Ana", "Tom", "Ana", "Tom"]);
  });

  it("works back from tags that come later", async () => {
    const names = await speakers(
      "Ana and Tom stood on the pier.",
      ...TALK,
      "“Why?” asked Tom.",
      "“No reason,” said Ana.",
    );
    expect(names).toEqual(["Tom", "Ana", "Tom", "Ana", "Tom", "Ana"]);
  });

  it("gives the answer to whoever is called, among three", async () => {
    const world = await read([
      "“It is late,” said Ana.",
      "“I know,” said Tom.",
      "“We should go,” said Ana. “Have you the key, Marta?”",
      "“It is in my bag.”",
      "Marta opened the bag.",
    ]);
    expect(speechesOf(world).at(-1)).toMatchObject({ speaker: { name: "Marta" }, hearer: { name: "Ana" } });
  });

  it("gives a line to whoever acts in its paragraph", async () => {
    const names = await speakers(
      "Ana, Tom and Marta waited.",
      "“It is late,” said Ana.",
      "Marta shook her head. “Not yet.”",
    );
    expect(names).toEqual(["Ana", "Marta"]);
  });

  it("keeps one speaker through paragraphs that are left open", async () => {
    const names = await speakers(
      "“Tell me,” said Ana.",
      "“It began in May,” said Tom. “I was at sea.",
      "“Then the storm came.",
      "“We sank.”",
      "“How awful!”",
    );
    expect(names).toEqual(["Ana", "Tom", "Tom", "Tom", "Tom", "Ana"]);
  });

  it("keeps the teller of a long tale, though others talk more and the tale calls him by name", async () => {
    const before = Array(4).fill(["“It is late,” said Paul.", "“I know,” said Ana."]).flat();
    const tale = Array(40).fill("“‘Come here, Tom,’ said the captain.");
    const names = await speakers(...before, "“It began in May,” said Tom. “I was at sea.", ...tale, "“We sank.”");
    expect(new Set(names.slice(before.length))).toEqual(new Set(["Tom"]));
  });

  it("gives a stranger the lines that a tag gives him, though others talk more", async () => {
    const before = Array(4).fill(["“It is late,” said Paul.", "“I know,” said Ana."]).flat();
    expect((await speakers(...before, "A porter came up.", "“Any bags?” asked the porter.")).at(-1)).toBe("porter");
  });

  it("tells one “he said” from another by whose turn it is", async () => {
    const world = await read([
      "“It is late,” said Paul.",
      "“I know,” said Tom.",
      "“Then hurry,” he said.",
      "“I am hurrying.”",
      "“Good,” said Paul.",
    ]);
    expect(namesOf(world)).toEqual(["Paul", "Tom", "Paul", "Tom", "Paul"]);
    expect(world.sentences()[2].mentions.at(-1).entity.name).toBe("Paul");
  });

  it("takes a name that only talk uses for the narrator’s", async () => {
    const world = await read([
      "I found Holt at his desk.",
      "“Sit down, Avery,” said Holt.",
      "“I would rather stand.”",
      "“As you like.”",
    ]);
    expect(namesOf(world)).toEqual(["Holt", "I", "Holt"]);
    expect(speechesOf(world)[0]).toMatchObject({ hearer: { name: "I" }, addressee: { name: "Avery" } });
  });

  it("gives a borrowed phrase to nobody, and does not count it as a turn", async () => {
    const names = await speakers(
      "“It is late,” said Ana.",
      "“I know,” said Tom. His “quick errand” had taken an hour.",
      "“Then hurry.”",
    );
    expect(names).toEqual(["Ana", "Tom", undefined, "Ana"]);
  });

  it.each([
    ["straight marks", (text) => text.replace(/[“”]/g, '"')],
    ["single marks", (text) => text.replaceAll("“", "‘").replaceAll("”", "’")],
    ["spaces inside the marks", (text) => text.replace("“", '" ').replace("”", ' "')],
    ["a no-break space after a title", (text) => text.replace("Mrs. ", "Mrs.\u00a0")],
  ])("is the same with %s", async (_, typed) => {
    const names = await speakers(...["“It is late,” said Mrs. Webb.", "“I know,” said Tom.", ...TALK].map(typed));
    expect(names).toEqual(["Mrs. Webb", "Tom", "Mrs. Webb", "Tom", "Mrs. Webb", "Tom"]);
  });

  it("gives one more sentence the next turn", async () => {
    const world = await read(["“It is late,” said Ana.", "“I know,” said Tom.", "“Then hurry.”"]);
    expect(namesOf(await reader.readOn(world, "“I am hurrying.”", true)).at(-1)).toBe("Tom");
  });
});

describe("the writer’s word on a speaker", () => {
  const scene = ["Ana and Tom stood on the pier.", ...TALK];

  it.each([
    ["Ana", "Tom"],
    ["Tom", "Ana"],
  ])("steers the turns before and after it, when it is %s", async (name, other) => {
    expect(namesOf(await read(scene, [pin(scene, 2, name)]))).toEqual([other, name, other, name]);
  });

  it("overrules a tag, and says who “I” is", async () => {
    const text = ["Marta came in.", "“I broke it,” said Tom."];
    const { last } = await read(text, [pin(text, 1, "Marta")]);
    expect(last.speeches[0]).toMatchObject({ speaker: { name: "Marta" }, isPinned: true, isSure: true });
    expect(last.mentions.map(({ entity }) => entity.name)).toEqual(["Marta", "it", "Tom"]);
  });

  it.each(["I", "porter"])("can be “%s”, who has no name", async (name) => {
    const text = ["I met Tom and a porter on the pier.", "“Where is the boat?”"];
    const world = await read(text, [pin(text, 1, name)]);
    expect(world.sentences()[0].mentions.map(({ entity }) => entity.id)).toContain(world.last.speeches[0].speaker.id);
    expect(namesOf(world)).toEqual([name]);
  });
});

it("reads a talk after any edit as it would afresh", async () => {
  const lines = [
    ...TALK,
    "“Yes,” said Ana.",
    "“No, Ana,” he said.",
    "Tom frowned.",
    "Marta came in. “I am here.",
    "She left.",
  ];
  const talk = fc.array(fc.constantFrom(...lines), { minLength: 1, maxLength: 6, size: "max" });
  const outline = (world) =>
    world
      .sentences()
      .map(({ speeches, mentions }) => [speeches, mentions.map(({ entity, chance }) => [entity, chance])]);
  const property = fc.asyncProperty(talk, talk, talk, async (start, old, edited) => {
    const earlier = await read([...start, ...old]);
    const text = [...start, ...edited].join("\n\n");
    expect(outline(await reader.read(text, undefined, { earlier }))).toEqual(outline(await reader.read(text)));
  });
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

it("gives each speaker the chance that counting every way through the talk does", () => {
  const odds = fc.float32Array({
    minLength: 2 * MOVES.length,
    maxLength: 2 * MOVES.length,
    min: 0.125,
    max: 8,
    noNaN: true,
  });
  const turn = fc.record({
    people: fc.shuffledSubarray(["Ana", "Tom", "Marta"], { minLength: 1 }).map((names) => ["nobody", ...names]),
    odds: fc.array(odds, { minLength: 4, maxLength: 4 }),
    given: fc.constantFrom(undefined, undefined, 1),
  });
  const property = fc.property(fc.array(turn, { minLength: 1, maxLength: 3 }), (turns) => {
    let ways = [{ speakers: [], last: {}, odds: 1 }];
    for (const { people, odds, given } of turns) {
      const pairs = people.flatMap((_, s) =>
        people.flatMap((_, h) => ((s !== h || s === 0) && s === (given ?? s) ? [[s, h]] : [])),
      );
      ways = ways.flatMap((way) =>
        pairs.map(([s, h]) => {
          const suits = (source, place) => source === "anyone" || way.last[source] === people[place];
          const moves = MOVES.map(([ours, theirs], move) =>
            suits(ours, s) && suits(theirs, h) ? odds[s][move] * odds[h][MOVES.length + move] : 0,
          );
          return {
            speakers: [...way.speakers, s],
            last: { speaker: people[s], hearer: people[h] },
            odds: way.odds * sum(moves),
          };
        }),
      );
    }
    const links = turns.map((one, place) => ({
      ...one,
      earlier: one.people.map((name) => turns[place - 1]?.people.indexOf(name) ?? -1),
    }));
    const total = sum(ways.map(({ odds }) => odds));
    for (const [place, rows] of chancesOf(links).entries())
      for (const [speaker, row] of rows.entries())
        expect(sum(row)).toBeCloseTo(
          sum(ways.map(({ speakers, odds }) => (speakers[place] === speaker ? odds : 0))) / total,
          9,
        );
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
});
