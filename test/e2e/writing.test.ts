/** Writing to goals with a real model, in real Electron and in a browser. */
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { canFetchModels, testHome } from "../models";
import { type App, eventually, useApp } from "./app";
import { scene } from "./stories";
import { homeWithModelsOf } from "./writer-home";

const WRITING = { timeout: 400_000 };
const OPENING = "Ada came home late. The door was locked, and she had no key.";
const story = (title: string) => ({
  title,
  manuscript: [
    { ...scene("Door", OPENING), goals: [{ id: "key", text: "Ada finds the key." }] },
    scene("Hall", "Tom slept."),
  ],
});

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

  it("draws the story's graph, with what WordNet adds, and goes to a fact's sentence", WRITING, async () => {
    await app.open({
      title: "Graph",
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

describe.skipIf(!canFetchModels)("a result belongs to the text that asked for it", async () => {
  const app = await useWriter("chromium");

  it("drops a suggestion when the writer types or changes scene", WRITING, async () => {
    await app.open(story("Typing"));
    await app.press("Mod+Enter");
    await app.page.locator(".suggestions").waitFor();
    await app.type(" It");
    await app.page.locator(".suggestions").waitFor({ state: "detached" });
    await suggest(app);
    await app.goTo("Hall");
    await app.press("Tab");
    expect(await app.paragraphs()).toEqual(["Tom slept."]);
    await app.goTo("Door");
    expect(await app.editor.textContent()).toBe(`${OPENING} It`);
  });

  it(
    "asked mid-word, goes in after the sentence, word by word if wished, and undoes in one step",
    WRITING,
    async () => {
      await app.open(story("Joining"));
      await app.select("ho");
      await app.press("ArrowRight");
      const [first] = await suggest(app);
      await app.press("Mod+ArrowRight");
      expect(await generated(app)).toEqual([first!.split(" ")[0]]);
      await app.press("Tab");
      expect(await app.paragraphs()).toEqual([OPENING.replace("late.", `late. ${first}`)]);
      await app.press("Mod+z", "Mod+z");
      expect(await app.paragraphs()).toEqual([OPENING]);
    },
  );

  it("keeps a draft with its scene, to be read before it goes in where it was asked for", WRITING, async () => {
    await app.open(story("Drafting"));
    await app.press("Mod+Shift+Enter");
    await app.goTo("Hall");
    expect(await app.page.getByRole("region", { name: "Draft" }).count()).toBe(0);
    await app.goTo("Door");
    await app.type(" A dog barked.");
    await app.button("Add to the scene").waitFor(WRITING);
    const draft = await app.page.locator(".draft-text").textContent();
    expect(await app.paragraphs()).toEqual([`${OPENING} A dog barked.`]);

    await app.button("Add to the scene").click();
    const words = (text: string) => text.split(/\s+/);
    await eventually(async () => words((await app.paragraphs()).join(" "))).toEqual(
      words(`${OPENING} ${draft} A dog barked.`),
    );
    await app.page.getByText(/by Throughline, \d+%/).waitFor();
    await app.press("Mod+z");
    expect(await app.paragraphs()).toEqual([`${OPENING} A dog barked.`]);
    await app.command("History…");
    await app.page.getByText("Before adding a draft").first().waitFor();
    await app.press("Escape");
  });

  it.skipIf(process.platform === "win32")(
    "costs no text when the engine dies, and starts it again",
    WRITING,
    async () => {
      await app.open(story("Crashing"));
      await suggest(app);
      const engines = execFileSync("pgrep", ["-P", String(app.pid)], { encoding: "utf8" })
        .trim()
        .split("\n")
        .map(Number);
      for (const pid of engines) process.kill(pid, "SIGSTOP");
      await app.press("Mod+Enter");
      await app.page.getByText("Writing…").waitFor();
      for (const pid of engines) process.kill(pid, "SIGKILL");
      await app.page.locator(".suggestions").getByText("The engine stopped, but your text is safe").waitFor();
      await app.button("Try again").click();
      await options(app).first().waitFor(WRITING);
      expect(await app.paragraphs()).toEqual([OPENING]);
    },
  );
});
