/** Focus mode, themes, type size, the palette, the keyboard and accessibility. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { seriousFaults } from "./axe";
import { ferryStory } from "./stories";
import { VIEWS } from "./views";

const app = useApp();

it("has nothing serious for axe to find in any view, in either theme", { timeout: 600_000 }, async () => {
  const faults: string[] = [];
  async function check(view: string) {
    for (const colorScheme of ["dark", "light"] as const) {
      await app.page.emulateMedia({ colorScheme });
      await app.page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      faults.push(...(await seriousFaults(app)).map((fault) => `${view}, ${colorScheme}, ${fault}`));
    }
  }
  await app.button(/^Download \d/).waitFor();
  await check("welcome");
  await app.button("Open the sample").click();
  await app.opened("The Borrowed Bees");
  for (const [view, reach] of Object.entries(VIEWS)) {
    await reach(app);
    await check(view);
    await app.press("Escape");
  }
  expect(faults).toEqual([]);
});

it("leaves only the page in focus mode", async () => {
  await app.open(ferryStory("Focus"));
  await app.press("Mod+d");
  await app.type(" Quiet.");
  for (const role of ["banner", "tree", "complementary", "contentinfo"] as const) {
    expect(await app.page.getByRole(role).count()).toBe(0);
  }
  await app.press("Escape");
  await app.row("Quay").waitFor();
  expect((await app.paragraphs())[1]).toBe("The boat was late. Quiet.");
});

it("remembers the theme and the type size", async () => {
  await app.open(ferryStory("Looks"));
  await app.command("Dark theme");
  await app.press("Mod+=", "Mod+=");
  await app.restart();
  const look = await app.editor.evaluate((editor) => [
    getComputedStyle(editor).fontSize,
    getComputedStyle(document.body).backgroundColor,
  ]);
  expect(look).toEqual(["20px", "rgb(22, 23, 24)"]);
});

it("goes everywhere by keyboard", async () => {
  await app.open(ferryStory("Keys"));
  const hasCaret = (title: string) => app.page.locator(`.ProseMirror[aria-label="${title}"]:focus`).waitFor();
  await app.press("Mod+k");
  await app.type("isla\n");
  await hasCaret("Island");
  await app.press("Shift+F6", "ArrowUp", "ArrowUp", "Enter");
  await hasCaret("Deck");
  await app.press("Shift+F6", "Shift+F10");
  await app.page.getByRole("menuitem", { name: "Rename…" }).press("Enter");
  await app.answer("Aboard");
  await app.press("F6", "F6");
  await eventually(() => app.page.getByRole("complementary").locator(":focus").count()).toBe(1);
  await app.press("Escape");
  await hasCaret("Aboard");
});
