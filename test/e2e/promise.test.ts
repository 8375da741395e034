/** What the window does when the disk is not as it should be. */
import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { createProject } from "../../src/main/projects";
import { eventually, useApp } from "./app";
import { ferryStory } from "./stories";

const app = useApp();
const warnings = () => app.page.getByRole("region", { name: "Warnings" });
const quayOf = (folder: string) => path.join(folder, "scenes", "quay.md");
const read = (file: string) => readFileSync(file, "utf8");

it("saves while the writer types without a pause", async () => {
  const folder = await app.open(ferryStory("Ceaseless"));
  await app.type(" Go");
  for (let keys = 0; keys < 1000 && !read(quayOf(folder)).includes("Go"); keys++) {
    await app.page.keyboard.type("o", { delay: 30 });
  }
  expect(read(quayOf(folder))).toContain("Go");
});

it("shows a failed save until it succeeds, and can save the text elsewhere", async () => {
  const folder = await app.open(ferryStory("Unplugged"));
  renameSync(folder, `${folder} away`);
  await app.type(" Keep this.");
  await warnings().getByRole("button", { name: "Save a copy" }).click();
  const rescue = path.join(app.home, "rescue");
  mkdirSync(rescue);
  await app.choose(rescue);
  const said = await app.page.getByText(/^A copy with all your words/).textContent();
  expect(read(quayOf(/is in (.*), and/.exec(said!)![1]!))).toContain("Keep this.");

  await app.command("Library");
  await app.page.getByRole("dialog", { name: "Some of your writing is not saved" }).waitFor();
  await app.button("Cancel").click();
  renameSync(`${folder} away`, folder);
  await app.saved();
  expect(await warnings().getByRole("button", { name: "Save a copy" }).count()).toBe(0);
  expect(read(quayOf(folder))).toContain("Keep this.");
});

it("shows an outside change, and keeps both versions when both sides changed", async () => {
  const folder = await app.open(ferryStory("Outside"));
  writeFileSync(quayOf(folder), "From elsewhere.\n");
  await eventually(() => app.paragraphs()).toEqual(["From elsewhere."]);

  renameSync(folder, `${folder} away`);
  await app.press("Mod+End");
  await app.type(" Mine.");
  writeFileSync(quayOf(`${folder} away`), "Theirs.\n");
  renameSync(`${folder} away`, folder);
  await warnings().getByText("“Quay” changed on disk. Both versions are kept.").waitFor();
  await warnings().getByRole("button", { name: "Compare" }).click();
  await eventually(() => app.page.getByRole("dialog").textContent()).toMatch(/Theirs.*Mine|Mine.*Theirs/s);
  await app.press("Escape");
});

it("opens the rest around a scene that cannot be read, and leaves that one alone", async () => {
  const folder = path.join(app.home, "Damaged");
  await createProject(folder, ferryStory("Damaged"));
  writeFileSync(quayOf(folder), Buffer.alloc(64));
  await app.command("Open a folder…");
  await app.choose(folder);
  await app.page.getByRole("main").getByRole("alert").waitFor();
  expect(await app.editor.count()).toBe(0);
  await app.goTo("Deck");
  await app.type(" On.");
  await app.saved();
  expect(readFileSync(quayOf(folder))).toEqual(Buffer.alloc(64));
});
