/**
 * Photographs every view, in both themes and at two widths: `npm run screenshots -- FOLDER [VIEW…]`.
 * If a writing model is installed, the suggestions and the draft in the pictures are its own.
 */
import { existsSync, rmSync } from "node:fs";
import path from "node:path";
import { homeFolder } from "../../src/main/services/folders";
import { type App, launch } from "./driver";
import { readerIsDone, VIEWS } from "./views";
import { homeWithModelsOf } from "./writer-home";

const SIZES = [
  { width: 1024, height: 720 },
  { width: 1440, height: 900 },
];
const WRITING = { timeout: 600_000 };
const [folder = "out/screenshots", ...only] = process.argv.slice(2);
const isWanted = (name: string) => only.length === 0 || only.includes(name);

async function photograph({ page }: App, name: string): Promise<void> {
  for (const size of isWanted(name) ? SIZES : []) {
    await page.setViewportSize(size);
    for (const colorScheme of ["dark", "light"] as const) {
      await page.emulateMedia({ colorScheme });
      await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
      await page.screenshot({ path: path.join(folder, `${name}-${colorScheme}-${size.width}.png`) });
    }
  }
}

async function photographWriting(app: App): Promise<void> {
  await readerIsDone(app);
  if (isWanted("write")) {
    await app.command("Suggest");
    await app.page.getByRole("listbox", { name: "Suggestions" }).waitFor(WRITING);
    await photograph(app, "write");
  }
  if (isWanted("draft")) {
    await app.command("Draft to the goals");
    await app.page.getByRole("button", { name: "Add to the scene" }).waitFor(WRITING);
    await photograph(app, "draft");
    await app.page.getByRole("button", { name: "Add to the scene" }).click();
  }
}

async function main(): Promise<void> {
  const home = existsSync(path.join(homeFolder(), "models")) ? homeWithModelsOf(homeFolder()) : undefined;
  const app = await launch("chromium", { home });
  try {
    await app.page.getByRole("region", { name: "Sample story" }).waitFor();
    await app.page.getByText("Writing model").waitFor();
    await photograph(app, "welcome");
    await app.command("Open the sample");
    await app.opened("The Borrowed Bees");
    if (home) await photographWriting(app);
    const views = Object.entries(VIEWS);
    for (const [name, reach] of views.slice(0, views.findLastIndex(([name]) => isWanted(name)) + 1)) {
      await reach(app);
      await photograph(app, name);
      await app.page.keyboard.press("Escape");
    }
  } finally {
    await app.quit();
    if (home) rmSync(home, { recursive: true });
  }
}

void main();
