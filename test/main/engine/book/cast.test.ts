import { describe, expect, it } from "vitest";
import { testEngine } from "../engine";

const engine = testEngine();

const charactersIn = async (scenes, rest = {}) =>
  (await engine("story.bible", scenes, [], rest)).cast.filter(({ kind }) => kind === "character");
/** Each listed person, by their names. */
const peopleIn = async (...asked) =>
  (await charactersIn(...asked))
    .filter(({ passing }) => !passing)
    .map(({ name, aliases }) =>
      [name, ...aliases]
        .filter((one) => /^\p{Lu}/u.test(one) || one === name)
        .sort()
        .join(" = "),
    )
    .sort();
const narratorsOf = async (scenes, rest = {}) =>
  (await engine("story.bible", scenes, [], rest)).scenes.map(({ viewpoint }) => viewpoint.character);

describe("one person has one page", () => {
  it.each([
    ["Margaret Holt, whom everyone called Daisy, lit the fire. Daisy yawned.", "Daisy = Margaret Holt"],
    ["Katherine Moss, whom everyone called Kitty, opened the gate. Kitty fed the hens.", "Katherine Moss = Kitty"],
    ["Oskar Lind came in. The crew called him Jock. Jock sat down.", "Jock = Oskar Lind"],
    ["Evelyn opened the door. “Come in, Evie,” said the cook.", "Evelyn = Evie"],
    [
      "Monsieur Duval bowed. Duval smiled. Mr. Duval was late. Henri Duval left.",
      "Duval = Henri Duval = Monsieur Duval = Mr. Duval",
    ],
    ["Colonel Hay came in. The Colonel sat down.", "Colonel = Colonel Hay"],
    ["Captain Arthur Rowe sailed. Miss Ada Rowe waved. Miss Rowe went home.", "Miss Ada Rowe = Miss Rowe"],
  ])("in: %s", async (text, page) => expect(await peopleIn(text)).toContain(page));

  it("by a title alone, which is that of whoever is in the scene", async () => {
    const scenes = ["Dr. Hale came in. The Doctor sat down.", "Dr. Finch rode up. The Doctor smiled."];
    expect(await peopleIn(scenes)).toEqual(["Doctor = Dr. Finch", "Doctor = Dr. Hale"]);
  });
});

describe("two people have two", () => {
  it("if they are a father and a son", async () => {
    const text = `Tom Hale came home. ${"Mr. Hale nodded to Tom at the door. Tom laughed, and lit the lamp. ".repeat(4)}`;
    expect(await peopleIn(text)).toEqual(["Mr. Hale", "Tom = Tom Hale"]);
  });

  it.each(["Ana, who called Tom, waited.", "Ana called Tom.", "Nobody ever called Ana Tom. Tom slept."])(
    "if one only calls the other: %s",
    async (text) => expect((await peopleIn(text)).filter((page) => /^Ana = .*Tom$/.test(page))).toEqual([]),
  );
});

describe("a noun", () => {
  it("that says what someone is, is nobody else", async () => {
    const people = await charactersIn("Bento was a clockmaker. It rained. The clockmaker shut his shop.");
    expect(people.map(({ name }) => name)).toEqual(["Bento"]);
  });

  it("is listed only if it recurs as one person", async () => {
    const scenes = [
      "A stranger came to the inn. A servant bowed. A drover sang.",
      "The stranger paid Ana. A servant swept the yard.",
      "The stranger left. A servant shut the gate.",
    ];
    expect(await peopleIn(scenes)).toEqual(["Ana", "stranger"]);
  });
});

describe("the narrator", () => {
  const BOOK = [
    "I came down late. I found Piet in the hall.",
    "I met Piet at the gate. “Good morning, Hanna,” he said to me.",
    "I went to the mill with Piet. “Thank you, Joost,” I said.",
    "I was cold. “Sit down, Hanna,” Piet told me. I sat.",
    "I saw Piet in the yard. “Hurry up, Wim,” he shouted. I hid.",
  ];

  it("is found once for the book", async () => {
    expect(await narratorsOf(BOOK)).toEqual(BOOK.map(() => "Hanna"));
  });

  it("is found once for each strand", async () => {
    const strand = (own, other) =>
      `I waited for ${other}. ${other} was late. “Come here, ${own},” the cook said to me.`;
    const scenes = [strand("Hanna", "Piet"), strand("Piet", "Hanna")];
    expect(await narratorsOf([...scenes, ...scenes, "I saw Hanna leave. I wept."])).toEqual([
      "Hanna",
      "Piet",
      "Hanna",
      "Piet",
      "Piet",
    ]);
  });

  it("can be set for the whole book, and for one scene over that", async () => {
    const bible = [{ id: "j", name: "Jan", kind: "character", aliases: ["I"] }];
    const scenes = BOOK.with(2, { text: BOOK[2], viewpoint: { character: "Hanna" } });
    expect(await narratorsOf(scenes, { bible })).toEqual(["Jan", "Jan", "Hanna", "Jan", "Jan"]);
  });
});

describe("the narrator of a long book", () => {
  const walk = "I walked to the mill. ".repeat(160);

  it("is nobody whom one sentence happens to call or end with", async () => {
    const scenes = [`I was told of it by the good Dr. Amos Lane. ${walk}`, "“Look out, Wim!” I heard. I ran."];
    expect(await narratorsOf(scenes)).toEqual([null, null]);
  });

  it("keeps a scene in which a letter has their name", async () => {
    const called = "“Sit down, Hanna,” Piet said to me. I sat.\n\n".repeat(4);
    expect(await narratorsOf([called, `${walk} The note said that Hanna was late. Hanna must come.`])).toEqual([
      "Hanna",
      "Hanna",
    ]);
  });
});

describe("a relative who is named once", () => {
  it.each([
    ["Larry", "Joe", "Joe Hynes came in. Mr. Hynes sat down. Joe was cold. Nobody had seen Larry Hynes for years."],
    ["Mrs.", "Ethan", "Ethan Frome rose. He lit his pipe, and he rubbed his hands. He saw that Mrs. Frome had gone."],
  ])("is on a page apart: %s", async (name, other, text) => {
    const pages = (await peopleIn(text)).filter((page) => page.includes(name));
    expect(pages).toEqual([expect.not.stringContaining(other)]);
  });
});

it("keeps apart two of a family who have their own first names, and an officer and a Miss", async () => {
  const text = `Major John Ware died. Basil Ware wept. Basil left. Ware was buried. Mr. Ware came back.
    Captain Lowe sailed. Miss Lowe stayed.`;
  const pages = await peopleIn(text);
  expect(pages.filter((page) => /John.*Basil|Basil.*John|Captain.*Miss/.test(page))).toEqual([]);
  expect(pages).toContain("Miss Lowe");
});

it("does not give the narrator's name to whoever speaks after it is called", async () => {
  const talk = "“Come here, Hanna,” said Piet.\n\n“Yes, come,” said Berta. She waved to me. I went. I was cold.\n\n";
  expect(await narratorsOf(talk.repeat(5))).toEqual(["Hanna"]);
});

it("gives a rank and a surname to the one who has that rank, though his son is heard of more", async () => {
  const son = `${"Basil Ware paced the room. ".repeat(12)}Major Ware had been rich. Major Ware was feared.`;
  expect(await peopleIn(["Major John Ware died in May.", son])).toEqual(["Basil Ware", "Major John Ware = Major Ware"]);
});
