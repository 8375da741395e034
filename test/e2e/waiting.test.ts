/** A draft or an ending that waits is lost only when the writer says so. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { answerForWriter } from "./stand-in";
import { scene } from "./stories";

const app = useApp("chromium");
const asking = answerForWriter(app);

const [LATE, LOCKED] = ["Ada came home late.", "The door was locked."];
const OPENING = `${LATE} ${LOCKED}`;
const FOUND = "She found the key.";

const open = (title: string) =>
  app.open({ title, manuscript: [{ ...scene("Door", OPENING), goals: [{ id: "key", text: "Ada finds the key." }] }] });
const drafted = (text: string) => ({ sentences: [{ text, startsParagraph: false }], goals: [] });
const draft = () => eventually(async () => (await app.page.locator(".draft-text").allTextContents()).join().trim());

async function reload(title: string): Promise<void> {
  await app.saved();
  await app.page.reload();
  await app.opened(title);
}

it("keeps a draft through a try that fails, one that is stopped and one that succeeds", async () => {
  await open("Tries");
  (await asking("Mod+Shift+Enter")).reply("result", drafted(FOUND));
  const tryAnother = () => asking(() => app.button("Try another").click());
  (await tryAnother()).fail("The model fell over.");
  await app.page.getByText("The model fell over.").waitFor();
  await draft().toBe(FOUND);
  await tryAnother();
  await app.button(/^Stop/).click();
  await draft().toBe(FOUND);
  (await tryAnother()).reply("result", drafted("She knocked."));
  await draft().toBe("She knocked.");
  await app.button("Previous draft").click();
  await draft().toBe(FOUND);

  await app.button("Discard").click();
  await draft().toBe("");
  await app.button("Undo").click();
  await app.page.getByText("of 2").waitFor();
  await app.button("Add to the scene").click();
  expect(await app.paragraphs()).toEqual([`${OPENING} ${FOUND}`]);
  await draft().toBe("");
});

it("keeps a draft while a bridge is written and added, even by a double click", async () => {
  await open("Bridged");
  (await asking("Mod+Shift+Enter")).reply("result", drafted(FOUND));
  await draft().toBe(FOUND);
  await app.select("late");
  (await asking(() => app.command("Bridge to the text after the caret"))).reply("result", drafted("It rained."));
  await app.button("Add to the scene").dblclick();
  await draft().toBe(FOUND);
  expect(await app.paragraphs()).toEqual([`${LATE} It rained. ${LOCKED}`]);
});

it("keeps even a half-written draft through reloading and closing", async () => {
  await open("Reloaded");
  (await asking("Mod+Shift+Enter")).reply("progress", drafted(FOUND).sentences);
  await draft().toBe(FOUND);
  await reload("Reloaded");
  await draft().toBe(FOUND);
  await app.command("Library");
  await app.button("Reloaded").click();
  await app.button("Add to the scene").click();
  await reload("Reloaded");
  expect(await app.paragraphs()).toEqual([`${OPENING} ${FOUND}`]);
  await draft().toBe("");
});

const ending = (text: string) => ({
  ...{ text, score: 1, relation: "result", goals: [], thread: null, by: "writer" },
  leansOn: { sceneId: "door", start: 0, end: LATE.length, text: LATE },
});
const listed = (name: string) =>
  eventually(() => app.page.getByRole("list", { name }).locator(".passage").allTextContents());

it("keeps endings through a goal, a mood, a reload and an edit, and adds one only once", async () => {
  const [slept, left, wept] = ["Ada slept outside.", "Ada left for good.", "Ada wept."];
  await open("Ended");
  (await asking("Mod+4")).reply("result", [ending(slept), ending(left)]);
  await app.button("Make it a goal").click();
  await app.page.getByRole("listitem", { name: slept }).waitFor();
  await reload("Ended");
  await app.press("Mod+4");
  await listed("Proposed endings").toEqual([slept, left]);

  (await asking(() => app.page.getByRole("radio", { name: "Sad" }).check())).reply("result", [ending(wept)]);
  await listed("Proposed endings").toEqual([wept]);
  await app.button(/^Use this ending/).dblclick();
  await app.page.locator(".ProseMirror:focus").waitFor();
  await app.select("late");
  await app.type("early");
  await app.saved();
  expect(await app.paragraphs()).toEqual([OPENING.replace("late", "early"), wept]);

  (await asking("Mod+4")).reply("result", []);
  await listed("Earlier endings").toEqual([slept, left]);
  await app.page.getByText("Leaned on a sentence that has changed").first().waitFor();
  await app.button("Discard these").click();
  await listed("Earlier endings").toEqual([]);
  await app.button("Undo").click();
  await listed("Earlier endings").toEqual([slept, left]);
});
