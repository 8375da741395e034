import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { advance, follow, GoalInScene, readGoal, unstarted } from "../../../../src/main/engine/goals";
import { passagesOf, stretchesOf, told } from "../../../../src/main/engine/goals/passages";
import { entered } from "../../../../src/main/engine/goals/relevance";
import { canFetchModels } from "../../../models";
import { loadReader, openMirror, testEngine } from "../engine";

const engine = testEngine();
const reader = await loadReader();
const mirror = await openMirror();
const stateOf = async (text, goal) => (await engine("story.goals", text, [goal]))[0];
const meets = async (text, goal) => (await stateOf(text, goal)).metBy !== null;

const WEATHER = ["Rain ran down the glass.", "A bus went by in the street.", "The clock over the stove was slow."];
const filler = (paragraphs) =>
  Array.from({ length: paragraphs }, (_, i) => `${WEATHER.join(" ")} It was day ${i + 2} of the thaw.`).join("\n\n");

describe.skipIf(!canFetchModels)("with the judge, a goal (needs the hub)", () => {
  it.each([
    ["“I took the money,” Dev says.", "Dev finally admits he took the money"],
    ["Dev waited. “I forgive you, you idiot,” Priya said.", "Priya forgives Dev"],
    [
      "“We’re selling it,” said Mo. “Over my dead body,” her sister shouted. “It was Mum’s house!” “It’s a ruin!”",
      "The sisters argue about the house",
    ],
    [
      "Lev said he had been at the office. I had rung the office twice. So that was how it was: he was lying.",
      "I realise that Lev is lying.",
    ],
    [
      "Ruth had begun to count the spoons after Cal’s visits. Each week she believed less of what he told her.",
      "A growing distrust",
    ],
  ])("is met by “%s”", async (text, goal) => {
    expect(await meets(text, goal)).toBe(true);
  });

  it.each([
    ["Anjali leaves the milk out again.", "Anjali leaves"],
    ["“I took the money,” Priya says. Dev stares at her.", "Dev finally admits he took the money"],
    ["“Forgive me,” Dev said. Priya went on washing the cups.", "Priya forgives Dev"],
  ])("is not met by “%s”", async (text, goal) => {
    expect(await meets(text, goal)).toBe(false);
  });

  it("is found deep in a scene, with the passage that shows it", async () => {
    const line = "“I took the money,” Dev said.";
    const { metBy, doubt } = await stateOf(`${filler(25)}\n\n${line}\n\n${filler(6)}`, "Dev admits he took the money.");
    expect((metBy ?? doubt).text).toBe(line);
  });
});

describe("the writer's word", () => {
  const goal = "Ines finds the key.";

  it("meets a goal with a Yes, for as long as its passage stands", async () => {
    const answered = { text: goal, answers: [{ passage: "Something glinted.", met: true }] };
    expect((await stateOf("It rained. Something glinted.", answered)).metBy).toMatchObject({ start: 11, end: 29 });
    expect(await meets("It rained.", answered)).toBe(false);
  });

  it("sets a passage aside with a No, and lets a later one count", async () => {
    const answered = { text: goal, answers: [{ passage: "Ines found the key.", met: false }] };
    expect(await stateOf("It rained. Ines found the key.", answered)).toMatchObject({ metBy: null, doubt: null });
    const { metBy } = await stateOf("Ines found the key. At dawn Ines found the key under the mat.", answered);
    expect(metBy.start).toBe(20);
  });

  it("leaves a goal that is marked as not met for a draft to meet", async () => {
    expect(await meets("Ines found the key.", { text: goal, isMarkedUnmet: true })).toBe(false);
  });
});

describe("what the judge says", async () => {
  const start = unstarted(await readGoal(reader, "goal", "Ada gives in."));
  const saying = (chance) => ({
    mirror,
    aliases: new Map(),
    judge: async (passage) => ({ entailed: passage.includes("nodded") ? chance : 0, contradicted: 0 }),
  });
  const scene = await reader.read("Tom asked again. Ada nodded. The kettle boiled.");

  it.each([
    [0.99, "Ada nodded.", undefined],
    [0.6, undefined, "Ada nodded."],
    [0.05, undefined, undefined],
  ])("at %f makes one of three states", async (chance, met, asked) => {
    const { metBy, doubt } = await follow(saying(chance), start, scene);
    expect([metBy?.text, doubt?.sentences.map(({ text }) => text).join(" ")]).toEqual([met, asked]);
  });

  it("is the same after any shortlist as it is afresh, and nothing is asked twice", async () => {
    const long = await reader.read(`${filler(4)}\n\nAda nodded.\n\n${filler(4)}`);
    const asked = [];
    const judge = (passage) => (asked.push(passage), saying(0.6).judge(passage));
    const kept = new GoalInScene(start, long);
    const full = Array(32).fill(9);
    const doubts = [];
    for (const shortlist of [full, [], [...full.slice(1), -1], full, []]) {
      const progress = await kept.progress({ ...saying(0.6), judge }, shortlist);
      expect(progress).toEqual(await follow(saying(0.6), { ...start, shortlist }, long));
      doubts.push([progress.doubt?.sentences.at(-1).text, asked.splice(0).length > 0]);
    }
    expect(doubts.slice(0, 2)).toEqual([
      [undefined, false],
      ["Ada nodded.", true],
    ]);
    expect(doubts.slice(3)).toEqual([
      [undefined, false],
      ["Ada nodded.", false],
    ]);
  });

  it("does not credit a new sentence with what those before it show", async () => {
    const goesOn = await reader.readOn(scene, "Ada gives a sigh.");
    expect((await advance(saying(0.99), start, goesOn)).metBy).toBeUndefined();
  });
});

describe("a passage", () => {
  it("names whom it would leave unnamed, once", async () => {
    const sentences = (await reader.read("Mary came home late. She took off her coat. She sat down.")).sentences();
    expect(told(sentences)).toBe("Mary came home late. She took off her coat. She sat down.");
    expect(told(sentences.slice(1))).toBe("Mary took off her coat. She sat down.");
    expect(told(sentences.slice(0, 1), new Map([["narrator", ["Pip"]]]))).toBe("I am Pip. Mary came home late.");
  });

  it("holds every two neighbouring sentences of a scene, somewhere", () => {
    const sentence = fc.record({
      text: fc.nat(120).map((words) => "a ".repeat(words + 1)),
      startsParagraph: fc.boolean(),
    });
    const covered = fc.property(fc.array(sentence, { minLength: 1, maxLength: 40 }), (sentences) => {
      const passages = passagesOf(stretchesOf(sentences)).map((stretches) => stretches.flat());
      return sentences.every((one, at) =>
        passages.some((all) => all.includes(one) && all.includes(sentences[at + 1] ?? one)),
      );
    });
    fc.assert(covered, { seed: 1 });
  });

  it("is asked about if it is among the most relevant of all", () => {
    const asked = fc.property(fc.uniqueArray(fc.nat(1000)), (relevances) => {
      let shortlist = [];
      const chosen = relevances.filter((one) => shortlist !== (shortlist = entered(shortlist, one, 3)));
      return relevances
        .toSorted((a, b) => b - a)
        .slice(0, 3)
        .every((one) => chosen.includes(one));
    });
    fc.assert(asked, { seed: 1 });
  });
});
