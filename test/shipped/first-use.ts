/** A new user's first minutes, in the installed app. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { launch } from "../e2e/driver";
import { display, ROOT } from "../e2e/programs";
import { installedApp } from "./installed";

const WORKING = { timeout: 180_000 };
const [home] = process.argv.slice(2);

async function main() {
  const screen = await display();
  process.once("exit", screen.close);
  const env = { HOME: home, DISPLAY: screen.env.DISPLAY };
  spawn("openbox", { env: { ...process.env, ...screen.env }, stdio: "ignore" });
  const app = await launch(installedApp(env), { home });
  async function step(name: string, work: () => Promise<unknown>) {
    try {
      await work();
      console.log(`✓ ${name}`);
    } finally {
      if (!app.page.isClosed())
        await app.page.screenshot({ path: path.join(ROOT, "dist", "first-use", `${name}.png`) });
    }
  }

  await step("the sample, before any download", async () => {
    await app.command("Open the sample");
    await app.opened("The Borrowed Bees");
    await app.page.getByText("Reader is up to date").waitFor(WORKING);
    await app.press("F8");
    await app.editor.locator(".conflicting").first().waitFor();
  });
  await step("models from a folder", async () => {
    await app.command("Settings…");
    await app.button(/install from a folder…$/).click();
    await app.button("Install all from a folder…").click();
    await app.choose(path.join(home, "Downloads"));
    await app.page.getByText("Everything is ready.").waitFor(WORKING);
    await app.press("Escape");
  });
  await step("a draft to a goal", async () => {
    await app.newProject("The Key");
    await app.type("Ada lost her key on the beach. She walked home. The door was locked.");
    await app.press("Mod+g");
    await app.type("Ada finds the key.\n");
    await app.press("Escape");
    await app.command("Draft to the goals");
    await app.button(/^Add to the scene/).click(WORKING);
    const goal = app.page.getByRole("listitem", { name: "Ada finds the key." });
    await goal.getByRole("img", { name: "Met", exact: true }).waitFor(WORKING);
  });
  await step("the graph", async () => {
    await app.command("Graph");
    await app.page.locator(".drawing .is-stated[role=button]").first().waitFor(WORKING);
  });
  await step("an ending", async () => {
    await app.command("Endings");
    await app.button(/^Propose more/).waitFor(WORKING);
    await app.button(/^Use this ending/).click();
    await app.page.locator(".ProseMirror:focus").waitFor();
  });
  const written = await app.paragraphs();
  console.log(written.join("\n"));
  for (const [format, name, start] of [
    ["Markdown", "key.md", written.at(-1)],
    ["PDF", "key.pdf", "%PDF"],
  ])
    await step(`an export as ${format}`, async () => {
      const dialog = app.page.getByRole("dialog", { name: "Export" });
      await app.command("Export…");
      await dialog.getByRole("radio", { name: format }).check();
      await dialog.getByRole("button", { name: "Export…" }).click();
      await app.choose(path.join(home, name));
      await dialog.waitFor({ state: "detached" });
      assert(readFileSync(path.join(home, name), "utf8").replaceAll("\\", "").includes(start));
    });
  await step("quitting and reopening", async () => {
    await app.restart();
    await app.opened("The Key");
    assert.deepEqual(await app.paragraphs(), written);
  });
  await app.quit();
  assert.deepEqual(app.errors, []);
}

main().then(
  () => process.exit(0),
  (error) => (console.error(error), process.exit(1)),
);
