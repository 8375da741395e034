import { expect, it } from "vitest";
import type { ProposedScene } from "../../../src/shared/threads";
import { testEngine } from "./engine";

const ask = testEngine();
const SCENES = [
  "Tom owed the miller forty pounds, and could not pay.",
  "Ada walked to the coast in the rain.",
  "The miller came to Tom for the money that he owed.",
  "Ada woke at the inn and ate her breakfast.",
  "The gulls had gone inland. The boats lay on the mud.",
  "A brass key lay under the third stair.",
  "The choir sang badly that evening.",
  "The brass key turned, and the cellar stood open.",
];

async function proposed(thread: object): Promise<string[]> {
  const threads = [{ id: "t", marked: [], scenes: [], declined: [], ...thread }];
  const found: ProposedScene[] = await ask("story.threads", SCENES, [], { threads });
  return found.map(({ evidence }) => evidence.text);
}

it("proposes the scene that goes on with a thread, and none that the writer has answered for", async () => {
  const debt = { name: "The debt", note: "Tom owes the miller money", scenes: ["0"] };
  expect(await proposed(debt)).toEqual([SCENES[2]]);
  expect(await proposed({ ...debt, declined: ["2"] })).toEqual([]);
});

it("goes by a thread's marked sentences where its name says nothing", async () => {
  expect(await proposed({ name: "It" })).toEqual([]);
  expect(await proposed({ name: "It", marked: [SCENES[5]], scenes: ["5"] })).toEqual([SCENES[7]]);
});
