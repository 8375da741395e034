import { renameSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { chatServer } from "../chat-server";
import { eventually, useApp } from "./app";

const app = useApp();
const titles = () => app.page.locator(".project-title").allTextContents();

async function choose(project: string, action: string) {
  await app.button(`More for ${project}`).click();
  await app.page.getByRole("menuitem", { name: action }).click();
}

it("lists, renames and duplicates a project", async () => {
  await app.newProject("First");
  await app.type("Three small words");
  await app.button("Library").click();
  await app.page.getByText("3 words").waitFor();
  await choose("First", "Rename…");
  await app.answer("<b>Second</b>");
  await choose("<b>Second</b>", "Duplicate");
  await eventually(titles).toEqual([
    expect.stringContaining("<b>Second</b>"),
    expect.stringContaining("<b>Second</b>"),
  ]);
  await app.page.locator(".project-title").first().click();
  await eventually(() => app.paragraphs()).toEqual(["Three small words"]);
});

it("finds a project that has moved", async () => {
  const folder = await app.newProject("Wanderer");
  await app.type("Far away");
  await app.command("Library");
  await app.page.getByRole("region", { name: "Your projects" }).getByText("2 words").waitFor();
  await app.restart();
  const moved = path.join(app.home, "elsewhere");
  renameSync(folder, moved);
  await app.page.reload();
  await app.page.getByText("This folder has moved.").waitFor();
  await app.button("Locate").click();
  await app.choose(moved);
  await app.page.getByText("This folder has moved.").waitFor({ state: "detached" });
  await app.button("Wanderer").click();
  await eventually(() => app.paragraphs()).toEqual(["Far away"]);
});

it("says so when a folder is no project", async () => {
  await app.command("Open a folder…");
  await app.choose(path.join(app.home, "projects"));
  await eventually(() => app.page.getByRole("alert").textContent()).toMatch(/project/);
});

it("promises that words stay here only while no remote writer is chosen", async () => {
  await app.newProject("Private");
  await app.command("Library");
  await app.page.getByText("Your words never leave this computer.").waitFor();
  const { address } = await chatServer(() => "", ["big-cloud"]);
  await app.button(/^Other models/).click();
  await app.button("Connect…").click();
  await app.answer(address);
  await app.button("Send it there").click();
  await app.page.getByText("Some of your words go to another computer.").waitFor();
  expect(await app.page.getByText("never leave").count()).toBe(0);
});
