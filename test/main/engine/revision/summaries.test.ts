import { expect, it } from "vitest";
import { WritingQueue } from "../../../../src/main/engine/handlers/writing-queue";
import { draftSynopsis } from "../../../../src/main/engine/revision/summaries";
import { synopsisOf, versionOf } from "../../../../src/shared/summaries";
import { chatServer } from "../../../chat-server";
import { testEngine } from "../engine";

const engine = testEngine();
const SCENE = "It was cold. Ana stole the harbour key from Tom and hid the key in her boot. “Oh,” he said. It rained.";

async function summaryOf(scenes, ids, reply) {
  const { address, heard } = await chatServer(() => reply);
  const summary = await engine("story.summary", scenes, [], { ids, server: { address } });
  return { ...summary, requests: heard.map(({ messages }) => messages[0].content) };
}

it("gives key sentences where there is no large writer", async () => {
  expect(await engine("story.summary", [SCENE], [], { ids: ["0"] })).toEqual({
    text: "Ana stole the harbour key from Tom and hid the key in her boot.",
    version: versionOf(SCENE),
    isExtract: true,
  });
});

it("keeps a writer's whole sentences, but none about someone who is not in the scene", async () => {
  const reply = "Here is a summary:\nAna steals a key from Tom. She sells it to Moriarty. Then she";
  expect(await summaryOf([SCENE], ["0"], reply)).toMatchObject({
    text: "Ana steals a key from Tom.",
    isExtract: false,
  });
  expect(await summaryOf([SCENE], ["0"], "It is about Moriarty.")).toMatchObject({ isExtract: true });
});

it("sums up a chapter from its scenes' synopses", async () => {
  const scenes = [
    { text: SCENE, synopsis: "Ana takes the key." },
    { text: "Tom wept.", synopsis: "Tom grieves." },
  ];
  const { text, requests } = await summaryOf(scenes, ["0", "1"], "Ana robs Tom.");
  expect([text, requests]).toEqual(["Ana robs Tom.", [expect.stringMatching(/Ana takes the key\.\s+Tom grieves\./)]]);
});

it("reads all of a scene that is too long for one request", async () => {
  const sentences = Array.from({ length: 400 }, (_, number) => `The bell rang ${number} times.`);
  const requests = [];
  const tokensIn = (text) => Math.ceil(text.length / 4);
  const answer = async ({ request }) => (requests.push(request), "A bell rings.");
  expect(await draftSynopsis({ room: 600, tokensIn, answer }, sentences.join(" "), null)).toBe("A bell rings.");
  expect(requests.filter((request) => tokensIn(request) > 600)).toEqual([]);
  expect(sentences.filter((sentence) => !requests.some((request) => request.includes(sentence)))).toEqual([]);
});

it("gives way to what the writer waits for, and then begins again", async () => {
  const [queue, order] = [new WritingQueue(), []];
  const idle = queue.whenIdle(new AbortController().signal, (signal) => {
    order.push("summary");
    if (order.length > 1) return Promise.resolve("done");
    return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  });
  await expect.poll(() => order).toEqual(["summary"]);
  await queue.next(async () => order.push("suggestion"));
  expect([await idle, order]).toEqual(["done", ["summary", "suggestion", "summary"]]);
});

it("tells a writer model the writer's own synopsis first, and never an outdated one", () => {
  const summary = { text: "Ana steals.", version: "8-f40jku", isExtract: false };
  expect(synopsisOf({ synopsis: "Mine.", summary }, "Ana ran.")).toBe("Mine.");
  expect(synopsisOf({ synopsis: "", summary }, "Ana ran.")).toBe("Ana steals.");
  expect(synopsisOf({ synopsis: "", summary }, "Ana sat.")).toBeUndefined();
});
