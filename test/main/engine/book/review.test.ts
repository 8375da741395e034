import { describe, expect, it } from "vitest";
import { apart, merged, split } from "../../../../src/renderer/corrections/edits";
import { castWith } from "../../../../src/renderer/reader/cast";
import { testEngine } from "../engine";

const engine = testEngine();

const castOf = async (text, bible = []) =>
  castWith((await engine("story.bible", text, [], { bible })).cast, bible).filter(({ kind }) => kind === "character");
const pagesOf = async (text, bible = []) =>
  (await castOf(text, bible))
    .filter(({ passing }) => !passing)
    .map(({ name, aliases }) => [name, ...aliases].sort().join(" = "))
    .sort();
const questionsOf = (text, bible = []) => engine("story.review", text, [], { bible });
const entriesOf = ({ entries }) => Object.values(entries);

const CALLED = ["“Come here, Emily,” said Tom.", "Mrs. Ash put down her pen."].join("\n\n");

describe("two names with no word in common", () => {
  it("are one person if she answers to both, again and again", async () => {
    const talk = ["Sit down", "Eat something", "Be careful", "Tell me"].map(
      (words) => `“${words}, Emily,” said Tom.\n\n“I will,” said Mrs. Ash. She smiled.`,
    );
    expect(await pagesOf(talk.join("\n\n"))).toEqual(["Emily = Mrs. Ash", "Tom"]);
  });

  it("are a question, with its evidence, if she answers once", async () => {
    const [question] = await questionsOf(CALLED);
    expect([...question.names, question.other].sort()).toEqual(["Emily", "Mrs. Ash"]);
    expect(question).toMatchObject({
      evidence: [{ text: CALLED }],
      reasons: expect.arrayContaining(["One answers when the other is called, once."]),
    });
  });

  it("are not asked about again, whichever the answer", async () => {
    const text = `${CALLED}\n\n“Where is Emily?” Tom asked Mrs. Ash.`;
    const entries = [
      { id: "e", name: "Emily", kind: "character" },
      { id: "a", name: "Mrs. Ash", kind: "character" },
    ];
    const cast = await castOf(
      text,
      entries.map((entry) => ({ ...entry, aliases: [], notes: "", facts: [], strikes: [], struck: [] })),
    );
    const [emily, ash] = ["Emily", "Mrs. Ash"].map((name) => cast.find((one) => one.name === name));
    for (const answer of [apart(cast, emily, ash), merged({ setAside: [] }, emily, ash)])
      expect(await questionsOf(CALLED, entriesOf(answer).filter(Boolean))).toEqual([]);
  });
});

describe("a split", () => {
  const text = "Henri Duval bowed. Duval smiled. Monsieur Duval was late. Henri left. Duval came back.";

  it.each(["Duval", "Henri", "Monsieur Duval"])("of %s moves no other name", async (name) => {
    const cast = await castOf(text);
    const others = ["Duval", "Henri", "Henri Duval", "Monsieur Duval"].filter((other) => other !== name);
    expect(await pagesOf(text, entriesOf(split(cast, cast[0], [name])))).toEqual([name, others.join(" = ")].sort());
  });
});

describe("“Who narrates?”", () => {
  const strand = (own, other) => `I waited for ${other}. ${other} was late. “Come here, ${own},” the cook said to me.`;

  it("is asked once for the book, until the writer has said", async () => {
    expect(await questionsOf(strand("Hanna", "Piet"))).toMatchObject([
      {
        kind: "narrator",
        sceneIds: null,
        evidence: [{ text: "I waited for Piet." }],
        choices: [{ name: "Hanna", isGuess: true, evidence: { text: expect.stringContaining("Come here, Hanna") } }],
      },
    ]);
    const bible = [{ id: "h", name: "Hanna", kind: "character", aliases: ["I"] }];
    expect(await questionsOf(strand("Hanna", "Piet"), bible)).toEqual([]);
  });

  it("is asked once for each strand", async () => {
    const scenes = [strand("Hanna", "Piet"), strand("Piet", "Hanna")];
    const questions = (await questionsOf([...scenes, ...scenes])).filter(({ kind }) => kind === "narrator");
    expect(questions.map(({ sceneIds, choices }) => `${choices[0].name} ${sceneIds}`).sort()).toEqual([
      "Hanna 0,2",
      "Piet 1,3",
    ]);
  });
});
