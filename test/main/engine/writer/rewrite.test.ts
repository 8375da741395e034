import { describe, expect, it } from "vitest";
import { retold } from "../../../../src/shared/drafts";
import { chatServer } from "../../../chat-server";
import { canFetchModels } from "../../../models";
import { scratchFolder } from "../../../scratch";
import { testEngine } from "../engine";

const OPENING = "Mary stood at the door of the empty house.";
const SHORTER = { length: "shorter" };

describe.skipIf(!canFetchModels)("a rewrite (needs the hub)", () => {
  const engine = testEngine();
  async function rewritten(passage, manner, ...offers) {
    const { address, heard } = await chatServer(() => offers[heard.length % offers.length]);
    return retold(
      passage,
      await engine("story.rewrite", OPENING, [], { seed: 1, passage, ...manner, server: { address } }),
    );
  }

  it.each([
    ["She seldom told the truth.", "She told the truth."],
    ["She met her former husband.", "She met her husband."],
    ["She paid with a fake coin.", "She paid with a coin."],
    ["She did not open the door.", "She did open the door."],
    ["She gave Tom two keys and left.", "She gave Tom two keys."],
    ["“I think it may be Tom,” she said.", "“It is Tom,” she said."],
    ["The late Mr. Abara had never owned a car.", "Mr. Abara never owned a car."],
    ["The so-called doctor charged them a fortune.", "The doctor charged them a fortune."],
    ["“You might be right about that,” she said.", "“You are probably right,” she said."],
    ["She meant to post it on her way to work.", "She meant to post it before work."],
    ["He was wearing a false beard and a large coat.", "He donned a false beard and a large coat."],
    ["It was probably the gardener who had left the gate open.", "A gardener probably left the gate open."],
    [
      "Nobody in the village had ever actually seen the lake freeze.",
      "Nobody had ever seen the lake freeze in the village.",
    ],
    ["It seemed to Lena that somebody had been moving the chairs.", "Lena seemed someone had moved the chairs."],
    ["The envoy was said to be able to speak Greek.", "The envoy was able to speak Greek."],
    ["By this time tomorrow she will have found the note.", "By tomorrow she will have found the note."],
    ["The last of the colonists had gone down.", "The last colonist had gone down."],
    ["It was the carriage that they stopped at the bridge.", "The carriage that they stopped at the bridge."],
    ["By then Eliza could hardly feel her fingers.", "By then Eliza couldn’t feel her fingers."],
    ["Nowhere do I find any trace of the boat.", "Nowhere do I find the boat."],
    ["The river had risen during the night.", "The river had risen at night."],
    ["The captain had gone ashore shortly before dawn.", "The captain had gone ashore before dawn."],
    ["“I never said that I would go,” she told him.", "“She told him, ‘I never said I would go.’”"],
  ])("never shortens “%s” to “%s”", async (text, changed) => {
    expect(await rewritten(text, SHORTER, changed)).toBe(text);
  });

  it("takes a shorter telling that says the same, without the marks that a model put around it", async () => {
    expect(await rewritten("She went ahead and opened the door.", SHORTER, '"She opened the door."')).toBe(
      "She opened the door.",
    );
  });

  it("shortens only in the author's own words", async () => {
    const offers = ["She unlatched the door.", "She opened the door."];
    expect(await rewritten("She went ahead and opened the door.", SHORTER, ...offers)).toBe(offers[1]);
  });

  it("takes, of two longer tellings that are true, the one with fewer new words", async () => {
    const text = "Odile opened the gate.";
    const [freer, nearer] = ["Odile proceeded to open the gate.", "It was Odile who opened the gate."];
    expect(await rewritten(text, { length: "longer" }, freer)).toBe(freer);
    expect(await rewritten(text, { length: "longer" }, freer, nearer)).toBe(nearer);
  });

  it("takes a longer telling only if it loses nothing and adds no fact", async () => {
    const [text, same] = ["She gave Tom two keys and left.", "She gave two keys to Tom, and then she left."];
    const others = ["She gave Tom three keys and left at once.", "She gave Tom two keys, shot his dog and left."];
    expect(await rewritten(text, { length: "longer" }, ...others, same)).toBe(same);
    expect(await rewritten(text, { length: "longer" }, ...others)).toBe(text);
  });

  it("rewrites speech, in the page's own marks", async () => {
    const said = "“I have decided that I will sell the house,” Mary told her brother.";
    expect(await rewritten(said, SHORTER, '"I have decided to sell the house," Mary told her brother.')).toBe(
      "“I have decided to sell the house,” Mary told her brother.",
    );
  });

  it("follows an instruction, and leaves the paragraph that nothing true was found for", async () => {
    const passage = "She opened the door and went in.\n\nThe hall smelled of wet dog.";
    const offers = ["She opened the door, then went in.", "She opens the door and goes in."];
    expect(await rewritten(passage, { instruction: "in the present tense" }, ...offers)).toBe(
      "She opens the door and goes in.\n\nThe hall smelled of wet dog.",
    );
  });

  it("asks how, when it is told neither a length nor a way", async () => {
    await expect(rewritten("She left.", {}, "")).rejects.toMatchObject({ code: "bad-call" });
  });
});

it("says that rewriting needs the judge", async () => {
  const asked = { seed: 1, passage: "She seldom told the truth.", length: "shorter" };
  await expect(testEngine(scratchFolder())("story.rewrite", OPENING, [], asked)).rejects.toMatchObject({
    code: "model-missing",
    message: expect.stringMatching(/needs the judge/),
  });
});
