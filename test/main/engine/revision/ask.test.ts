import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { passagesIn } from "../../../../src/main/engine/book";
import { splitSentences } from "../../../../src/shared/sentences";
import { chatServer } from "../../../chat-server";
import { canFetchModels } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { testEngine } from "../engine";

const RAIN = "The rain went on over the roofs and the gutters. ".repeat(7).trim();
const asking =
  (engine, book) =>
  (question, scenes = book) =>
    engine("story.ask", scenes, [], { question });
const nearest = ({ passages }) => passages.map((passage) => passage.nearest.text);

it("cuts any text into short passages that leave out none of it", () => {
  const piece = fc.constantFrom("Ana ran. ", "\n\n", "“No,” he said. ", "on and ".repeat(40), "x".repeat(700));
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const text = pieces.join("");
      const passages = passagesIn(text, splitSentences(text)).map(({ start, end }) => text.slice(start, end));
      expect(passages.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      expect(passages.filter(({ length }) => length > 600)).toEqual([]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

describe("with no download", () => {
  const BOOK = [
    `Odile came home. ${RAIN}\n\n${RAIN}\n\nShe buried the locket.`,
    "Tom buried the dog. He bought a spade.",
  ];

  it("finds words in any form and people by their pronouns, within this book alone", async () => {
    const ask = asking(testEngine(scratchFolder()), BOOK);
    for (const question of ["What did Odile bury?", "what did odile bury", "WHAT DID ODILE BURY?"])
      expect(nearest(await ask(question))[0]).toContain("She buried the locket.");
    expect(nearest(await ask("Who will buy one?"))).toEqual([BOOK[1]]);
    expect(nearest(await ask("locket", [BOOK[1]]))).toEqual([]);
    expect(nearest(await ask('"dog" NOT (text:*'))).toEqual([BOOK[1]]);
    expect(nearest(await ask("?!"))).toEqual([]);
  });

  it("gives a writer only what is about someone in the question", async () => {
    const told = `“You should see our Dickon. ${RAIN} His crow is called Soot,” said Martha.`;
    const ask = asking(testEngine(scratchFolder()), [told, "Tom came in. Dickon left.", "The crow was called Bishop."]);
    const { passages, excerpts } = await ask("What is the crow called by Dickon?");
    expect(nearest({ passages })).toContain("The crow was called Bishop.");
    const given = excerpts.map(({ named }) => named);
    expect(given.filter((text) => !text.includes("Dickon"))).toEqual([]);
    expect(given.join()).toContain("Soot");
  });

  it("puts a name in place of the first pronoun for someone in the question", async () => {
    const told = `Tom waited in the hall. ${RAIN}\n\n${RAIN}\n\nHe took off his coat.`;
    const { excerpts } = await asking(testEngine(scratchFolder()), [told])("Which coat did Tom take off?");
    expect(excerpts.map(({ named }) => named).join()).toContain("Tom took off his coat.");
  });

  it("gives passages that are the book's own words, fit their limit and do not overlap", async () => {
    const text = `${RAIN}\n\n`.repeat(15).trim();
    const { passages } = await asking(testEngine(scratchFolder()), [text])("rain");
    expect(passages.length).toBeGreaterThan(3);
    passages.sort((a, b) => a.start - b.start);
    for (const [place, { start, end, text: shown, nearest }] of passages.entries()) {
      expect([shown, end - start <= 1500]).toEqual([text.slice(start, end), true]);
      expect(start).toBeGreaterThanOrEqual(passages[place - 1]?.end ?? 0);
      expect(shown).toContain(nearest.text);
    }
  });
});

describe("a first or last occasion", () => {
  const ask = asking(testEngine(), [
    "Ana walked to the quay. She thought of Tom. She hoped to meet Tom one day.",
    "Tom opened the shop. He polished the lantern.",
    "Ana entered the shop. Tom gave Ana a key.",
    "Tom crossed the square. “Wait,” said Ana.",
    "Ana burned the lantern. Tom had left the town a year before.",
  ]);

  it.each([
    ["When do Ana and Tom first meet?", "Ana and Tom are first together", "2"],
    ["When did Tom and Ana last meet?", "Tom and Ana are last together", "3"],
    ["In which chapter does Tom first appear?", "Tom first appears", "1"],
    ["When is Tom introduced?", "Tom first appears", "1"],
    ["When is Tom first mentioned?", "Tom is first mentioned", "0"],
    ["When is Tom last seen?", "Tom last appears", "3"],
    ["When is the lantern last mentioned?", "The lantern is last mentioned", "4"],
  ])("is looked up: %s", async (question, text, sceneId) => {
    expect((await ask(question)).exact).toMatchObject({ text, evidence: { sceneId } });
  });

  it("quotes both of those who meet", async () => {
    expect((await ask("When did Tom and Ana last meet?")).exact.evidence.text).toBe(
      "Tom crossed the square. “Wait,” said Ana.",
    );
  });

  it("only leads the passages of a question that asks something else of it", async () => {
    const { exact, passages } = await ask("What does Tom hand over when he first meets Ana?");
    expect([exact, passages[0].sceneId]).toEqual([null, "2"]);
  });
});

describe("a question that names a part of the book", () => {
  const scenes = [
    ["Prologue", "Ana found a shell."],
    ["The quay", "Ana found a key. Tom watched Ana."],
    ["The quay", "Ana found a coin."],
    ["The shop", "Ana found a lamp. Tom paid Ana."],
    ["The cliff", "Ana found a nest. Tom followed Ana."],
  ].map(([chapter, text]) => ({ chapter, text }));
  const engine = testEngine();
  const ask = (question) => engine("story.ask", scenes, [], { question, first: "2" });

  it.each([
    ["What does Ana find in chapter 1?", "12"],
    ["In Chapter Two, what does Ana find?", "3"],
    ["What has Ana found by the end of chapter II?", "0123"],
    ["What has Ana found by the start of chapter 2?", "012"],
    ["What does Ana find before chapter 1?", "0"],
    ["What does Ana find after chapter 2?", "4"],
    ["What does Ana find in the second chapter?", "3"],
    ["What does Ana find in the last chapter?", "4"],
    ["What is the first chapter where Ana finds a thing?", "01234"],
    ["What does Ana find in this chapter?", "12"],
    ["What does Ana find in this scene?", "2"],
    ["What does Ana find in chapter 9?", ""],
    ["In which chapter does Ana find a thing?", "01234"],
  ])("keeps to it: %s", async (question, ids) => {
    const { passages } = await ask(question);
    expect(
      passages
        .map(({ sceneId }) => sceneId)
        .sort()
        .join(""),
    ).toBe(ids);
  });

  it("looks up a meeting within it", async () => {
    expect((await ask("When did Ana and Tom last meet before chapter 3?")).exact.evidence.sceneId).toBe("3");
  });

  it.each(["What happens in chapter 1?", "summarise this chapter", "What is chapter one about?"])(
    "gives its key sentences for “%s”",
    async (question) => {
      const { scope, passages } = await ask(question);
      expect(scope).toEqual({ ids: ["1", "2"], asksWhatHappens: true });
      expect(passages.map(({ sceneId }) => sceneId)).toEqual(["1", "2"]);
    },
  );
});

describe.skipIf(!canFetchModels)("with the models (needs the hub)", () => {
  const engine = testEngine();
  const ask = asking(engine, [
    `Tom came in from the yard. He drank a glass of brandy.\n\n${RAIN}`,
    "Odile was a carpenter. She had green eyes.",
    "Odile sat down by the fire. She drank a cup of tea.",
    "The kitchen was cold. A spaniel slept under the table.",
  ]);

  async function answerOf(question, reply) {
    const { address } = await chatServer(() => reply);
    const { excerpts } = await ask(question);
    return engine("story.answer", [], [], { question, excerpts, server: { address } });
  }

  it("finds a passage by its meaning, and by whom it is about", async () => {
    expect(nearest(await ask("What breed is the dog?"))[0]).toContain("spaniel");
    expect(nearest(await ask("What does Odile drink?"))[0]).toContain("tea");
    expect(nearest(await ask("What does Tom drink?"))[0]).toContain("brandy");
  });

  it("finds the line of a sheet, with its sentence", async () => {
    expect((await ask("What colour are Odile's eyes?")).lines).toMatchObject([
      { text: "Odile has green eyes.", evidence: { text: "She had green eyes." } },
    ]);
  });

  it("gives an answer that its excerpt bears out", async () => {
    const answer = await answerOf("What does Odile drink?", "Answer: **Odile drinks tea.** She likes it.");
    expect(answer).toMatchObject({ kind: "answered", text: "Odile drinks tea.", evidence: { sceneId: "2" } });
  });

  it.each([
    "Odile drinks brandy.",
    "Odile drinks tea from Ceylon.",
    "Not stated.",
    "The excerpts do not mention what Odile drinks.",
  ])("does not give “%s”", async (reply) => {
    expect((await answerOf("What does Odile drink?", reply)).kind).toBe("unsaid");
  });

  it("does not give an answer that is made of its excerpt’s words, but is not there", async () => {
    expect((await answerOf("Where does Tom live?", "Tom lives in the yard.")).kind).toBe("unsaid");
    expect((await answerOf("What colour is Odile’s hair?", "Odile’s hair is green.")).kind).toBe("unsaid");
  });

  it("checks the answer to a question that is longer than the judge reads", async () => {
    const question = `${"I have been over this chapter, and still cannot tell. ".repeat(14)}What does Odile drink?`;
    const { excerpts } = await ask("What does Odile drink?");
    const kinds = [];
    for (const reply of ["Odile drinks tea.", "Odile drinks milk."]) {
      const { address } = await chatServer(() => reply);
      kinds.push((await engine("story.answer", [], [], { question, excerpts, server: { address } })).kind);
    }
    expect(kinds).toEqual(["answered", "unsaid"]);
  });

  it("gives an answer though its excerpt lacks what the question takes for granted", async () => {
    const answer = await answerOf("What does Tom drink after the funeral?", "Tom drinks brandy after the funeral.");
    expect(answer).toMatchObject({ kind: "answered", evidence: { sceneId: "0" } });
  });

  it("gives no answer with a small writer, or with no judge to check one", async () => {
    const input = { question: "What does Odile drink?", excerpts: (await ask("What does Odile drink?")).excerpts };
    expect(await engine("story.answer", [], [], input)).toEqual({ kind: "no-writer" });
    const { address, heard } = await chatServer(() => "Odile drinks tea.");
    const answer = await testEngine(scratchFolder())("story.answer", [], [], { ...input, server: { address } });
    expect([answer, heard]).toEqual([{ kind: "no-judge" }, []]);
  });
});
