/** Changes to many words at once, made while the writer types on. */
import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import type { NewItem } from "../../src/shared/project";
import { eventually, useApp } from "./app";
import { ferryStory, scene } from "./stories";

const app = useApp();
const field = (name: string) => app.page.getByRole("textbox", { name, exact: true });
const pinned = () => app.page.locator(".pinned .ProseMirror");
const texts = (folder: string) =>
  (JSON.parse(fs.readFileSync(path.join(folder, "project.json"), "utf8")).binder as Required<NewItem>[])
    .filter(({ kind }) => kind === "scene")
    .map(({ id }) => fs.readFileSync(path.join(folder, "scenes", `${id}.md`), "utf8").trim());

const TYPED = "And the keys came one after another with no rest at all.";

it("carries every key through a split and a merge that it is typed on the heels of", async () => {
  const folder = await app.open({ title: "Heels", manuscript: [scene("One", "First half.", "Second half.")] });
  await app.press("Home");
  await app.command("Split the scene at the caret");
  await app.type(`${TYPED} `);
  await eventually(() => texts(folder)).toEqual(["First half.", `${TYPED} Second half.`]);

  await app.goTo("One");
  await app.press("Mod+End");
  await app.command("Merge with the next scene");
  await app.type(` ${TYPED}`);
  await eventually(() => texts(folder)).toEqual([`First half. ${TYPED}\n\n${TYPED} Second half.`]);
  expect(await app.page.getByRole("region", { name: "Warnings" }).textContent()).toBe("");
});

it("undoes a replacement in 80 scenes, and keeps what was written and merged since", async () => {
  const scenes = Array.from({ length: 80 }, (_, at) => scene(`S${at}`, "Boats rock. The boat sank."));
  const folder = await app.open({ title: "Fleet", manuscript: scenes });
  await app.press("Mod+Shift+f");
  await field("Find in the project").fill("boat");
  await field("Replace with").fill("ship");
  await app.button("Replace 160").click();
  await eventually(() => app.paragraphs()).toEqual(["Ships rock. The ship sank."]);
  await app.editor.focus();
  await app.press("Mod+End");
  await app.type(" No ship came.");
  await app.command("Merge with the next scene");
  await eventually(() => app.paragraphs()).toHaveLength(2);
  await app.page.getByRole("complementary").getByRole("button", { name: "Undo" }).click();
  await eventually(() => app.paragraphs()).toEqual([
    "Boats rock. The boat sank. No ship came.",
    "Boats rock. The boat sank.",
  ]);
  expect(texts(folder).slice(1)).toEqual(Array(78).fill("Boats rock. The boat sank."));
});

it("finds in, and splits, the pinned scene when the caret is there", async () => {
  const manuscript = [scene("One", "A boat."), scene("Two", "A boat.", "Another boat.")];
  const folder = await app.open({ title: "Pinned", manuscript });
  await app.row("Two").click({ button: "right" });
  await app.page.getByRole("menu").getByText("Pin beside the page").click();
  await pinned().click();
  await app.select("Another");
  expect(await pinned().evaluate((editor) => editor === document.activeElement)).toBe(true);
  await app.press("ArrowLeft");
  await app.command("Split the scene at the caret");
  await app.type("So. ");
  await eventually(() => texts(folder)).toEqual(["A boat.", "A boat.", "So. Another boat."]);
  expect(await app.paragraphs(pinned())).toEqual(["So. Another boat."]);
});

it("finds and replaces through all the scenes of a chapter's scroll", async () => {
  const children = [scene("One", "A boat."), scene("Two", "No."), scene("Three", "A boat, a boat.")];
  const manuscript = [{ kind: "chapter" as const, children }, scene("Apart", "A boat.")];
  const folder = await app.open({ title: "Scroll", manuscript });
  await app.command("Read the chapter through");
  await app.press("Mod+f");
  await field("Find in the scene").fill("boat");
  await app.page.getByText(/^\d of 3$/).waitFor();
  while (!(await app.page.getByText("3 of 3").isVisible())) await app.press("Enter");
  await app.page.locator('[aria-label="Three"] .found.current').waitFor();
  await field("Replace with").fill("ship");
  await app.button("Replace all").click();
  await eventually(() => texts(folder)).toEqual(["A ship.", "No.", "A ship, a ship.", "A boat."]);
});

it("keeps the comment and the capital of one match, and shows an empty replacement as a deletion", async () => {
  const prose = [{ kind: "paragraph" as const, runs: [{ text: "Boats", comments: ["c"] }, { text: " rock hard." }] }];
  await app.open({ title: "Marks", manuscript: [{ kind: "scene", prose, comments: [{ id: "c", text: "Which?" }] }] });
  await app.press("Mod+f");
  await field("Find in the scene").fill("boats");
  await field("Replace with").fill("ships");
  await app.button("Replace").click();
  await eventually(() => app.editor.locator("[data-comment]").textContent()).toBe("Ships");

  await field("Find in the scene").fill(" hard");
  await field("Replace with").fill("");
  await app.editor.locator(".found.deleted").waitFor();
  await app.button("Delete").click();
  await eventually(() => app.paragraphs()).toEqual(["Ships rock."]);
});

it("asks before it merges a left-out scene into the book", async () => {
  const folder = await app.open({
    title: "Asking",
    manuscript: [scene("In", "In."), { ...scene("Out", "Out."), leftOut: true }],
  });
  await app.command("Merge with the next scene");
  await app.page
    .getByRole("dialog", { name: /left out/ })
    .getByText("goes into the book")
    .waitFor();
  expect(texts(folder)).toEqual(["In.", "Out."]);
  await app.button("Merge").click();
  await eventually(() => texts(folder)).toEqual(["In.\n\nOut."]);
});

it("takes “80k” for a target, closes the settings on Enter, and remembers focus mode", async () => {
  await app.open(ferryStory("Targets"));
  await app.command("Project settings…");
  await app.page.getByLabel("Words in the book").pressSequentially("80k\n");
  await app.page.getByRole("dialog").waitFor({ state: "detached" });
  await app.page.locator(".targets").getByText("17 of 80,000 words").waitFor();
  await app.press("Mod+d");
  await app.command("Library");
  await app.page
    .getByRole("button", { name: /^Targets/ })
    .first()
    .click();
  await app.button("Leave focus mode").click();
});
