/** A result belongs to the scene and the text that asked for it. The test answers for the writer, to choose the moment. */
import { beforeAll, expect, it } from "vitest";
import { canRun, eventually, useApp } from "./app";
import { scene } from "./stories";

interface Question {
  input: { open: { text: string }; goals: { id: string }[] };
  reply(kind: "progress" | "result", value: unknown): void;
}

const app = useApp("chromium");
const questions: Question[] = [];

beforeAll(async () => {
  if (!canRun("chromium")) return;
  await app.page.routeWebSocket(/calls$/, (page) => {
    const server = page.connectToServer();
    page.onMessage((message) => {
      const { id, name, input } = JSON.parse(String(message));
      if (name !== "book.suggest" && name !== "book.draft") return server.send(message);
      questions.push({ input, reply: (kind, value) => page.send(JSON.stringify({ id, kind, value })) });
    });
  });
  await app.page.reload();
  await app.button(/^New project/).waitFor();
});

async function asking(keys: string): Promise<Question> {
  await app.press(keys);
  await eventually(() => questions.length).toBe(1);
  return questions.pop()!;
}

const OPENING = "Ada came home late. The door was locked.";
const FOUND = "She found the key.";
const SUGGESTIONS = [
  {
    text: FOUND,
    aim: { goalId: "key", meets: true },
    path: { from: "door", steps: [{ relation: "has", concept: "lock" }] },
  },
  { text: '"Tom," she called.', aim: null, path: null },
];
const open = (title: string) =>
  app.open({
    title,
    manuscript: [{ ...scene("Door", OPENING), goals: [{ id: "key", text: "Ada finds the key." }] }, scene("Hall")],
  });
const options = () => app.page.getByRole("option");

async function suggest(): Promise<Question> {
  const question = await asking("Mod+Enter");
  question.reply("result", SUGGESTIONS);
  await options().first().waitFor();
  return question;
}

it("shows each suggestion's goal and path", async () => {
  await open("Reasons");
  await suggest();
  expect(await options().locator(".reason").allTextContents()).toEqual([
    "Meets Ada finds the key.door has → lock",
    "Follows from the scene",
  ]);
  await app.press("ArrowDown", "Tab");
  expect(await app.paragraphs()).toEqual([`${OPENING} “Tom,” she called.`]);
});

it("drops a suggestion that comes after the writer has typed, undone or changed scene", async () => {
  await open("Too late");
  for (const interrupt of [() => app.type(" It"), () => app.press("Mod+z"), () => app.goTo("Hall")]) {
    const question = await asking("Mod+Enter");
    await interrupt();
    question.reply("result", SUGGESTIONS);
    await app.saved();
    expect(await app.page.locator(".suggestions, .ghost").count()).toBe(0);
  }
  expect(await app.paragraphs()).toEqual([""]);
  await app.goTo("Door");
  expect(await app.editor.textContent()).toBe(OPENING);
});

it("writes into an empty scene", async () => {
  await open("Empty");
  await app.goTo("Hall");
  expect((await suggest()).input.open.text).toBe("");
  await options().first().click();
  expect(await app.paragraphs()).toEqual([FOUND]);
});

it("asked mid-word, writes after that sentence, a word at a time if wished, and undoes", async () => {
  await open("Joining");
  await app.select("ho");
  await app.press("ArrowRight");
  expect((await suggest()).input.open.text).toBe("Ada came home late.");
  await app.press("Mod+ArrowRight");
  expect(await app.paragraphs()).toEqual(["Ada came home late. She The door was locked."]);
  await app.press("Tab");
  expect(await app.paragraphs()).toEqual([`Ada came home late. ${FOUND} The door was locked.`]);
  await app.press("Mod+z", "Mod+z");
  expect(await app.paragraphs()).toEqual([OPENING]);
});

const drafted = (text: string, met: boolean) => ({
  sentences: [{ text, startsParagraph: false }],
  goals: [{ id: "key", met }],
});

it("keeps a draft with its scene, to be read before it goes in where it was asked for", async () => {
  await open("Drafting");
  const first = await asking("Mod+Shift+Enter");
  await app.type(" A dog barked.");
  await app.goTo("Hall");
  first.reply("result", drafted("She looked about.", false));
  expect(await app.page.getByRole("region", { name: "Draft" }).count()).toBe(0);

  await app.goTo("Door");
  await app.page.getByText("Stopped after 1 sentence, with 1 goal unmet.").waitFor();
  await app.button("Keep going").focus();
  const second = await asking("Enter");
  expect(second.input.open.text).toBe(`${OPENING} She looked about.`);
  second.reply("result", drafted(FOUND, true));
  await app.button("Add to the scene").waitFor();
  expect(await app.paragraphs()).toEqual([`${OPENING} A dog barked.`]);

  await app.button("Add to the scene").click();
  expect(await app.paragraphs()).toEqual([`${OPENING} She looked about. ${FOUND} A dog barked.`]);
  await app.press("Mod+z");
  expect(await app.paragraphs()).toEqual([`${OPENING} A dog barked.`]);
  await app.command("History…");
  await app.page.getByText("Before adding a draft").first().waitFor();
  await app.press("Escape");
});

it("stops a draft on Escape, and can keep what it has as an alternative", async () => {
  await open("Stopping");
  (await asking("Mod+Shift+Enter")).reply("progress", drafted(FOUND, true).sentences);
  await app.page.locator(".draft-text").waitFor();
  await app.press("Escape");
  await app.button("Keep as an alternative").click();
  expect(await app.paragraphs()).toEqual([OPENING]);
  await app.button("Compare").click();
  await app.button("Swap it in").click();
  await eventually(() => app.paragraphs()).toEqual([`${OPENING} ${FOUND}`]);
});
