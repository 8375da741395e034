/** The graph and the cast, in both hosts, since each has its own way to save a file. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import type { StoryGraph } from "../../src/shared/story";
import { type App, eventually, useApp } from "./app";
import { scene } from "./stories";
import { readerIsDone } from "./views";

async function openGraph(app: App, title: string): Promise<void> {
  await app.open({
    title,
    manuscript: [
      { ...scene("Quay", "Ada met Tom. Ada lifted a lamp."), goals: [{ id: "g", text: "Ada opens the door." }] },
      scene("House", "Ada thanked Tom. Then she cleaned the window."),
    ],
  });
  await readerIsDone(app);
  await app.press("Mod+2");
  await app.button("Ada · clean · window").waitFor();
}

describe("the graph", () => {
  const app = useApp();
  const link = (words: string) => app.page.getByRole("main").getByRole("button", { name: words });

  it("follows the slider with its nodes held still, and filters", async () => {
    await openGraph(app, "Slider");
    const lamp = () => app.button("Centre on lamp").getAttribute("transform");
    const place = await lamp();
    await app.page.getByRole("slider").press("Shift+ArrowLeft");
    await link("Ada · clean · window").waitFor({ state: "detached" });
    expect(await lamp()).toBe(place);
    await app.press("ArrowLeft");
    await link("Ada · lift · lamp").waitFor({ state: "detached" });
    await app.press("End");
    await app.page.getByLabel("Unmet goals").uncheck();
    await link("Ada · open · door").waitFor({ state: "detached" });
    await link("Ada · lift · lamp").waitFor();
  });

  it("strikes a link, undoes that, and moves one to whoever its pronoun stands for", async () => {
    await openGraph(app, "Links");
    await app.page.getByRole("radio", { name: "List" }).check();
    await link("Ada · lift · lamp").click();
    await app.button("This isn’t a fact at all").click();
    await link("Ada · lift · lamp").waitFor({ state: "detached" });
    await app.button("Undo").click();
    await link("Ada · lift · lamp").waitFor();

    await link("Ada · clean · window").click();
    await app.page.getByRole("group", { name: "Who is “she”?" }).getByRole("button", { name: "Tom" }).click();
    await link("Tom · clean · window").click();
    await app.page.getByRole("complementary").getByRole("button", { name: "House" }).click();
    await eventually(() => app.page.evaluate("getSelection().toString()")).toBe("Then she cleaned the window.");
  });

  it("charts the cast, and goes from a bar to the name in its scene", async () => {
    await openGraph(app, "Cast");
    await app.command("Cast");
    await app.page
      .getByRole("list", { name: "Dealings" })
      .getByText(/Ada and Tom|Tom and Ada/)
      .click();
    await eventually(() =>
      app.page.getByRole("list", { name: "Shared passages" }).locator(".quotation").allTextContents(),
    ).toEqual(["Ada met Tom.", "Ada thanked Tom."]);
    await app.button("Back to the cast").click();
    await app.page.getByRole("slider", { name: "Scenes with Tom" }).press("End");
    await app.press("Enter");
    await app.page.locator('.ProseMirror[aria-label="House"]:focus').waitFor();
    expect(await app.page.evaluate("getSelection().toString()")).toBe("Tom");
  });

  it("goes from a page to that character, though the cast was last shown", async () => {
    await app.command("Cast");
    await app.button("Tom").click();
    await app.button("Show in graph").click();
    await app.page.getByRole("heading", { name: "Around Tom" }).waitFor();
  });
});

describe.each(["chromium", "electron"] as const)("in %s", (host) => {
  const app = useApp(host);

  it("exports the graph as a picture and as data", async () => {
    await openGraph(app, "Exports");
    async function exported(command: string, name: string): Promise<Buffer> {
      const file = path.join(app.home, name);
      await app.command(command);
      await app.choose(file);
      await app.page.getByText(`The graph is in ${file}`).waitFor();
      return readFileSync(file);
    }
    const { links } = JSON.parse(String(await exported("Export the whole graph as JSON…", "graph.json"))) as StoryGraph;
    expect(links.map(({ evidence }) => evidence?.text)).toContain("Ada lifted a lamp.");

    const picture = await exported("Export the graph as PNG…", "graph.png");
    const colours = await app.page.evaluate(
      async (bytes) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const pen = new OffscreenCanvas(image.width, image.height).getContext("2d")!;
        pen.drawImage(image, 0, 0);
        return new Set(new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer)).size;
      },
      [...picture],
    );
    expect(colours).toBeGreaterThan(100);
  });
});
