import { describe, expect, it } from "vitest";
import { testEngine } from "../engine";

const engine = testEngine();
const check = (scenes, rest = {}) => engine("story.check", scenes, [], rest);
const sure = async (...asked) => (await check(...asked)).findings.filter(({ isSure }) => isSure);
const found = async (...asked) => (await sure(...asked)).map(({ kind, message }) => `${kind}: ${message}`);

const BETWEEN = "The rain went on. ".repeat(45);
const farApart = (earlier, later) => [
  `Jane sighed. She was tired. Bo sighed. He was tired. ${earlier}`,
  BETWEEN,
  later,
];

describe("a contradiction, scenes apart", () => {
  it.each([
    ["attribute", "Jane had grey eyes.", "Jane lifted her brown eyes to the window."],
    ["attribute", "Jane was thirty-one years old.", "Jane, who was nineteen, said nothing."],
    ["attribute", "Bo was left-handed.", "Bo, being right-handed, took the pen."],
    ["death", "That night Bo died of a fever.", "Bo came in and sat down by the door."],
    ["possession", "Jane threw her ivory comb into the river.", "Jane drew the ivory comb through her hair."],
    ["whereabouts", "On the night of the storm, Jane was in Dublin.", "Jane spent the night of the storm in Lisbon."],
    ["kinship", "Bo was an only child.", "Bo’s sister wrote to him that week."],
    ["ability", "Jane had never learned to ride.", "Jane rode the grey mare up the hill."],
    ["time", "That winter Jane had turned fifty.", "Jane was only thirty."],
    ["death", "The duke had Bo hanged in the yard.", "Bo rose from his chair and bowed."],
    ["death", "Bo did not survive the voyage.", "Bo came in and sat down by the door."],
    ["possession", "A thief stole Jane’s leather purse.", "Jane opened her leather purse."],
    ["kinship", "Jane was married to Bo.", "Jane’s nephew Bo opened the gate."],
    ["spelling", "A neighbour, Mr. Hallworth, paid his respects.", "Mr. Halworth called again, and stayed an hour."],
    ["death", "Their uncle Silas died that winter.", "Silas opened the door of the shed."],
    ["death", "All the town talked of the murder of Bo.", "Bo came in and sat down by the door."],
    ["spelling", "Mrs. Hallworth, the cook, was out.", "Mrs. Hallwarde, the cook, cleared away the plates."],
    ["spelling", "The maid, Philippa, brought in the lamp.", "Phillipa cleared away the plates."],
  ])("of %s quotes “%s” and “%s”", async (kind, earlier, later) => {
    expect(await sure(farApart(earlier, later))).toMatchObject([
      { kind, earlier: { text: earlier, sceneId: "0" }, later: { text: later, sceneId: "2", start: 0 } },
    ]);
  });

  it.each([
    ["Bo was completely bald.", "Bo ran his fingers through his thick black curls."],
    ["Bo had never touched a drop of whisky.", "Bo ordered his usual double whisky."],
  ])("is found where the reader has no fact for it: “%s” and “%s”", async (earlier, later) => {
    expect(await sure(farApart(earlier, later))).toMatchObject([
      { earlier: { text: earlier }, later: { text: later } },
    ]);
  });

  it("is found where someone was described before they were named", async () => {
    const earlier = "In the doorway stood a little man with a bald, shining head.";
    const scenes = farApart(
      `${earlier} The hall was cold. “Come in,” said Mr. Pym.`,
      "Mr. Pym combed his thick curls.",
    );
    expect((await check(scenes)).findings).toMatchObject([{ earlier: { text: earlier } }]);
  });

  it("is only worth a look if a character says it", async () => {
    const { findings } = await check("Ana was nineteen. “I am thirty,” Ana told the barman.");
    expect(findings).toMatchObject([{ isSure: false }]);
  });

  it("is not excused by a word that happens to stand near", async () => {
    expect(await found(farApart("Jane had grey eyes.", "Jane turned her brown eyes on him."))).toHaveLength(1);
  });

  it("is worth a look in a flashback, since it may have changed since", async () => {
    const scenes = ["Jane had grey eyes.", { text: "Jane lifted her brown eyes.", mode: "flashback" }];
    expect((await check(scenes)).findings).toMatchObject([{ kind: "attribute", isSure: false }]);
  });

  it("is not excused by a neighbouring sentence about something else", async () => {
    const scenes = farApart("Jane had grey eyes.", "The weather turned. Jane lifted her brown eyes.");
    expect(await found(scenes)).toEqual(["attribute: Jane has grey eyes, but later has brown eyes."]);
  });
});

describe("a contradiction, close by", () => {
  it.each([
    ["attribute", "We had a white Volvo that year. It rained. We parked our old red Volvo by the pier."],
    ["attribute", "Bo came in. Ana saw his eyes at once, which were a cold green. Bo shut his brown eyes."],
    ["possession", "Bo dropped his pipe into the river. He found a bench. It rained. Bo filled his pipe."],
  ])("of %s: %s", async (kind, text) => expect((await check(text)).findings).toMatchObject([{ kind }]));
});

describe("a slip", () => {
  const scene = (slip) =>
    `Ana came home late. She hung up her coat. The kitchen was dark. ${slip} The kettle boiled. She went to bed. The house was quiet.`;

  it.each([
    ["tense", "Ana walks to the window."],
    ["person", "I walked to the window."],
  ])("of %s is found", async (kind, text) => {
    expect((await check(scene(text))).findings).toMatchObject([{ kind, later: { text } }]);
  });

  it("is not an onlooker", async () => expect(await found(scene("I met her on the stairs."))).toEqual([]));

  it("is not speech", async () => expect(await found(scene("“I walk too much,” she said."))).toEqual([]));
});

describe("a change is no contradiction", () => {
  it.each([
    ["dye", "Ana had black hair. On Friday she dyed it. Ana brushed her red hair."],
    [
      "a recovery",
      "Ana lost her knife. Tom found the knife and gave it back. It rained. Ana cut the rope with her knife.",
    ],
    ["a find", ["Ana lost her key on the beach.", "At last Ana found the key.", "Ana turned the key."]],
    ["a lie", "Ana was nineteen. “I am thirty,” Ana told the barman."],
    ["a figure of speech", "Tom nearly died of laughter.\n\nTom opened the door."],
    ["a dream", "Tom died in May.\n\nThat night Ana dreamed of the farm. Tom opened the gate for her."],
    ["a lesson", "Ana could not swim. She took lessons all summer. Ana swam to the raft."],
    ["a name called out", "Tom died in May.\n\nAna went to the door. “Tom?” she whispered."],
    ["a father", "Mr. Hale bowed. Ana had known the late Mr. Hale.\n\nMr. Hale poured the wine."],
    ["another meal", "Ana ate her breakfast. She walked all day. She slept. Ana ate her breakfast."],
    ["the teller’s day", "Ana had brown eyes. She went to town. It rained. Her eyes are blue."],
    ["a newcomer", "Daniel yawned.\n\nA new man started that day, a Pole called Danek. Danek hung up his jacket."],
  ])("%s", async (_, text) => expect(await found(text)).toEqual([]));
});

describe("a line of a sheet", () => {
  it("opens the sentences that bear on it, and no others", async () => {
    const scenes = ["Ana had green eyes. Ana lit the stove.", "Bo had brown eyes.", "Ana closed her green eyes."];
    const { id } = (await engine("story.bible", scenes)).cast.find(({ name }) => name === "Ana");
    const passages = await engine("story.bearing", scenes, [], { id, claim: "Ana has green eyes." });
    expect(passages.map(({ text }) => text)).toEqual(["Ana had green eyes.", "Ana closed her green eyes."]);
  });

  it("opens the sentences of each thing that it joins", async () => {
    const scenes = ["Ana was tall. Ana lit the stove.", "Ana was thin."];
    const { id } = (await engine("story.bible", scenes)).cast.find(({ name }) => name === "Ana");
    const passages = await engine("story.bearing", scenes, [], { id, claim: "Ana is tall. Ana is thin." });
    expect(passages.map(({ text }) => text)).toEqual(["Ana was tall.", "Ana was thin."]);
  });
});

describe("the writer's say", () => {
  const [death, act] = ["Tom died in May.", "Tom opened the gate."];

  it("marks a scene as a flashback or a dream, or moves it", async () => {
    expect(await found([death, act])).toEqual(["death: Tom is dead, but later opens the gate."]);
    for (const mode of ["flashback", "dream"]) expect(await found([death, { text: act, mode }])).toEqual([]);
    expect(await found([act, death])).toEqual([]);
  });

  it("sets a finding aside, through edits", async () => {
    const [{ key, about }] = (await check([death, act])).findings;
    const setAside = [{ about: about.name, key, reason: "deliberate", note: "" }];
    const { findings } = await check([`It was a wet spring. ${death}`, "Ana waited.", "Tom climbed the wall."], {
      setAside,
    });
    expect(findings).toMatchObject([{ setAside: setAside[0] }]);
  });

  it("is checked against the text, unless it is private", async () => {
    const entry = { id: "ana", name: "Ana", kind: "character", notes: "Green eyes." };
    const text = "Ana closed her brown eyes.";
    expect((await check(text, { bible: [entry] })).findings).toMatchObject([{ earlier: { entryId: "ana" } }]);
    expect(await found(text, { bible: [{ ...entry, private: true }] })).toEqual([]);
  });
});

it("finds the same whichever scene is checked first", async () => {
  const scenes = ["Tom died in May. Jane had grey eyes.", "Tom opened the gate.", "Jane lifted her brown eyes."];
  const inOrder = await found(scenes);
  expect(inOrder).toHaveLength(2);
  for (const first of ["0", "1", "2"]) expect(await found(scenes, { first })).toEqual(inOrder);
});

it("does not take one form of address for a slip of another", async () => {
  const calls = ["“Good morning, Miss,” said the porter.", "“Come here, Miss,” said the cook."];
  const { findings } = await check([calls.join("\n\n"), "“Don’t cry, Missy,” said the porter."]);
  expect(findings).toEqual([]);
});
