import fs from "node:fs";
import path from "node:path";
import { beforeEach, describe, expect, it } from "vitest";
import { eventually, useApp } from "./app";

describe("History", () => {
  const app = useApp();
  let folder: string;
  let count = 0;
  const dialog = (name: string | RegExp) => app.page.getByRole("dialog", { name });
  const press = (name: string | RegExp) => app.page.getByRole("button", { name, exact: true }).first().click();
  const sceneFile = () => {
    const scenes = path.join(folder, "scenes");
    return path.join(
      scenes,
      fs.readdirSync(scenes).find((name) => /^\w+\.md$/.test(name))!,
    );
  };

  beforeEach(async () => {
    folder = await app.newProject(`Book ${++count}`);
    await app.page.keyboard.insertText("The tide was low.");
    await eventually(() => fs.readFileSync(sceneFile(), "utf8")).toBe("The tide was low.\n");
    await app.saved();
  });

  async function snapshot(name: string) {
    await app.page.keyboard.press("ControlOrMeta+s");
    await app.answer(name);
    await app.page.getByText("The snapshot is in History.").waitFor();
  }

  async function rewrite(text: string) {
    await app.editor.focus();
    await app.page.keyboard.press("ControlOrMeta+a");
    await app.page.keyboard.insertText(text);
  }

  it("shows what changed since a named snapshot, word by word, and restores the scene", async () => {
    await snapshot("Low water");
    await rewrite("The tide was <b>high</b>.");
    await app.command("History…");
    await dialog("History")
      .getByRole("radio", { name: /Low water/ })
      .check();
    const diff = dialog("History").locator(".word-diff.passage");
    await eventually(() => diff.locator("del").allTextContents()).toEqual(["low"]);
    expect(await diff.locator("ins").allTextContents()).toEqual(["<b>high</b>"]);

    await press("Restore this scene");
    await dialog("History")
      .getByRole("radio", { name: /Before restoring/ })
      .waitFor();
    await app.page.keyboard.press("Escape");
    await eventually(() => app.paragraphs()).toEqual(["The tide was low."]);
  });

  it("restores the whole project after asking, and deletes a snapshot", async () => {
    await snapshot("Whole");
    await rewrite("Gone.");
    await app.command("History…");
    await dialog("History").getByRole("radio", { name: /Whole/ }).check();
    await press("Restore everything");
    await press("Restore");
    await eventually(() => app.paragraphs()).toEqual(["The tide was low."]);
    await dialog("History").getByText("Restored the project.").waitFor();
    await press("Delete");
    await dialog("Delete this snapshot?").getByRole("button", { name: "Delete" }).click();
    await dialog("History").getByRole("radio", { name: /Whole/ }).waitFor({ state: "detached" });
    await app.page.keyboard.press("Escape");
  });

  it("brings a backup back as a new project", async () => {
    await app.command("History…");
    await dialog("History").getByRole("radio", { name: "Backups" }).check();
    await press("Back up now");
    await app.page.getByText("The newest backup is up to date.").waitFor();
    await press(/Restore the backup/);
    await app.page
      .getByRole("banner")
      .getByText(/backup of/)
      .waitFor();
    await eventually(() => app.paragraphs()).toEqual(["The tide was low."]);
  });

  it("shows a change made in another editor, and compares a sync client's copy", async () => {
    fs.writeFileSync(sceneFile(), "The tide was *turning*.\r\n");
    await eventually(() => app.paragraphs()).toEqual(["The tide was turning."]);

    const copy = sceneFile().replace(/\.md$/, " (conflicted copy).md");
    fs.writeFileSync(copy, "The tide was out.");
    await press("Compare");
    await eventually(() =>
      dialog(/Two versions/)
        .locator(".passage del")
        .allTextContents(),
    ).toEqual(["out"]);
    await press("Take the other");
    await eventually(() => app.paragraphs()).toEqual(["The tide was out."]);
    expect(fs.existsSync(copy)).toBe(false);
  });

  it("keeps what another program's older copy overwrites, says so, and restores it", async () => {
    const older = fs.readFileSync(path.join(folder, "project.json"));
    await app.command("Project settings…");
    await app.page.getByLabel("Author").fill("R. Vane");
    await app.press("Enter");
    await app.saved();
    fs.writeFileSync(sceneFile(), "The tide.");
    fs.writeFileSync(path.join(folder, "project.json"), older);
    await app.page.getByRole("alert").getByText("Before a change from outside").waitFor();
    await eventually(() => app.paragraphs()).toEqual(["The tide."]);

    await app.command("History…");
    await dialog("History")
      .getByRole("radio", { name: /from outside/ })
      .last()
      .check();
    await dialog("History").locator("summary").getByText("The tide was low.").waitFor();
    await dialog("History").getByText("Binder, goals, bible and settings").click();
    await dialog("History").locator("del").getByText("R. Vane").waitFor();
    await press("Restore these, and leave the text");
    await dialog("History").getByText("Restored the binder").waitFor();
    await press("Restore this scene");
    await eventually(() => app.paragraphs()).toEqual(["The tide was low."]);
    expect(fs.readFileSync(path.join(folder, "project.json"), "utf8")).toContain("R. Vane");
    await app.press("Escape");
  });

  it("offers a second place for backups once the book has grown", async () => {
    const disk = fs.mkdtempSync(path.join(app.home, "disk-"));
    await app.page.keyboard.insertText(" Ebb.".repeat(10_000));
    await press("Choose a second place");
    await app.choose(disk);
    await app.page.getByText("all backups will go there too").waitFor();
    expect(fs.readdirSync(disk, { recursive: true })).toContainEqual(expect.stringMatching(/\.zip$/));
    await app.page.getByText("only on this computer").waitFor({ state: "detached" });
  });

  it("brings back a scene whose file was zero-filled while the app was closed", async () => {
    await snapshot("Sound");
    await app.command("Library");
    await eventually(() => fs.existsSync(path.join(folder, ".lock"))).toBe(false);
    fs.writeFileSync(sceneFile(), Buffer.alloc(18));
    await app.page
      .getByRole("button", { name: new RegExp(`^Book ${count}`) })
      .first()
      .click();
    await app.page
      .getByRole("main")
      .getByText(/is damaged/)
      .waitFor();
    await app.command("History…");
    await dialog("History").getByRole("radio", { name: /Sound/ }).check();
    await press("Restore this scene");
    await eventually(() => app.paragraphs()).toEqual(["The tide was low."]);
    await app.page.keyboard.press("Escape");
  });
});
