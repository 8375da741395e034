import { describe, expect, it } from "vitest";
import { spelledOut } from "../../../../src/shared/drafts";
import { countWords } from "../../../../src/shared/words";
import { chatServer } from "../../../chat-server";
import { canFetchModels } from "../../../models";
import { job, testEngine } from "../engine";

const engine = testEngine();
const OPENING = "Ada came home late. Tom was waiting by the door.";
const FINDS = "Ada finds the key.";
const OPENS = "Tom opens the window.";
const FOUND = "Ada found the key under the mat.";
const OPENED = "Tom opened the window with his elbow.";
const RAIN = "The rain came down harder.";

/** @param answer Every answer, or each in turn, or a function of the request's last paragraph. */
async function asking(name, answer, goals = [], { scenes = OPENING, ...rest } = {}, asJob = job()) {
  const { address, heard } = await chatServer((words) =>
    typeof answer === "function"
      ? answer(words.split("\n\n").at(-1))
      : [answer].flat().at(heard.length % [answer].flat().length),
  );
  return { result: await engine(name, scenes, goals, { seed: 1, server: { address }, ...rest }, asJob), heard };
}

async function drafted(...given) {
  const { result, heard } = await asking("story.draft", ...given);
  return { ...result, heard, text: spelledOut(result.sentences).trim() };
}

describe("a passage", () => {
  it("is what a server writes by default: paragraphs, with each speech whole and in the page's marks", async () => {
    const answer = `Here is the next part:\n\n"I looked. It *isn't* there," said Tom.\n\n${FOUND}\n\n---\nWord count: 14`;
    const { text, goals, stopped } = await drafted(answer, [FINDS], {
      scenes: "Ada came home. “Well?” she asked Tom.",
    });
    expect(text).toBe(`“I looked. It isn’t there,” said Tom.\n\n${FOUND}`);
    expect([goals[0].sentence, stopped]).toEqual([2, "goal"]);
  });

  it("takes the candidate that meets the goal over one that only hopes to", async () => {
    expect((await drafted(["Ada hoped to find the key before dark.", FOUND, RAIN], [FINDS])).text).toBe(FOUND);
  });

  it.each([
    ["it echoes your notes", "The light was dry, close, and present tense.", { note: "Dry, close, present tense" }],
    ["it echoes your notes", "The air was tense.", { instruction: "Make it tense" }],
    ["wrong tense", "Tom shrugs and goes inside.", {}],
    ["wrong person", "I went inside.", {}],
    ["repeated words", "Still Tom was waiting by the door.", {}],
    ["a moral, or an assistant's talk", "From that day on, she was careful.", {}],
  ])("is kept only up to a sentence with the flaw “%s”", async (flaw, bad, rest) => {
    const { sentences } = await drafted(`${FOUND} ${bad} ${RAIN}`, [FINDS], rest);
    expect(sentences).toMatchObject([{ text: FOUND, why: [{ faults: expect.arrayContaining([flaw]) }] }]);
  });

  it.each([
    ["a word to avoid", "Suddenly a dog barked.", [], { avoid: ["suddenly"] }],
    ["what must not happen", OPENED, ["Tom must not open the window."], {}],
    ["a contradiction", "Ada rubbed her blue eyes.", [], { scenes: `Ada had green eyes. ${OPENING}` }],
  ])("stops before %s", async (_, bad, goals, rest) => {
    expect((await drafted(`${FOUND} ${bad} ${RAIN}`, [FINDS, ...goals], rest)).text).toBe(FOUND);
  });

  it("leaves out the page's last sentence, where a server copies it first", async () => {
    expect((await drafted(`Tom was waiting by the door. ${FOUND}`, [FINDS])).text).toBe(FOUND);
  });

  it("never gives a goal back in its own words", async () => {
    expect(await drafted("Ada found the key.", [FINDS])).toMatchObject({ text: "", stopped: "limit" });
  });

  it("closes a speech that it cuts short", async () => {
    const { text } = await drafted(`${FOUND} "Got it. Suddenly all is well," she said.`, [FINDS], {
      avoid: ["suddenly"],
    });
    expect(text).toBe(`${FOUND} "Got it."`);
  });

  it("keeps the order given, and stops at a goal that it cannot meet", async () => {
    const { goals } = await drafted(OPENED, [FINDS, OPENS], { ordered: true });
    expect(goals.map(({ met }) => met)).toEqual([false, false]);
  });

  it("goes on to the other goals when the order is free", async () => {
    const { goals } = await drafted((ask) => (ask.includes(OPENS) ? OPENED : RAIN), [FINDS, OPENS], { ordered: false });
    expect(goals.map(({ met }) => met)).toEqual([false, true]);
  });

  it("comes to about the length asked, and meets its last goal late", async () => {
    let count = 0;
    const filler = (ask) =>
      Array.from({ length: /next (\d+)/.exec(ask)[1] / 5 }, () => `Bus number ${++count} went by.`).join(" ");
    const answer = (ask) => (/this happens/.test(ask) ? `${FOUND} ${filler(ask)}` : filler(ask));
    const { text } = await drafted(answer, [FINDS], { words: 200, beam: 1 });
    expect(Math.abs(countWords(text) - 200)).toBeLessThan(25);
    expect(countWords(text.slice(0, text.indexOf(FOUND)))).toBeGreaterThan(80);
  });

  it("streams a paragraph as it is written, marked as unchecked", async () => {
    const reports = [];
    await drafted(
      FOUND,
      [FINDS],
      {},
      job((sentences) => reports.push(sentences)),
    );
    expect(reports[0]).toMatchObject([{ text: expect.stringMatching(/^Ada/), isForming: true }]);
    expect(reports.at(-1)).toMatchObject([{ text: FOUND, meets: ["0"] }]);
  });

  it("bridges into what follows without telling it twice, or gives nothing", async () => {
    const following = ` ${OPENED}`;
    const { text, heard } = await drafted(`${RAIN} ${OPENED}`, [], { following });
    expect([text, heard[0].messages[0].content]).toEqual([RAIN, expect.stringContaining(OPENED)]);
    expect((await drafted(OPENED, [], { following })).sentences).toEqual([]);
  });

  it("is briefed with the sheets of those who are here", async () => {
    const { heard } = await drafted(RAIN, [], { scenes: `Tom had grey eyes. ${OPENING}` });
    expect(heard[0].messages[0].content).toMatch(/Known facts: .*Tom has grey eyes/);
  });

  it("is briefed with the earlier scenes' synopses, this scene's, and how it is told", async () => {
    const scenes = [
      { text: "Ada left.", synopsis: "Ada loses her job." },
      { text: "I am late. I knock.", where: "The porch" },
    ];
    const { heard } = await drafted("A bolt slides back.", [], { scenes, synopsis: "A homecoming." });
    expect(heard[0].messages[0].content).toMatch(
      /loses her job.*Ada left\.\n\n\* \* \*.*homecoming.*The porch.*first person and the present/s,
    );
  });
});

describe("suggestions from a large writer", () => {
  const suggested = async (...given) => (await asking("story.suggest", ...given)).result;
  const answer = (ask) =>
    /this happens/.test(ask)
      ? `${FOUND} It was cold.\n\nMore.`
      : /leads up/.test(ask)
        ? "Ada knelt. Tom sighed."
        : `${RAIN} A bus passed.`;

  it("are a sentence each: one meets the goal, one leads to it, and one goes on", async () => {
    expect(await suggested(answer, [FINDS])).toMatchObject([
      { text: FOUND, aim: { meets: true } },
      { text: "Ada knelt.", aim: { meets: false } },
      { text: RAIN, aim: null },
    ]);
  });

  it("are a paragraph each when that is asked", async () => {
    expect((await suggested(answer, [FINDS], { size: "paragraph" }))[0].text).toBe(`${FOUND} It was cold.`);
  });

  it.each(["She opened the cupboard slowly.", "cupboard slowly."])(
    "finish a half-typed word, given “%s”",
    async (said) => {
      const offered = await suggested(said, [], { scenes: `${OPENING} She opened the cupb`, midSentence: true });
      expect(offered).toMatchObject([{ text: "oard slowly.", continues: true }]);
    },
  );
});

describe.skipIf(!canFetchModels)("with the smallest real writer (needs the hub)", () => {
  it.each(["sentence", "paragraph"])(
    "finishes a half-typed word as a word, in a %s",
    { timeout: 120_000 },
    async (size) => {
      const caller = new AbortController();
      const heard = [];
      const hear = (text) => (heard.push(text), /\S\W/.test(text) && caller.abort());
      const asked = { seed: 1, midSentence: true, size };
      await engine(
        "story.suggest",
        "Ada was hungry. She went into the kitc",
        [],
        asked,
        job(hear, caller.signal),
      ).catch(() => {});
      expect(heard.at(-1)).toMatch(/^hen\W/);
    },
  );
});
