import { expect, it } from "vitest";
import { writePassage } from "../../../../src/main/engine/writer";
import { offering, textsOf } from "./offering";

const OPENING = "Ada came home late. Tom was waiting by the door.";
const GOALS = ["Ada finds the key.", "Tom opens the window."];
const FOUND = "Ada found the key under the mat.";
const SPOKEN = '"You are late," said Tom, "and wet."';
const OPENED = "Tom opened the window with his elbow.";

/** A local writer that gives these answers, one a step. */
async function written(...answers: string[]) {
  const { setting, line: start } = await offering([], OPENING, GOALS);
  const tasks = [];
  const write = async ([task]) => [answers[tasks.push(task) - 1] ?? ""];
  const author = { isLarge: true, isLocal: true, room: 2400, tokensIn: (text) => text.length / 4, write };
  const brief = { page: OPENING, earlier: [], narration: {}, forbidden: [], avoided: [] };
  const line = await writePassage({ setting, author, brief, start }, { candidates: 1 }, () => {});
  return { tasks, texts: textsOf(line) };
}

it("asks a local writer for all its goals once, and cues each in the one answer that it goes on with", async () => {
  const { tasks, texts } = await written(`${FOUND}\n\n${SPOKEN}`, OPENED);
  expect(texts).toEqual([FOUND, SPOKEN, OPENED]);
  expect(tasks[0].request).toContain(`1. ${GOALS[0]}\n2. ${GOALS[1]}`);
  const begun = `[${GOALS[0]}]\n${OPENING} ${FOUND}\n\n${SPOKEN}\n\n[${GOALS[1]}]\n`;
  expect(tasks[1]).toMatchObject({ request: tasks[0].request, examples: tasks[0].examples, begun });
});

it("stops at a cue of the writer's own, and keeps it off the page", async () => {
  const cued = `${FOUND}\n\n[${GOALS[1]}]\nHe sighed.`;
  const { tasks, texts } = await written(cued, OPENED);
  expect([FOUND, `${FOUND}\n\n[`].map(tasks[0].isDone)).toEqual([false, true]);
  expect(texts).toEqual([FOUND, OPENED]);
});

it("cues a skipped goal again, then asks for it by itself, and then plans the rest anew", async () => {
  const { tasks, texts } = await written(SPOKEN, "The rain came down harder.", FOUND, OPENED);
  expect(texts.slice(2)).toEqual([FOUND, OPENED]);
  expect(tasks[1].begun).toBe(`${OPENING} ${SPOKEN}\n\n[${GOALS[0]}]\n`);
  expect(tasks[2].request).toContain(`In its very first sentence, this happens: ${GOALS[0]}`);
  expect(tasks[3].request).toContain(`1. ${GOALS[1]}`);
});

it("bars the word that would give a goal back word for word", async () => {
  const [{ barredAfter }] = (await written(FOUND, OPENED)).tasks;
  expect([barredAfter("At last Ada finds the"), barredAfter("At last she finds the")]).toEqual([["key"], []]);
});
