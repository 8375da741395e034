/** Goals with the judge installed. */
import { rmSync } from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { canFetchModels, testHome } from "../models";
import { eventually, useApp } from "./app";
import { scene } from "./stories";
import { homeWithModelsOf } from "./writer-home";

const JUDGING = { timeout: 240_000 };
const UNSURE = { text: "Ines tore up the envelope.", goal: "Ines tears up the letter." };

describe.skipIf(!canFetchModels)("a goal (needs the hub)", async () => {
  const home = canFetchModels ? homeWithModelsOf(await testHome()) : undefined;
  afterAll(() => home && rmSync(home, { recursive: true }));
  const app = useApp(undefined, { home });
  const goal = (text) => app.page.getByRole("listitem", { name: text });
  const shows = (text, state) => goal(text).getByRole("img", { name: state, exact: true }).waitFor(JUDGING);
  const open = (title, prose, text) =>
    app.open({ title, manuscript: [{ ...scene("Kitchen", prose), goals: [{ id: "goal", text }] }] });

  it("ticks on what is said, and is drafted again once it is marked as not met", JUDGING, async () => {
    const admits = "Dev admits he took the money.";
    await open("Said", "Priya counted the till twice.", admits);
    await goal(admits).getByText("Read as").waitFor(JUDGING);
    await app.type(' "I took the money," Dev said.');
    await shows(admits, "Met");
    await goal(admits).getByText("I took the money").waitFor();
    await app.editor.locator(".ticked").waitFor();

    await goal(admits)
      .getByRole("button", { name: /^More for/ })
      .click();
    await app.page.getByRole("menuitem", { name: "Mark as not met" }).click();
    await app.press("Mod+Shift+Enter");
    await app.button("Add to the scene").waitFor(JUDGING);
    expect(await app.page.getByText("meets these goals already").count()).toBe(0);
  });

  it.each([
    ["Yes", "Met"],
    ["No", "Not met"],
  ])("asks “Met here?” and remembers a %s", JUDGING, async (answer, state) => {
    await open(answer, UNSURE.text, UNSURE.goal);
    await shows(UNSURE.goal, "Perhaps met");
    await app.editor.locator(".queried").waitFor();
    await app.press("Mod+Shift+Enter");
    await app.page.getByText(/Answer “Met here\?”/).waitFor();

    await goal(UNSURE.goal).getByRole("button", { name: answer, exact: true }).click();
    await app.saved();
    await app.restart();
    await app.page.getByText("Reader is up to date").waitFor(JUDGING);
    await shows(UNSURE.goal, state);
    await eventually(() => app.editor.locator(".queried").count()).toBe(0);
  });
});
