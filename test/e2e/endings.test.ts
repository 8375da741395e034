/** The Endings view, with a real writer. */
import { rmSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { canFetchModels, testHome } from "../models";
import { eventually, useApp } from "./app";
import { scene } from "./stories";
import { homeWithModelsOf } from "./writer-home";

const WRITING = { timeout: 400_000 };
const LOSS = "Ada lost her key on the beach.";
const HOME = "She walked home. The door was locked.";
const story = (title: string) => ({ title, manuscript: [scene("Beach", LOSS), scene("Door", HOME)] });

describe("with no model", () => {
  const app = useApp();

  it("draws one tree over a short story's scenes, and says what the endings need", async () => {
    await app.open(story("Bare"));
    await app.press("Mod+4");
    await app.page.getByText("This needs the writing model").waitFor();
    const sentences = app.page.getByRole("list", { name: "Sentences" }).getByRole("button");
    expect(await sentences.count()).toBe(0);
    await app.button("What it leans on").click();
    expect(await sentences.locator(".quotation").allTextContents()).toEqual([
      LOSS,
      "She walked home.",
      "The door was locked.",
    ]);
    expect(await app.page.locator(".arc").count()).toBe(2);
  });

  it("asks for a few sentences in an empty project", async () => {
    await app.newProject("Empty");
    await app.press("Mod+4");
    await app.page.getByText("Write a few sentences first.").waitFor();
  });
});

describe.skipIf(!canFetchModels)("with a writer", async () => {
  const home = homeWithModelsOf(await testHome());
  afterAll(() => rmSync(home, { recursive: true }));
  const app = useApp(undefined, { home });
  const list = () => app.page.getByRole("list", { name: "Proposed endings" });

  async function endings(): Promise<string[]> {
    await list().getByRole("listitem").first().waitFor(WRITING);
    await app.button(/^Propose more/).waitFor(WRITING);
    return list().locator(".passage").allTextContents();
  }

  it("follows the sentence that the writer picks, and keeps, aims at and inserts an ending", WRITING, async () => {
    await app.open(story("The Key"));
    await app.press("Mod+4");
    await app.button("What it leans on").click(WRITING);
    await app.page.getByRole("button", { name: "She walked home." }).click();
    await app.page.getByText("Leaning on sentence 2.").waitFor();
    const [, second] = await endings();
    for (const card of await list().getByRole("listitem").allTextContents()) expect(card).toContain("sentence 2");

    await list().locator(".ending-text").nth(1).click();
    expect(await app.page.locator(".reads .proposed").textContent()).toBe(second);
    await app.button("Keep as a draft").click();
    await app.button("Make it a goal").click();
    await app.page.getByRole("listitem", { name: second.slice(-12) }).waitFor();
    expect(await app.paragraphs()).toEqual([HOME]);
    await app.command("Scene details");
    await app.page.getByText(`Ending: ${second.slice(0, 12)}`).waitFor();

    await app.press("Mod+4");
    expect(await endings()).toContain(second);
    const chosen = await list().locator(".chosen .passage").textContent();
    await app.button(/^Use this ending/).click();
    await app.page.locator(".ProseMirror:focus").waitFor();
    const plain = (text) => text.replace(/[“”‘’"']/g, "");
    expect((await app.paragraphs()).map(plain)).toEqual([HOME, plain(chosen)]);
    await app.press("Mod+z");
    await eventually(() => app.paragraphs()).toEqual([HOME]);
  });
});
