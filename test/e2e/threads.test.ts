/** Subplots, secrets, clues and payoffs, from the page to the grid, by keyboard. */
import { expect, it } from "vitest";
import { readProject } from "../../src/main/projects";
import { flatten } from "../../src/shared/project";
import { eventually, useApp } from "./app";
import { seriousFaults } from "./axe";
import { scene } from "./stories";
import { readerIsDone } from "./views";

const app = useApp();
const KEY = "Ada hid the brass key under the third stair.";
const SCENES = [
  scene("Hall", `The hall was dark. ${KEY}`, "Tom owed the miller forty pounds."),
  scene("Road", "Ada walked to the coast. She thought of nothing but the rain."),
  scene("Mill", "The wheel had stopped. The miller asked Tom for the money that he owed."),
  scene("Inn", "On Monday morning, Ada woke at the inn. She wondered about breakfast."),
  scene("Cellar", "It was cold below. The key turned, and Tom saw what lay in the cellar."),
];

const cell = (name: string) => app.page.getByRole("grid").getByRole("button", { name, exact: true });
const region = (name: string) => app.page.getByRole("region", { name, exact: true });
const selected = () => app.page.evaluate(() => getSelection()?.toString());

/** Types into a search that has this title, and takes its first choice. */
async function pick(title: string, words: string): Promise<void> {
  await app.page.getByRole("dialog", { name: title }).waitFor();
  await app.type(`${words}\n`);
}

async function byKeys(command: string): Promise<void> {
  await app.press("Mod+k");
  await pick("Search", command);
}

it("names a thread, tags scenes in the grid, says where it is quiet, and proposes another", async () => {
  await app.open({ title: "Grid", manuscript: SCENES });
  await byKeys("New thread");
  await app.page.getByRole("dialog", { name: "New thread" }).waitFor();
  await app.type("The debt");
  await app.press("Tab", "Tab");
  await app.type("Tom owes the miller money\n");
  await cell("The debt in Hall").waitFor();
  await app.press("Tab", "ArrowRight", "ArrowDown", "Space");
  expect(await cell("The debt in Hall").getAttribute("aria-pressed")).toBe("true");
  const quiet = app.page.getByRole("list", { name: "Quiet threads" });
  expect(await quiet.textContent()).toBe("The debt is quiet for 53 words, from “Road” to the end.");

  await readerIsDone(app);
  const road = app.page.getByRole("row").filter({ has: app.button("Road") });
  await eventually(() => road.getByRole("gridcell").allTextContents()).toEqual(expect.arrayContaining(["Ada", "12"]));
  await eventually(() => cell("The debt in Mill").getAttribute("title")).toMatch(/^Proposed: .*The miller asked Tom/);
  const inn = app.page.getByRole("row").filter({ has: app.button("Inn") });
  await eventually(() => inn.textContent()).toMatch(/Monday.*inn/);
  expect(await seriousFaults(app)).toEqual([]);

  await app.press("ArrowDown", "ArrowDown", "Enter");
  await app.page.getByRole("menuitem", { name: "Add the scene" }).press("Enter");
  await quiet.waitFor({ state: "detached" });
  expect(await cell("The debt in Mill").and(app.page.locator(":focus")).getAttribute("aria-pressed")).toBe("true");
});

it("declines and accepts a scene on a thread's page, and undoes the thread's deletion", async () => {
  const threads = [{ id: "debt", name: "The debt", note: "Tom owes the miller money" }];
  const folder = await app.open({ title: "Page", threads, manuscript: SCENES });
  await byKeys("The debt");
  const mill = region("Proposed scenes").getByRole("listitem").filter({ hasText: "The miller asked" });
  await mill.getByRole("button", { name: "Not this one" }).press("Enter");
  await mill.waitFor({ state: "detached" });
  await app.button("Undo").press("Enter");
  await mill.getByRole("button", { name: "Add the scene" }).press("Enter");
  await app.button("More for this thread").press("Enter");
  await app.page.getByRole("menuitem", { name: "Delete the thread" }).press("Enter");
  await app.page.getByText("“The debt” is deleted.").waitFor();
  await app.button("Undo").press("Enter");
  expect(await cell("The debt in Mill").getAttribute("aria-pressed")).toBe("true");
  await app.saved();
  expect(await readProject(folder)).toMatchObject({ threads, manuscript: [{}, {}, { threads: ["debt"] }, {}, {}] });
});

it("keeps a clue among the loose threads until it has a payoff, through edits, a split and the bin", async () => {
  const folder = await app.open({ title: "Clues", manuscript: SCENES });
  const stored = async () =>
    flatten((await readProject(folder)).manuscript).map(({ marks }) => marks.map(({ words }) => words?.text).join());
  await app.select("brass");
  await byKeys("Mark a clue");
  await pick("Mark a clue", "The hidden key");
  expect(await app.editor.locator(".thread-mark").allTextContents()).toEqual([KEY]);

  await app.select(KEY);
  await app.type("Something small went beneath a loose board.");
  await eventually(stored).toContain("Something small went beneath a loose board.");
  await app.select("dark.");
  await app.press("ArrowRight");
  await app.command("Split the scene at the caret");
  await eventually(async () => (await stored()).slice(0, 2)).toEqual([
    "",
    "Something small went beneath a loose board.",
  ]);
  await byKeys("Continuity and loose threads");
  const loose = region("Loose threads").getByRole("listitem").filter({ hasText: "The hidden key" });
  await loose.getByRole("button", { name: "Untitled scene" }).press("Enter");
  await eventually(selected).toBe("Something small went beneath a loose board.");

  await app.goTo("Cellar");
  await byKeys("Mark a payoff");
  await pick("Which clue does this pay off?", "hidden");
  await byKeys("Clues");
  await region("Clues").getByText("Paid off").waitFor();
  await region("Clues").getByText("“The key turned").waitFor();
  expect(await seriousFaults(app)).toEqual([]);
  await app.row("Cellar").press("Delete");
  await region("Clues").getByText("No payoff yet").waitFor();
  await app.page.getByRole("region", { name: "Message" }).getByText("Restore").click();
  await region("Clues").getByText("Paid off").waitFor();
  await byKeys("Continuity and loose threads");
  await region("Loose threads").waitFor();
  expect(await loose.count()).toBe(0);
});

it("records who learns a secret where, says who knows by any scene, and follows a new name", async () => {
  await app.open({ title: "Secret", manuscript: SCENES });
  await readerIsDone(app);
  await app.goTo("Cellar");
  await byKeys("Mark who learns a secret");
  await pick("Which secret comes out here?", "What Tom must not see");
  await pick("Who learns it?", "Tom");
  await byKeys("What Tom must not see");
  await app.button("Add someone…").press("Enter");
  await pick("Who knows it?", "Ada");
  await pick("Where does Ada learn it?", "Before");
  const answer = () => region("Who knows").getByRole("status").textContent();
  await eventually(answer).toBe("Ada and Tom know.");
  await app.page.getByLabel("By the end of").selectOption("Mill");
  expect(await answer()).toBe("Ada knows. Tom does not yet.");
  expect(await seriousFaults(app)).toEqual([]);

  await byKeys("Who knows the secret before this scene?");
  await app.page.getByRole("complementary").getByText("Ada knows. Tom does not yet.").waitFor();

  await app.command("Tom");
  await app.button("Rename…").click();
  await app.page.getByLabel("New name").fill("Edmund");
  await app.button(/^Rename, with/).click();
  await app.page.getByRole("heading", { name: "Edmund", exact: true }).waitFor();
  await app.restart();
  await app.editor.waitFor();
  await byKeys("What Edmund must not see");
  await eventually(answer).toBe("Ada and Edmund know.");
  await region("Who knows").getByText("Edmund saw what lay").waitFor();
});
