/** Renaming through the window, with the real reader. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { scene } from "./stories";
import { readerIsDone } from "./views";

const app = useApp();

async function rename(from: string, to: string): Promise<void> {
  await readerIsDone(app);
  await app.command(from);
  await app.button("Rename…").click();
  await app.page.getByLabel("New name").fill(to);
  await app.button(/^Rename, with/).click();
}

it("leaves ordinary words, and refuses another character’s name", async () => {
  const text = "Rose opened the gate. Rose petals lay on the path. Odile waved to Rose. Odile smiled. Rose laughed.";
  await app.open({ title: "Garden", manuscript: [scene("Gate", text)] });
  await rename("Rose", "Odile Vale");
  await app.page.getByText("“Odile” is already a name of Odile").waitFor();
  await app.page.getByLabel("New name").fill("Ada");
  await app.button(/^Rename, with/).click();
  await app.page.getByText("Rose is now Ada").waitFor();
  await app.command("Write");
  expect(await app.paragraphs()).toEqual([text.replace(/Rose(?! petals)/g, "Ada")]);
});

it("keeps an undo that was refused, so that the next try undoes the same thing and keeps later writing", async () => {
  await app.open({ title: "Quay", manuscript: [scene("Quay", "Nora rowed out. Then Nora slept. Nora woke.")] });
  await rename("Nora", "Edith");
  await app.page.getByText("Nora is now Edith").waitFor();
  await app.command("Write");
  await app.press("Mod+End");
  await app.type(" It rained.");
  await app.select("Edith rowed");
  await app.type("She swam");
  await app.command("Undo the last correction");
  await app.page.getByText("Nothing was undone").waitFor();

  await app.select("She swam");
  await app.type("Edith rowed");
  await app.command("Undo the last correction");
  await eventually(() => app.paragraphs()).toEqual(["Nora rowed out. Then Nora slept. Nora woke. It rained."]);
});
