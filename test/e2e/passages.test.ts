/** Paragraphs in the window. The test answers for the writer, to choose the moment. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { answerForWriter } from "./stand-in";
import { scene } from "./stories";

const app = useApp("chromium");
const asking = answerForWriter(app);

const OPENING = "Ada came home late. The door was locked.";
const open = (title: string) =>
  app.open({ title, manuscript: [{ ...scene("Door", OPENING), goals: [{ id: "key", text: "Ada finds the key." }] }] });
const card = () => app.page.getByRole("region", { name: "Draft", exact: true });

it("streams a paragraph, keeps only what was checked, and adds a speech of several sentences whole", async () => {
  await open("Streaming");
  const checked = [
    { text: '"Not again.', startsParagraph: true },
    { text: 'Not tonight," she said.', startsParagraph: false },
  ];
  const question = await asking("Mod+Shift+Enter");
  question.reply("progress", checked);
  question.reply("progress", [...checked, { text: "She felt under the", startsParagraph: true, isForming: true }]);
  await card().getByText("She felt under the").waitFor();
  await app.button(/^Stop/).click();
  await app.button("Add to the scene").click();
  expect(await app.paragraphs()).toEqual([OPENING, "“Not again. Not tonight,” she said."]);
});

it("says when a bridge finds nothing", async () => {
  await open("No bridge");
  await app.select("late");
  (await asking(() => app.command("Bridge to the text after the caret"))).reply("result", { sentences: [], goals: [] });
  await card().getByText("Nothing that was written led into the text after the caret.").waitFor();
});

it("suggests paragraphs, and takes one as a paragraph of its own, in one step to undo", async () => {
  await open("Paragraphs");
  const text = "She sat down on the step. It began to rain.";
  const question = await asking(() => app.command("Suggest a paragraph"));
  question.reply("result", [{ text, startsParagraph: true, aim: null, path: null }]);
  await app.page.getByRole("option", { name: /She sat down/ }).waitFor();
  const again = await asking("Mod+Enter");
  expect([question.input.size, again.input.size]).toEqual(["paragraph", "paragraph"]);
  again.reply("result", [{ text, startsParagraph: true, aim: null, path: null }]);
  await app.page.getByRole("option", { name: /She sat down/ }).waitFor();
  await app.press("Mod+ArrowRight", "Mod+z");
  expect(await app.paragraphs()).toEqual([OPENING]);
  await app.press("Mod+Shift+z");
  await app.type(" ran.");
  expect(await app.paragraphs()).toEqual([OPENING, "She ran."]);
});

it("rewrites by an instruction, and shows the change before it is made", async () => {
  await open("Instructed");
  await app.select("door");
  await app.command("Rewrite…");
  await app.page.getByLabel("How?").fill("in the present tense");
  const question = await asking("Enter");
  expect(question.input).toMatchObject({ passage: "The door was locked.", instruction: "in the present tense" });
  question.reply("result", { changes: [{ start: 0, end: 20, text: "The door is locked." }], left: [] });
  await eventually(() => app.page.locator("dialog .passage :is(del, ins)").allTextContents()).toEqual(["was", "is"]);
  await app.button("Replace").click();
  await eventually(() => app.paragraphs()).toEqual(["Ada came home late. The door is locked."]);
});

it("plans the steps to a goal, and puts those that are not struck before it", async () => {
  await open("Steps");
  await app.button("More for Ada finds the key.").click();
  const question = await asking(() => app.page.getByRole("menuitem", { name: "Plan the steps to it" }).click());
  expect(question.input.toward).toBe("Ada finds the key.");
  const path = { from: "find key", steps: [{ relation: "needs", concept: "lift the mat" }] };
  const steps = ["Ada lights a match.", "Ada sings.", "Ada lifts the mat."];
  question.reply(
    "result",
    steps.map((text) => ({ text, path: text.includes("mat.") ? path : null })),
  );
  await app.button("Strike the step: Ada sings.").click();
  await app.button("Keep these steps").click();
  const { goals } = (await asking("Mod+Shift+Enter")).input;
  expect(goals).toMatchObject([{ text: steps[0] }, { text: steps[2] }, { id: "key" }]);
});

it("recommends the large writer on the first screen where it suits, with its size and its wait", async () => {
  await open("Offer");
  const outlook = { id: "smollm3-3b", secondsAPassage: 62, hasMemory: true, suits: true };
  await app.page.routeWebSocket(/calls$/, (page) => {
    const server = page.connectToServer();
    page.onMessage((message) => {
      const { id, name } = JSON.parse(String(message));
      if (name === "providers.outlook") page.send(JSON.stringify({ id, kind: "result", value: outlook }));
      else server.send(message);
    });
  });
  await app.page.reload();
  await app.editor.waitFor();
  await app.command("Library");
  const offer = app.page.getByRole("region", { name: "Recommended" });
  await offer.getByText("200 words should take about 1 minute.").waitFor();
  await offer.getByRole("button", { name: /larger writer, 7\.\d GB/ }).waitFor();
});
