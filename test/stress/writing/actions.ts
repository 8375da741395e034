/** What a writer, and another program, may do next. None waits for the app to finish, unless a dialog makes it. */
import fs from "node:fs";
import path from "node:path";
import type { Locator } from "playwright-core";
import type { App } from "../../e2e/driver";
import { scenesIn, whereabouts, WORD } from "./disk";
import type { Ledger } from "./ledger";

export interface Sitting {
  app: App;
  folder: string;
  ledger: Ledger;
  pick: <Choice>(choices: Choice[]) => Choice;
  newWord: () => string;
  /** Waits for the ledger to balance, and throws if it never does. */
  audit: () => Promise<void>;
  /** The files that the other program has open, as they were when it read them. */
  held: Map<string, Buffer>;
}

export const HEROINE = "Ines";
const FILLERS = ["gull", "tern"];
const FEWEST_SCENES = 3;
const MOST_SCENES = 12;

async function command({ app }: Sitting, title: string): Promise<void> {
  await app.press("Mod+k");
  await app.page.keyboard.insertText(title);
  await app.press("Enter");
}

/** What is on offer comes and goes with the timing, so it is pressed only if it is there at this instant. */
const pressIfThere = (button: Locator) =>
  button.evaluateAll((found) => Boolean(found[0]?.dispatchEvent(new MouseEvent("click", { bubbles: true }))));

async function type(sitting: Sitting): Promise<void> {
  const { app, pick, newWord } = sitting;
  const isInText = await app.page.evaluate(() => document.activeElement?.matches(".ProseMirror"));
  if (!isInText) await app.press("Mod+1");
  await app.page.keyboard.insertText(` ${newWord()} ${pick([...FILLERS, HEROINE, "and", "so."])} `);
}

/** The command, and a word typed on its heels. */
const andType = (title: string) => async (sitting: Sitting) => {
  await command(sitting, title);
  await type(sitting);
};

const split = andType("Split the scene at the caret");

/** The last scene of a chapter has no next, so half the time it steps back first. */
async function merge(sitting: Sitting): Promise<void> {
  if (sitting.pick([true, false])) await sitting.app.press("Alt+PageUp");
  await andType("Merge with the next scene")(sitting);
}

async function replace(sitting: Sitting): Promise<void> {
  const { app, pick } = sitting;
  const [from, to] = pick([FILLERS, FILLERS.toReversed()]);
  await app.press("Mod+Shift+f");
  await app.page.getByRole("textbox", { name: "Find in the project" }).fill(from!);
  await app.page.getByRole("textbox", { name: "Replace with" }).fill(to!);
  const button = app.page.getByRole("button", { name: /^Replace \d/, disabled: false });
  await button.or(app.page.getByText("Nothing matches.")).first().waitFor();
  await pressIfThere(button);
  await type(sitting);
}

async function rename(sitting: Sitting): Promise<void> {
  const { app, pick } = sitting;
  await app.press("Mod+k");
  await app.page.keyboard.insertText(HEROINE);
  await app.page
    .getByRole("option", { name: new RegExp(`^${HEROINE}\\w*$`) })
    .first()
    .click();
  await app.button("Rename…").click();
  const name = app.page.getByLabel("New name");
  const old = await name.inputValue();
  await name.fill(pick([HEROINE, `${HEROINE}a`, `${HEROINE}ita`].filter((other) => other !== old)));
  const dialog = app.page.getByRole("dialog", { name: /^Rename/ });
  await dialog.getByRole("button", { name: /^Rename/ }).click();
  await app.page.locator("dialog .notice.failure, body:not(:has(dialog))").first().waitFor();
  await app.press("Escape", "Mod+1");
}

async function restore({ app, folder, ledger, pick, audit }: Sitting): Promise<void> {
  await app.press("Mod+Shift+h");
  const dialog = app.page.getByRole("dialog", { name: "History" });
  const snapshots = dialog.getByRole("radiogroup", { name: "Snapshots" }).getByRole("radio");
  await snapshots.first().waitFor();
  await audit();
  await snapshots.nth(pick([0, 1, 2, 3, 4]) % (await snapshots.count())).check();
  await dialog.getByText(/scenes? changed$|has changed since/).waitFor();
  const isWhole = pick([true, false, false]);
  if (isWhole) {
    await app.button("Restore everything").click();
    await app.page
      .getByRole("dialog", { name: /whole project/ })
      .getByRole("button", { name: "Restore" })
      .click();
  }
  if (isWhole || (await pressIfThere(app.button("Restore this scene")))) {
    await dialog.getByText(/^Restored/).waitFor();
    // Half of a scene that has been split since is now in two places, as the writer asked.
    ledger.allowTwice(whereabouts(folder).book);
    await audit();
  }
  await app.press("Escape");
}

async function choose({ app, pick }: Sitting): Promise<void> {
  const choice = pick(["Keep mine", "Take the other", "Keep both"]);
  if (!(await pressIfThere(app.button("Compare")))) return;
  await app.button(choice).click();
  await app.page.getByRole("dialog").waitFor({ state: "detached" });
}

async function unbin({ app }: Sitting): Promise<void> {
  await pressIfThere(app.page.getByRole("treeitem", { name: "Bin", exact: true, expanded: false }));
  const last = app.page.getByRole("treeitem").last();
  if ((await last.getAttribute("aria-label")) === "Bin") return;
  await last.dispatchEvent("contextmenu", { clientX: 100, clientY: 300 });
  await app.page.getByRole("menu").waitFor();
  if (!(await pressIfThere(app.page.getByRole("menuitem", { name: "Restore" })))) await app.press("Escape");
  await app.page.getByRole("menu").waitFor({ state: "detached" });
}

/** The other program saves what it read earlier, and then reads the files again. */
function saveFromOutside({ folder, ledger, pick, held }: Sitting): void {
  const name = pick([...held.keys()]);
  const file = path.join(folder, name ?? "");
  if (name && fs.existsSync(file)) {
    const bytes = held.get(name)!;
    ledger.allowTwice(name === "project.json" ? whereabouts(folder).bin : (String(bytes).match(WORD) ?? []));
    fs.writeFileSync(file, bytes);
  }
  held.clear();
  for (const name of ["project.json", ...scenesIn(folder).book.map((id) => `scenes/${id}.md`)]) {
    if (fs.existsSync(path.join(folder, name))) held.set(name, fs.readFileSync(path.join(folder, name)));
  }
}

/** By name, with how often each comes. */
export const ACTIONS: Record<string, [weight: number, act: (sitting: Sitting) => unknown]> = {
  type: [30, type],
  "new paragraph": [4, async (sitting) => (await type(sitting), sitting.app.press("Enter"))],
  "move the caret": [8, ({ app, pick }) => app.press(pick(["Mod+Home", "Mod+End", "Home", "End"]))],
  "turn the page": [8, ({ app, pick }) => app.press(pick(["Alt+PageDown", "Alt+PageUp"]))],
  "delete a word": [2, async (sitting) => (await type(sitting), sitting.app.press("Mod+Backspace", "Mod+Backspace"))],
  "undo typing": [2, ({ app }) => app.press("Mod+z")],
  "read through": [1, (sitting) => command(sitting, "Read the chapter through")],
  pin: [1, (sitting) => command(sitting, "Pin the scene beside the page")],
  "go to the pinned scene": [
    2,
    ({ app }) => app.page.locator(".pinned .ProseMirror").evaluateAll((found) => found[0]?.focus()),
  ],
  split: [6, (sitting) => (scenesIn(sitting.folder).book.length < MOST_SCENES ? split : merge)(sitting)],
  merge: [6, merge],
  move: [4, (sitting) => andType(sitting.pick(["Move the scene up", "Move the scene down"]))(sitting)],
  bin: [
    2,
    (sitting) =>
      andType(scenesIn(sitting.folder).book.length > FEWEST_SCENES ? "Move the scene to the bin" : "New scene")(
        sitting,
      ),
  ],
  unbin: [2, unbin],
  replace: [4, replace],
  "undo the replacement": [
    4,
    ({ app }) => pressIfThere(app.page.locator("aside").getByRole("button", { name: "Undo" })),
  ],
  rename: [1, rename],
  "undo the renaming": [1, andType("Undo the last correction")],
  restore: [2, restore],
  "save from outside": [5, saveFromOutside],
  "choose a version": [3, choose],
};
