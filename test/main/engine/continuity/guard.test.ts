import { describe, expect, it } from "vitest";
import { chatServer } from "../../../chat-server";
import { testEngine } from "../engine";

const engine = testEngine();
const RAIN = "The rain fell on the roof. ".repeat(80);

describe("a suggestion", () => {
  const SCENES = ["Ana had green eyes. Tom died in May.", "It rained.", "It snowed.", "Ana lit the stove."];
  const FITTING = "Ana closed her green eyes.";

  async function rejectionOf(offer, rest = {}) {
    const { address, heard } = await chatServer(() => (heard.length % 2 ? offer : FITTING));
    const suggestions = await engine("story.suggest", SCENES, [], { seed: 1, server: { address }, ...rest });
    const weighed = suggestions.flatMap(({ why }) => why);
    expect(weighed.find(({ text }) => text === FITTING).rejection).toBeNull();
    return weighed.find(({ text }) => text === offer).rejection;
  }

  it.each(["Ana rubbed her blue eyes.", "Tom opened the door."])(
    "is refused if it contradicts a scene long left behind: %s",
    async (offer) => expect(await rejectionOf(offer)).toBe("contradiction"),
  );

  it("may contradict what the writer has struck", async () => {
    const strikes = [{ sceneId: "0", start: 20, text: "Tom died in May.", word: "die" }];
    const bible = [{ id: "tom", name: "Tom", kind: "character", strikes }];
    expect(await rejectionOf("Tom opened the door.", { bible })).toBeNull();
  });
});

describe("the writer's prompt", () => {
  async function promptAfter(scenes) {
    const { address, heard } = await chatServer(() => "Ana sat down.");
    await engine("story.suggest", scenes, [], { seed: 1, server: { address }, soFar: true });
    return heard[0].messages[0].content;
  }

  it.each([
    ["the scene before", [`Ana had green eyes. ${RAIN}`, "Ana came in."]],
    ["earlier in this scene", [`Ana had green eyes. ${RAIN} Ana came in.`]],
    ["an early scene", ["Ana had green eyes.", RAIN, "It snowed.", "Ana came in."]],
  ])("has a fact from %s", async (_, scenes) => {
    const prompt = await promptAfter(scenes);
    expect(prompt).toContain("Ana has green eyes.");
  });

  it("does not say twice what is on the page", async () => {
    expect(await promptAfter(["Ana had green eyes. Ana came in."])).not.toContain("Ana has green eyes.");
  });
});
