import { expect, it } from "vitest";
import { writePassage } from "../../../../src/main/engine/writer";
import { offering, textsOf } from "./offering";

const OPENING = "Ada came home late. Tom was waiting by the door.";
const GOALS = ["Ada finds the key.", "Tom opens the window."];
const FOUND = "Ada found the key under the mat.";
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

it("asks a local writer for all its goals once, and has it go on with one answer", async () => {
  const { tasks, texts } = await written(FOUND, OPENED);
  expect(texts).toEqual([FOUND, OPENED]);
  expect(tasks[0].request).toContain(`Paragraph 1: ${GOALS[0]}\nParagraph 2: ${GOALS[1]}`);
  expect(tasks[1]).toMatchObject({ request: tasks[0].request, begun: `${OPENING} ${FOUND}` });
});

it("asks for a skipped goal by itself, and then plans the rest anew", async () => {
  const { tasks, texts } = await written("The rain came down harder.", FOUND, OPENED);
  expect(texts.slice(1)).toEqual([FOUND, OPENED]);
  expect(tasks[1].request).toContain(`In its very first sentence, this happens: ${GOALS[0]}`);
  expect(tasks[2].request).toContain(`Paragraph 1: ${GOALS[1]}`);
});

it("bars the word that would give a goal back word for word", async () => {
  const [{ barredAfter }] = (await written(FOUND, OPENED)).tasks;
  expect([barredAfter("At last Ada finds the"), barredAfter("At last she finds the")]).toEqual([["key"], []]);
});
