import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";

const app = useApp("electron");

it("gives the page nothing but the bridge, and runs no script of anyone else's", async () => {
  const page = await app.page.evaluate(() => {
    document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    const { require, process, ran, throughline } = window as unknown as Record<string, object | undefined>;
    return { require, process, ran, bridge: Object.keys(throughline!).sort() };
  });
  expect(page).toEqual({ bridge: ["listen", "pathOf", "send"] });
  const preferences = await app.desktop.evaluate(({ webContents }) =>
    (webContents.getAllWebContents()[0] as unknown as { getLastWebPreferences(): object }).getLastWebPreferences(),
  );
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await app.page.evaluate(() => open("about:blank"))).toBeNull();
});

it("has every command in its native menus", async () => {
  await app.newProject("Menus");
  const menus = () => app.desktop.evaluate(({ Menu }) => Menu.getApplicationMenu()!.items.map(({ label }) => label));
  await eventually(menus).toEqual(expect.arrayContaining(["File", "Edit", "Format", "Story", "View", "Help"]));
  await app.desktop.evaluate(({ Menu }) => {
    const items = Menu.getApplicationMenu()!.items.flatMap(({ submenu }) => submenu?.items ?? []);
    items.find(({ label }) => label === "Outline")!.click();
  });
  await app.page.getByRole("heading", { name: "Outline" }).waitFor();
});

it("loses nothing on closing, and comes back with its size, its scene and its caret", async () => {
  await app.newProject("Closing");
  await app.desktop.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.setSize(1300, 760));
  await app.type("The last words");
  await app.select("last ");
  await app.type("very last ");
  await app.restart();

  await app.opened("Closing");
  await app.type("few ");
  expect(await app.paragraphs()).toEqual(["The very last few words"]);
  const size = await app.desktop.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]!.getSize());
  expect(size).toEqual([1300, 760]);
});

it("carries on after its page is loaded afresh", async () => {
  await app.newProject("Reload");
  await app.type("Still here.");
  await app.saved();
  await app.page.reload();
  await app.opened("Reload");
  await app.type(" And on.");
  await app.saved();
  expect(await app.paragraphs()).toEqual(["Still here. And on."]);
});

it("starts a dialog in the folder of the last choice, even after a restart, and lets it enter a package", async () => {
  const folder = await app.newProject("Chosen");
  await app.command("Open a folder…");
  await app.choose(folder);
  await app.opened("Chosen");
  await eventually(() => readFileSync(path.join(app.home, "window", "last-folder"), "utf8")).not.toBe("");
  await app.restart();
  await app.opened("Chosen");
  const shown = await app.desktop.evaluateHandle(({ dialog }) => {
    const all = [];
    dialog.showOpenDialog = async (_window, options) => (all.push(options), { canceled: true, filePaths: [] });
    return all;
  });
  await app.command("Open a folder…");
  await eventually(() => shown.jsonValue()).toMatchObject([
    { defaultPath: path.dirname(folder), properties: expect.arrayContaining(["treatPackageAsDirectory"]) },
  ]);
});
