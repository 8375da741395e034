import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { ferryStory } from "./stories";

const app = useApp();
const rows = async () => {
  const labels = await app.page.getByRole("treeitem").evaluateAll((rows) => rows.map(({ ariaLabel }) => ariaLabel));
  return labels.slice(1, labels.indexOf("Notes")).join(" ");
};

async function choose(row: string, action: string) {
  await app.row(row).click({ button: "right" });
  await app.page.getByRole("menu").getByText(action).click();
}

it("adds parts, chapters, scenes and notes", async () => {
  await app.open(ferryStory("Adding"));
  await app.press("Mod+n");
  await app.page.getByPlaceholder("Untitled scene").fill("Queue");
  await app.command("New part");
  await eventually(rows).toBe("Out Quay Queue Deck Untitled part Chapter 2 Untitled scene Back Island");
  await app.command("New note");
  await app.row("Untitled note").press("F2");
  await app.answer("Cast");
  await app.row("Cast").waitFor();
});

it("reorders by keyboard and by drag", async () => {
  await app.open(ferryStory("Moving"));
  await app.row("Quay").press("Alt+ArrowDown");
  await eventually(rows).toBe("Out Deck Quay Back Island");
  await app.row("Quay").and(app.page.locator(":focus")).waitFor();
  await app.press("Alt+ArrowDown");
  await eventually(rows).toBe("Out Deck Back Quay Island");
  await app.row("Island").dragTo(app.row("Deck"), { targetPosition: { x: 80, y: 4 } });
  await eventually(rows).toBe("Out Island Deck Back Quay");
});

it("splits a scene at the caret and merges it again", async () => {
  await app.open(ferryStory("Splitting"));
  await app.type(" Very late.");
  await app.select("The boat was");
  await app.press("ArrowLeft");
  await app.command("Split the scene at the caret");
  await eventually(() => app.paragraphs()).toEqual(["The boat was late. Very late."]);
  await app.goTo("Quay");
  expect(await app.paragraphs()).toEqual(["Ada didn’t like the boat."]);
  await choose("Quay", "Merge with the next");
  await eventually(async () => (await app.paragraphs()).filter(Boolean)).toEqual([
    "Ada didn’t like the boat.",
    "The boat was late. Very late.",
  ]);
  expect(await rows()).toBe("Out Quay Deck Back Island");
});

it("restores a scene from the bin to its place, with its last words", async () => {
  await app.open(ferryStory("Binning"));
  await app.type(" Wait.");
  await choose("Quay", "Move to the bin");
  await eventually(rows).toBe("Out Deck Back Island");
  await app.row("Bin").click();
  await choose("Quay", "Restore");
  await eventually(rows).toBe("Out Quay Deck Back Island");
  await app.goTo("Quay");
  expect((await app.paragraphs())[1]).toBe("The boat was late. Wait.");
});

it("leaves a scene out of the counts and the reading", async () => {
  await app.open(ferryStory("Leaving out"));
  await app.page.locator(".targets").getByText("17 words").waitFor();
  await choose("Deck", "Leave out of the book");
  await app.page.locator(".targets").getByText("13 words").waitFor();
  await app.row("Manuscript").click();
  await eventually(() => app.page.locator(".scroll-label").allTextContents()).toEqual(["Quay", "Island"]);
});

it("shows each scene's synopsis, status, goals and words on a card", async () => {
  await app.open(ferryStory("Cards"));
  await app.press("Mod+g");
  await app.type("Ada misses the boat.\n");
  await app.command("Scene details");
  await app.page.getByLabel("Synopsis").fill("She waits.");
  await app.page.getByLabel("Status").selectOption("revised");
  await app.saved();
  await app.restart();
  await app.press("Mod+5");
  const card = app.page.getByRole("listitem", { name: "Quay" });
  expect(await card.getByLabel("Synopsis").inputValue()).toBe("She waits.");
  expect(await card.getByLabel("Status").inputValue()).toBe("revised");
  expect(await card.textContent()).toMatch(/Ada misses the boat\..*9 words/);
});
