import path from "node:path";
import { describe, expect, it } from "vitest";
import { Judge, readGoal, unstarted } from "../../../../src/main/engine/goals";
import { begin, DEFAULT_SEARCH, loadScripts, search, suggest } from "../../../../src/main/engine/writer";
import { visible } from "../../../../src/main/engine/writer/page";
import { wholeSentence } from "../../../../src/main/engine/writer/wording";
import { SHIPPED } from "../../../models";
import { job, loadReader, openMirror } from "../engine";

const [reader, judge] = [await loadReader(), new Judge(await openMirror(), undefined)];
const scripts = await loadScripts(path.join(SHIPPED, "writer", "scripts.json"));

/** The real reader and judge, choosing among the same few sentences at every step, all equally fluent. */
async function offering(sentences, opening, goals, ordered = true) {
  const proposer = {
    propose: async (requests) => requests.map((_, index) => sentences[index % sentences.length]),
    likelihood: async (pairs) => pairs.map(() => ({ total: -1, tokens: 1 })),
  };
  const progress = await Promise.all(goals.map(async (text) => unstarted(await readGoal(reader, text, text))));
  return begin(
    { reader, judge, proposer, scripts },
    { scenes: [await reader.read(opening)], progress, ordered, seed: 1 },
    job().signal,
  );
}

async function written(sentences, goals, limit = 4) {
  const { setting, line } = await offering(sentences, "Mary stood at the door of the empty house.", goals);
  return (await search(setting, line, { ...DEFAULT_SEARCH, limit }, () => {})).written.map(({ text }) => text);
}

describe("the search", () => {
  const GOOD = "She found the key under a flowerpot.";

  it.each([
    ["a wish", "She hoped to find the key under a flowerpot."],
    ["another tense", "She finds the key under a flowerpot."],
    ["another person", "She found the key under my flowerpot."],
    ["a stranger", "She found the key with Gerald."],
    ["the goal pasted in", "Mary found the key."],
    ["repeated words", "She found the key at the door of the empty house."],
  ])("prefers a plain deed to %s, and stops at the goal", async (_, bad) => {
    expect(await written([bad, GOOD], ["Mary finds the key."])).toEqual([GOOD]);
  });

  it("does not leave a verb as bare as the steer had it", async () => {
    const [bare, told] = ["In the end, the house be cold.", "In the end, the house was cold."];
    expect(await written([bare, told], [], 1)).toEqual([told]);
  });

  it("meets goals in their turn", async () => {
    const opened = "She opened the gate with a shove.";
    expect(await written([opened, GOOD], ["Mary finds the key.", "Mary opens the gate."])).toEqual([GOOD, opened]);
  });

  it("cuts off a clause that spoils a sentence", async () => {
    expect(await written([`${GOOD.slice(0, -1)}, and I was arrested.`], ["Mary finds the key."])).toEqual([GOOD]);
  });

  it("stops at the limit, or when nothing whole is proposed", async () => {
    expect(
      await written(["The wind rose in the trees.", "A dog barked somewhere."], ["Mary finds the key."], 2),
    ).toHaveLength(2);
    expect(await written(["and then the"], ["Mary finds the key."])).toEqual([]);
  });

  it("puts causes before effects", async () => {
    const goals = ["Mary eats the pie.", "Mary bakes a pie."];
    const { line } = await offering([], "It was Sunday.", goals, false);
    expect(line.progress.map(({ goal }) => goal.id)).toEqual(goals.toReversed());
  });

  it("suggests three sentences that differ in what happens, and says which meets a goal", async () => {
    const offered = [GOOD, "She found the key in her coat.", "She knocked on the window.", "A dog barked somewhere."];
    const { setting, line } = await offering(offered, "Mary stood at the door.", ["Mary finds the key."]);
    const suggestions = await suggest(setting, line);
    expect(suggestions.map(({ aim }) => aim?.meets ?? false)).toEqual([true, false, false]);
    expect(
      suggestions
        .slice(1)
        .map(({ text }) => text)
        .sort(),
    ).toEqual(offered.slice(2).sort());
  });
});

describe("a proposal", () => {
  it.each([
    [" he said, \"Don't go.", "He said, “Don’t go.”"],
    [' It was late."', "It was late."],
    [" She reached for the", undefined],
    [" See [the note] below.", undefined],
  ])("%s becomes %s", (proposal, text) => {
    expect(wholeSentence(proposal, true)?.text).toBe(text);
  });
});

it("keeps a long story's prompt short, and moves its start rarely", () => {
  const story = Array.from({ length: 400 }, (_, index) => ({
    text: `This is sentence ${index}.`,
    startsParagraph: false,
  }));
  const prompts = story.slice(300).map((_, index) => visible(story.slice(0, 300 + index)));
  expect(Math.max(...prompts.map((shown) => shown.map(({ text }) => text).join(" ").length))).toBeLessThanOrEqual(1400);
  expect(new Set(prompts.map(([first]) => first.text)).size).toBeLessThan(8);
});
