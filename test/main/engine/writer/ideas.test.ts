import { expect, it } from "vitest";
import { fitting, leadingTo } from "../../../../src/main/engine/writer/ideas/fit";
import { chatServer } from "../../../chat-server";
import { job, testEngine } from "../engine";

const engine = testEngine();
const SCENE = "Ada came home late. She opened the door.";

async function offered(list: string, goals = [], rest = {}) {
  const { address, heard } = await chatServer(() => list);
  const ideas = await engine("story.ideas", SCENE, goals, { server: { address }, ...rest });
  return { texts: ideas.map(({ text }) => text), request: heard[0].messages[0].content };
}

it("takes a large writer's ideas, but none that has happened, is a goal already or is cut off", async () => {
  const list =
    "Here you are:\n1. Ada opens the door.\n2. **Ada lights a lamp.**\n3. Ada finds a note.\n4. Ada calls the";
  const { texts, request } = await offered(list, ["Ada finds the key."]);
  expect([texts, request]).toEqual([["Ada lights a lamp."], expect.stringContaining(SCENE)]);
});

it("gives the steps to a far goal in their order, without the goal itself", async () => {
  const list = "1. Ada packs a bag.\n2. Ada buys a ticket.\n3. Ada leaves the city.";
  const { texts, request } = await offered(list, [], { toward: "Ada leaves the city." });
  expect(texts).toEqual(["Ada packs a bag.", "Ada buys a ticket."]);
  expect(request).toContain("Later, this will happen: Ada leaves the city.");
});

/** To this writer, a sentence is the likelier for each of its long words that the story has. */
const scorer = {
  signal: job().signal,
  proposer: {
    likelihood: async (pairs) =>
      pairs.map(({ story, next: [{ text }] }) => {
        const known = text.match(/\w{5,}/g).filter((word) => story.some((one) => one.text.includes(word)));
        return { total: 5 * known.length - 20, tokens: 5 };
      }),
  },
};
const story = [{ text: "Priya took the money.", startsParagraph: true }];
const ideas = ["Priya gets a hot dog.", "Priya returns the money."].map((text) => ({ text, path: null }));

it("drops an idea that has nothing of the story but its people", async () => {
  expect(await fitting(scorer, story, ["Priya"], ideas)).toEqual([ideas[1]]);
});

it("drops a step that brings the goal no nearer", async () => {
  expect(await leadingTo(scorer, story, "The clerk returns the ledger.", ideas)).toEqual([ideas[1]]);
});
