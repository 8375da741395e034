import { describe, expect, it } from "vitest";
import { type App, eventually, useApp } from "./app";
import { scene } from "./stories";

const underlined = (app: App) => eventually(() => app.editor.locator(".slip").allTextContents());

/** Walks down the open menu to an entry, and chooses it. */
async function choose(app: App, name: string): Promise<void> {
  const entry = app.page.getByRole("menuitem", { name, exact: true });
  await entry.waitFor();
  await eventually(async () => {
    await app.press("ArrowDown");
    return entry.evaluate((element) => new Promise((resolve) => setTimeout(() => resolve(element.matches(":focus")))));
  }).toBe(true);
  await app.press("Enter");
  await app.page.locator(".ProseMirror:focus").waitFor();
}

describe.each(["chromium", "electron"] as const)("grammar in %s", (host) => {
  const app = useApp(host);

  it("underlines slips outside speech, and corrects one by keyboard", async () => {
    await app.open({ title: "Slips", manuscript: [scene("Quay", "“We was late,” said Tom.")] });
    await app.type(" She could of gone. He ate a apple.");
    await underlined(app).toEqual(["could of", "a"]);
    await app.press("F9");
    await app.page.getByRole("menu").getByText("Use “have” rather than “of” here.").waitFor();
    await choose(app, "could have");
    await underlined(app).toEqual(["a"]);
    expect(await app.paragraphs()).toEqual(["“We was late,” said Tom. She could have gone. He ate a apple."]);
  });

  it("gives the page itself no right to fetch or to compile", async () => {
    const outcomes = await app.page.evaluate(async () => {
      const emptyModule = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]);
      const settled = await Promise.allSettled([fetch(location.href), WebAssembly.compile(emptyModule)]);
      return settled.map(({ status }) => status);
    });
    expect(outcomes).toEqual(["rejected", "rejected"]);
  });
});

describe("grammar’s rules", () => {
  const app = useApp();

  it("remembers a slip that is ignored and a rule that is turned off, and takes both back", async () => {
    const text = ["“We was late,” said Tom.", "He ate a apple.", "She shut the the door.", "It was a old house."];
    await app.open({ title: "Rules", manuscript: [scene("Quay", ...text)] });
    await underlined(app).toEqual(["a", "the the", "a"]);
    await app.press("F9");
    await choose(app, "Ignore here");
    await app.editor.getByText("the the").click({ button: "right" });
    await app.page.getByRole("menuitem", { name: "Turn off this rule" }).click();
    await underlined(app).toEqual(["a"]);
    await app.saved();
    await app.restart();
    await app.opened("Rules");
    await underlined(app).toEqual(["a"]);

    await app.command("Grammar rules…");
    await app.page.getByLabel("Repeated words").check();
    await app.page.getByLabel("In speech too").check();
    await app.button("Underline again").click();
    await underlined(app).toEqual(["was", "a", "the the", "a"]);
    await app.page.getByLabel("Underline slips in grammar").uncheck();
    await underlined(app).toEqual([]);
  });
});
