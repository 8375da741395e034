import { describe, expect, it } from "vitest";
import { graphGoal } from "../../../../src/main/engine/goals";
import { fromOutline, suggest } from "../../../../src/main/engine/writer";
import { visible } from "../../../../src/main/engine/writer/page";
import { repairsOf } from "../../../../src/main/engine/writer/repairs";
import { aroundEntities, templatesFor } from "../../../../src/main/engine/writer/templates";
import { wholeSentence } from "../../../../src/main/engine/writer/wording";
import { verdictOn } from "../../../../src/shared/drafts";
import { countWords } from "../../../../src/shared/words";
import { offering, reader, textsOf } from "./offering";

const OPENING = "Mary stood at the door of the empty house.";
const GOOD = "At once she found the key.";

const written = async (sentences, goals, limit = 4, brief = {}) =>
  textsOf(await (await offering(sentences, OPENING, goals, brief)).draft({ limit }));

describe("the search", () => {
  it.each([
    ["a wish", "At once she hoped to find the key."],
    ["another tense", "At once she finds the key again."],
    ["another person", "To my joy she found the key."],
    ["a stranger", "With Gerald she found the key again."],
    ["the goal pasted in", "Mary found the key."],
    ["repeated words", "She found the key at the door of the empty house."],
    ["a number from nowhere", "At 11:45 she found the key again."],
    ["a moral", "She learned her lesson and found the key again."],
    ["details from nowhere", "With a wet purple saxophone she found the key."],
  ])("prefers a plain deed to %s, and stops at the goal", async (_, bad) => {
    expect(await written([bad, GOOD], ["Mary finds the key."])).toEqual([GOOD]);
  });

  it("does not take the goal's verb in another sense for its deed", async () => {
    const paid = "Gratefully she paid the builder again.";
    expect(await written(["She paid the builder a visit.", paid], ["Mary pays the builder."])).toEqual([paid]);
  });

  it("does not jump to the same time twice", async () => {
    const { draft } = await offering(
      ["That evening she locked the gate.", "Quietly she locked the gate."],
      "That evening Mary came home.",
      ["Mary locks the gate."],
    );
    expect(textsOf(await draft())).toEqual(["Quietly she locked the gate."]);
  });

  it("does not leave a verb as bare as the steer had it", async () => {
    const [bare, told] = ["In the end, the house be cold.", "In the end, the house was cold."];
    expect(await written([bare, told], [], 1)).toEqual([told]);
  });

  it.each([
    ["Mary waves at a neighbour.", "Shyly she waveed at a neighbour.", "Shyly she waved at a neighbour."],
    ["Mary eats an orange.", "Greedily she ate a orange.", "Greedily she ate an orange."],
    ["Mary drives to the coast.", "Wearily she drove to coast.", "Wearily she drove to the coast."],
    ["Mary finds her brother.", "Quite soon she found him.", "Quite soon she found her brother."],
  ])("tells “%s” in sound English", async (goal, bad, good) => {
    expect(await written([bad, good], [goal])).toEqual([good]);
  });

  it("does not fill a sentence out with an idle gesture", async () => {
    const [idle, apt] = ["She sat down and stole the rubies.", "She crept upstairs and stole the rubies."];
    expect(await written([idle, apt], ["Mary steals the rubies."])).toEqual([apt]);
  });

  it.each(["A strange feeling grew in the cold air.", "It was a very old and lonely place."])(
    "does not fill the way with “%s”",
    async (empty) => {
      const shown = "The wind blew, and the dark hills faded.";
      const { draft } = await offering([empty, shown], "Mary saw the house. Soon it stood before her.", [
        "Mary finds the key.",
      ]);
      expect(textsOf(await draft({ words: 100, limit: 1 }))).toEqual([shown]);
    },
  );

  it("meets goals in their turn", async () => {
    const opened = "Then she slowly opened the gate.";
    expect(await written([opened, GOOD], ["Mary finds the key.", "Mary opens the gate."])).toEqual([GOOD, opened]);
  });

  describe("when the first goal stalls", () => {
    const goals = ["Mary finds the key.", "Mary opens the gate."];
    const idle = ["The wind rose in the trees.", "A dog barked somewhere.", "Rain began to fall."];
    const opened = "Then she slowly opened the gate.";
    const slow = ({ story, steer }) => (steer.fact.includes("gate") ? opened : (idle[story.length - 1] ?? GOOD));

    it("stays with it, if the order is the writer's", async () => {
      expect(await written(slow, goals, 6)).toEqual([...idle, GOOD, opened]);
    });

    it("turns to the next, if the order is free", async () => {
      const { setting, draft } = await offering(slow, OPENING, goals);
      setting.isOrdered = false;
      expect(textsOf(await draft({ limit: 6 }))).toEqual([idle[0], idle[1], opened, GOOD]);
    });

    it("writes nothing rather than a later goal first", async () => {
      expect(await written([opened], goals)).toEqual([]);
    });
  });

  it("keeps to the tense and the person that it is given, whatever the page shows", async () => {
    const offered = [GOOD, "At once she finds the key again."];
    const goals = ["Mary finds the key."];
    expect(await written(offered, goals, 1, { narration: { tense: "present" } })).toEqual([offered[1]]);
    const { setting } = await offering([], "I stood at the door.", [], { narration: { person: "second" } });
    expect(setting.voice).toMatchObject({ firstPerson: false, secondPerson: true });
  });

  it("cuts off a clause that spoils a sentence", async () => {
    expect(await written([`${GOOD.slice(0, -1)}, and I was arrested.`], [], 1)).toEqual([GOOD]);
  });

  it("stops at a score that is good enough", async () => {
    const { draft } = await offering([GOOD, "Then she opened the gate."], OPENING, [
      "Mary finds the key.",
      "Mary opens the gate.",
    ]);
    expect(textsOf(await draft({ stop: 0.4 }))).toEqual([GOOD]);
  });

  it("never lets a forbidden thing happen, and says so", async () => {
    const breaks = "She broke the window and found the key.";
    const { draft } = await offering([breaks, "Mary found the key."], OPENING, [
      "Mary finds the key.",
      "Mary must not break the window.",
    ]);
    const [{ text, why }] = (await draft()).written;
    expect(text).toBe("Mary found the key.");
    expect(
      verdictOn(
        why.find((one) => one.text === breaks),
        why,
        text,
      ),
    ).toMatch(/^Ruled out: it tells what must not happen/);
    expect(why[0]).toMatchObject({ text, beliefs: ["Mary · find · key"], meets: ["Mary finds the key."] });
  });

  it("does without the words to avoid, in any of their forms", async () => {
    const offered = ["She smiled and found the key.", "All at once she found the key.", "Mary found the key."];
    expect(await written(offered, ["Mary finds the key."], 4, { avoid: ["Smile", "at once"] })).toEqual([offered[2]]);
  });

  it("steers one sentence to a goal with no event, and goes on", async () => {
    const dread = "The hall felt cold and wrong.";
    const { draft, asked } = await offering(
      ({ steer }) => (/dread/.test(steer.fact) ? dread : GOOD),
      OPENING,
      ["A sense of dread", "Mary finds the key."],
      { instruction: "make it tense" },
    );
    expect(textsOf(await draft())).toEqual([dread, GOOD]);
    expect(asked[0].steer).toMatchObject({ fact: "A sense of dread", instruction: "make it tense" });
  });

  it("spreads the goals over the words asked for, in paragraphs", async () => {
    const [things, deeds] = [
      "wind lamp floor clock curtain roof stair tap".split(" "),
      "sighed flickered creaked ticked stirred dripped groaned hissed".split(" "),
    ];
    const filler = ({ story: { length } }) => `The ${things[length % 8]} ${deeds[length % 8]} softly.`;
    const { draft } = await offering((request) => (request.steer.kind === "now" ? GOOD : filler(request)), OPENING, [
      "Mary finds the key.",
    ]);
    const line = await draft({ words: 40, limit: 20 });
    expect(textsOf(line).at(-1)).toBe(GOOD);
    expect(Math.abs(countWords(textsOf(line).join(" ")) - 40)).toBeLessThan(8);
    expect(line.written.some(({ startsParagraph }) => startsParagraph)).toBe(true);
  });

  it("finishes a sentence that the writer has begun, and leaves the beginning as it was typed", async () => {
    const begun = "Under  the “mat” she";
    const { setting, line } = await offering(
      ({ opening }) => `${opening} found the key.`,
      `${OPENING} ${begun}`,
      ["Mary finds the key."],
      { midSentence: true },
    );
    expect(await suggest(setting, line)).toMatchObject([
      { text: " found the key.", continues: true, aim: { meets: true } },
    ]);
  });

  it("leads up to the text after the caret, and does not tell it again", async () => {
    const following = graphGoal("following", (await reader.read("Mary opened the gate.")).last);
    const offered = ["She opened the gate.", "She walked down the path.", "A dog barked somewhere."];
    const { draft, asked } = await offering(offered, OPENING, [], { following });
    expect(textsOf(await draft()).sort()).toEqual(offered.slice(1).sort());
    expect(asked[0].steer).toMatchObject({ kind: "soon", fact: "Mary open gate" });
  });

  it("stops at the limit, or when nothing whole is proposed", async () => {
    expect(
      await written(["The wind rose in the trees.", "A dog barked somewhere."], ["Mary finds the key."], 2),
    ).toHaveLength(2);
    expect(await written(["and then the"], ["Mary finds the key."])).toEqual([]);
  });

  it("puts causes before effects", async () => {
    const goals = ["Mary eats the pie.", "Mary bakes a pie."];
    const { line } = await offering([], "It was Sunday.", goals, { ordered: false });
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

describe("the other methods", () => {
  it("takes whatever comes from an outline, and only marks the goals", async () => {
    const { setting, line } = await offering(["Mary found the key."], OPENING, ["Mary finds the key."]);
    const { written, progress } = await fromOutline(setting, line, 3, () => {});
    expect([written.length, progress[0].metBy.index]).toEqual([3, 1]);
  });

  it("makes 5 × 10 × (c + 1) templates, and samples them unless all are asked for", async () => {
    expect(new Set(templatesFor("beach", ["Jenny", "Tom"]).map((one) => JSON.stringify(one))).size).toBe(150);
    const { setting, line } = await offering([], OPENING, ["Mary finds the key."]);
    const [sample, all] = [await aroundEntities(false)(setting, line, 6), await aroundEntities(true)(setting, line, 6)];
    expect(sample.map(({ around }) => around.length)).toEqual([12, 12, 12, 12, 12, 12]);
    expect([sample[0].around[0].entity, all[0].around.length]).toEqual(["key", 100]);
    expect(all.length).toBeGreaterThan(6);
  });
});

it.each([
  ["She found the key with a rusty hammer.", ["She found the key."]],
  ["She learned a lot.", []],
  ["“I found it with a hammer,” she said.", []],
])("repairs %s", async (text, repairs) => {
  expect(repairsOf((await reader.read(text)).last)).toEqual(repairs);
});

describe("a proposal", () => {
  it.each([
    [" he said, \"Don't go.", "He said, “Don’t go.”"],
    [' It was late."', "It was late."],
    [" She reached for the", undefined],
    [" See [the note] below.", undefined],
  ])("%s becomes %s", (proposal, text) => {
    expect(wholeSentence(proposal, { curly: true, single: false })?.text).toBe(text);
  });

  it("takes up the page's single quotation marks", async () => {
    const { setting } = await offering([], "‘Come in,’ Mary said.", []);
    expect(wholeSentence(' "I can\'t," he said.', setting.voice.quotes).text).toBe("‘I can’t,’ he said.");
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
