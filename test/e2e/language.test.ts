import { beforeEach, describe, expect, it } from "vitest";
import { type App, eventually, useApp } from "./app";

const underlined = (app: App) => eventually(() => app.editor.locator(".misspelt").allTextContents());

describe.each(["chromium", "electron"] as const)("spelling in %s", (host) => {
  const app = useApp(host);

  it("underlines errors but not curly contractions, and corrects by mouse and by keyboard", async () => {
    await app.newProject("Spelt");
    await app.page.keyboard.type("She didn't recieve the lettter. ");
    await underlined(app).toEqual(["recieve", "lettter"]);

    await app.editor.getByText("recieve").click({ button: "right" });
    await app.page.getByRole("menuitem", { name: "receive", exact: true }).click();
    await underlined(app).toEqual(["lettter"]);
    await app.page.keyboard.press("F7");
    await app.page.getByRole("menuitem", { name: "letter", exact: true }).press("Enter");
    await eventually(() => app.paragraphs()).toEqual(["She didn’t receive the letter. "]);
    await underlined(app).toEqual([]);
  });
});

describe("language", () => {
  const app = useApp();
  let count = 0;
  beforeEach(() => app.newProject(`Words ${++count}`).then(() => {}));

  it("follows the project's spelling and dictionary", async () => {
    await app.page.keyboard.insertText("The colour of the harbor was skerrin. ");
    await underlined(app).toEqual(["colour", "skerrin"]);
    await app.editor.getByText("skerrin").click({ button: "right" });
    await app.page.getByRole("menuitem", { name: "Add to dictionary" }).click();
    await underlined(app).toEqual(["colour"]);

    await app.command("Project settings…");
    await app.page.getByLabel("Spelling", { exact: true }).selectOption("British");
    await app.page.keyboard.press("Escape");
    await underlined(app).toEqual(["harbor"]);

    await app.command("Project dictionary…");
    await app.page.getByRole("button", { name: "Remove skerrin" }).click();
    await app.page.keyboard.press("Escape");
    await underlined(app).toEqual(["harbor", "skerrin"]);
  });

  it("learns the names of the cast", { timeout: 300_000 }, async () => {
    await app.page.keyboard.insertText("Ysolde opened the door. Then Ysolde found the lettter. ");
    // The reader's first start, in a fresh home, takes longer than the page ever does.
    await app.editor.locator(".misspelt").first().waitFor();
    await app.editor
      .locator(".misspelt", { hasText: "Ysolde" })
      .first()
      .waitFor({ state: "detached", timeout: 240_000 });
    await underlined(app).toEqual(["lettter"]);
    await app.command("Project dictionary…");
    await app.page.getByRole("dialog").getByText("Ysolde").waitFor();
    await app.page.keyboard.press("Escape");
  });

  it("offers more exact words for one that has hardly any synonyms", async () => {
    await app.page.keyboard.insertText("They walk");
    await app.page.keyboard.press("Shift+F7");
    await app.page.getByRole("dialog").getByRole("button", { name: "stroll", exact: true }).click();
    await eventually(() => app.paragraphs()).toEqual(["They stroll"]);
  });

  it("swaps the word at the caret for one from the thesaurus, in its case", async () => {
    await app.page.keyboard.insertText("Big");
    await app.page.keyboard.press("Shift+F7");
    await app.page.getByRole("dialog").getByRole("button", { name: "large", exact: true }).first().click();
    await app.page.locator(".ProseMirror:focus").waitFor();
    await app.page.keyboard.type(" waves.");
    expect(await app.paragraphs()).toEqual(["Large waves."]);
  });

  it("keeps a word’s ending and its comment through a spelling fix and the thesaurus", async () => {
    const commented = () => eventually(() => app.editor.locator("[data-comment]").allTextContents());
    await app.page.keyboard.insertText("She wallked home.");
    await app.select("wallked");
    await app.command("Add a comment");
    await app.press("Escape");
    await app.page.locator(".ProseMirror:focus").waitFor();
    await app.press("F7");
    await app.page.getByRole("menuitem", { name: "walked", exact: true }).click();
    await commented().toEqual(["walked"]);
    await app.press("Shift+F7");
    await app.page.getByRole("dialog").getByRole("button", { name: "strode", exact: true }).click();
    await commented().toEqual(["strode"]);
    expect(await app.paragraphs()).toEqual(["She strode home."]);
  });

  it("reports repeated words and phrases, and goes to one", async () => {
    await app.page.keyboard.insertText("He took a deep breath and dived. Later he took a deep breath again.");
    await app.command("Repeated words…");
    const report = app.page.getByRole("dialog");
    await eventually(() => report.locator("summary .passage").allTextContents()).toEqual(["took", "deep", "breath"]);
    await report.getByRole("radio", { name: "Whole book" }).check();
    await report.getByRole("radio", { name: "Phrases" }).check();
    await report.locator("summary").getByText("he took a deep breath").click();
    await report.locator("button.quotation").last().click();
    await eventually(() => app.page.evaluate(() => String(getSelection()))).toBe("he took a deep breath");
  });
});
