/** Seeing and correcting who speaks, through the real reader. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { scene } from "./stories";
import { readerIsDone } from "./views";

const app = useApp();
const TALK = ["Ana and Tom stood on the pier.", "“Where is the boat?”", "“At the quay.”", "“Who left it there?”"];

const labels = () =>
  app.editor
    .locator("[data-speaker]")
    .evaluateAll((all) => all.map((one) => one.getAttribute("data-speaker").replace("?", "")));

it("takes a speaker by keyboard or by a click, steers the turns around it, and keeps it through edits", async () => {
  await app.open({ title: "Speakers", manuscript: [scene("Pier", ...TALK), scene("House", "Marta slept.")] });
  await readerIsDone(app);
  await app.command("Show or hide who speaks");
  await eventually(async () => (await labels()).length).toBe(3);
  const [first, second] = await labels();

  await app.select("the quay");
  await app.press("Mod+j");
  await app.page.getByRole("dialog", { name: "Who says “At the quay.”" }).waitFor();
  await app.type(`${first}\n`);
  await eventually(labels).toEqual([second, first, second]);
  expect(await app.paragraphs()).toEqual(TALK);

  await app.select("the quay");
  await app.type("anchor");
  await app.saved();
  await app.restart();
  await app.command("Show or hide who speaks");
  await eventually(labels).toEqual([second, first, second]);

  await app.editor.locator("[data-standing=pinned]").click();
  await app.page.getByRole("option", { name: "Marta" }).click();
  await eventually(async () => (await labels())[1]).toBe("Marta");
  await app.command("Undo the last correction");
  await eventually(labels).toEqual([second, first, second]);

  await app.editor.locator("[data-standing=pinned]").click();
  await app.page.getByRole("option", { name: "Let the reader decide" }).click();
  await eventually(() => app.editor.locator("[data-pin], [data-standing=pinned]").count()).toBe(0);
});
