/** One character's lines, two voices compared, and the book's pace, by keyboard. */
import { expect, it } from "vitest";
import { duet } from "../duet";
import { eventually, useApp } from "./app";
import { seriousFaults } from "./axe";
import { scene } from "./stories";

const app = useApp();
const selected = () => app.page.evaluate(() => getSelection()?.toString());
const manuscript = [scene("Quay", ...duet[0]!), scene("Ferry", ...duet[1]!), scene("Moor", "The road was empty.")];

it("reads a character's lines in a run, compares two voices, and goes to each sentence", async () => {
  await app.open({ title: "Voices", manuscript });
  await app.command("Voices");
  await app.page.getByLabel("Character").selectOption({ label: "Tom (6 lines)" });
  const lines = app.page.getByRole("region", { name: "What Tom says" }).getByRole("button");
  await eventually(() => lines.count()).toBe(6);
  expect(await seriousFaults(app)).toEqual([]);
  await app.page.getByLabel("Compare with").focus();
  await app.press("Tab", "End", "ArrowUp", "Enter");
  await eventually(selected).toBe("“It’ll do, Ada. Aren’t you coming?”");
  await app.press("Mod+5");
  await eventually(() => lines.and(app.page.locator(":focus")).allTextContents()).toEqual([
    "“It’ll do, Ada. Aren’t you coming?”",
  ]);

  await app.page.getByLabel("Compare with").selectOption({ label: "Ada" });
  const comparison = app.page.getByRole("region", { name: "Comparison" });
  expect(await comparison.getByRole("status").textContent()).toBe(
    "Beside Ada, Tom speaks in shorter sentences, uses more contractions and asks more questions.",
  );
  expect(await seriousFaults(app)).toEqual([]);
  await comparison.getByRole("listitem").filter({ hasText: /^aye/ }).getByRole("button").press("Enter");
  await eventually(selected).toMatch(/^“Aye/);
});

it("charts the pace, and each mark goes to its passage", async () => {
  await app.open({ title: "Pace", manuscript });
  await app.command("Pace");
  const chart = (name: string) => app.page.getByRole("slider", { name });
  await chart("Speech against narration").press("End");
  expect(await chart("Speech against narration").getAttribute("aria-valuetext")).toBe("0% speech, in Moor");
  await app.press("Tab", "End");
  expect(await chart("Length of scenes").getAttribute("aria-valuetext")).toBe("4 words, in Moor");
  expect(await seriousFaults(app)).toEqual([]);
  await app.press("Tab", "ArrowRight", "Enter");
  await eventually(selected).toBe("“Aye, that’s the ferry.");

  await app.press("Mod+5");
  await chart("Length of scenes").click({ position: { x: 10, y: 10 } });
  await eventually(selected).toBe("“Aye, it’s cold.");
});
