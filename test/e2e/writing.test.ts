/** Writing to goals with a real model, in real Electron and in a browser. */
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { canFetchModels, testHome } from "../models";
import { type App, eventually, useApp } from "./app";
import { scene } from "./stories";
import { homeWithModelsOf } from "./writer-home";

const WRITING = { timeout: 240_000 };
const OPENING = "Ada came home late. The door was locked, and she had no key.";

async function useWriter(host: "chromium" | "electron"): Promise<App> {
  const home = homeWithModelsOf(await testHome());
  afterAll(() => rmSync(home, { recursive: true }));
  return useApp(host, { home });
}

const options = (app: App) => app.page.getByRole("listbox", { name: "Suggestions" }).getByRole("option");
const generated = (app: App) => app.editor.locator("[data-generated]").allTextContents();
const goal = (app: App, text: string) => app.page.getByRole("listitem", { name: text });

async function suggest(app: App): Promise<string[]> {
  await app.press("Mod+Enter");
  await options(app).first().waitFor(WRITING);
  return options(app).locator(".passage").allTextContents();
}

describe.skipIf(!canFetchModels).each(["electron", "chromium"] as const)("in %s", async (host) => {
  const app = await useWriter(host);

  it("makes a project, takes a goal and a suggestion, reopens and exports", WRITING, async () => {
    await app.newProject("The Key");
    await app.type(OPENING);
    await app.press("Mod+g");
    await app.type("Ada finds the key.\n");
    await goal(app, "Ada finds the key.").getByText("Ada · find · key").waitFor(WRITING);
    await app.press("Escape");

    const offered = await suggest(app);
    expect(new Set(offered).size).toBe(3);
    await app.press("ArrowDown", "Tab");
    await app.type(" Then Ada found the key.");
    const written = `${OPENING} ${offered[1]} Then Ada found the key.`;
    await app.restart();

    await app.opened("The Key");
    expect(await app.paragraphs()).toEqual([written]);
    expect(await generated(app)).toEqual([offered[1]]);
    await goal(app, "Ada finds the key.").getByRole("img", { name: "Met", exact: true }).waitFor(WRITING);

    const file = path.join(app.home, "key.md");
    await app.press("Mod+e");
    await app.page.getByRole("radio", { name: "Markdown" }).check();
    await app.page.getByRole("dialog").getByRole("button", { name: "Export…" }).click();
    await app.choose(file);
    await app.page.getByText(/^Exported/).waitFor();
    expect(readFileSync(file, "utf8").replaceAll("\\", "")).toContain(written);
  });

  it("measures the computer, and remembers the choice of provider", WRITING, async () => {
    const speed = app.page.getByRole("region", { name: "Speed" });
    await app.open({ title: "Speed", manuscript: [scene("Shed", "It rained.")] });
    await app.command("Models…");
    await speed.getByRole("button", { name: "Measure this computer" }).click();
    await speed.getByText(/The processor writes \d+ tokens a second\..* suits this computer best/).waitFor(WRITING);
    await speed.getByLabel("Run the writing model on").selectOption("The processor");
    await eventually(() => JSON.parse(readFileSync(path.join(app.home, "providers.json"), "utf8")).choice).toBe("cpu");
    await app.press("Escape");
  });

  it("draws the story's graph, with what WordNet adds, and goes to a fact's sentence", WRITING, async () => {
    await app.open({
      title: "Links",
      manuscript: [scene("Shed", "It rained. Ada opened the door. Ada lit the lamp.")],
    });
    await app.press("Mod+2");
    await app.page.locator(".drawing .is-inferred[role=button]").first().waitFor(WRITING);
    const slider = app.page.getByRole("slider");
    await slider.press("ArrowLeft");
    await app.button("Ada · light · lamp").waitFor({ state: "detached" });
    await app.button("Ada · open · door").click();
    await app.page.getByRole("complementary", { name: "Stated fact" }).getByRole("button", { name: "Shed" }).click();
    await eventually(() => app.page.evaluate(() => String(getSelection()))).toBe("Ada opened the door.");
  });
});
