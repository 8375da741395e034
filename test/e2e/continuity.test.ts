/** Contradictions, from the margin to the bible. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { scene } from "./stories";
import { readerIsDone } from "./views";

const app = useApp();
const panel = () => app.page.getByRole("complementary", { name: "Continuity" });
const badge = () => app.page.getByRole("banner").getByRole("img", { name: "1 possible contradiction" });
const selection = () => app.page.evaluate<string>("getSelection().toString()");

it("flags a contradiction as it is typed, shows both sentences, and lets it go when it is mended", async () => {
  await app.open({ title: "Eyes", manuscript: [scene("Quay", "Ada had green eyes."), scene("House", "Ada came in.")] });
  await app.goTo("House");
  await app.type(" Ada’s eyes were brown.");
  await badge().waitFor();
  await app.editor.locator(".flagged").waitFor();
  expect(await app.row("House").getAttribute("aria-description")).toContain("1 possible contradiction");
  expect(await panel().count()).toBe(0);

  await app.press("F8");
  await eventually(() => panel().getByRole("blockquote").allTextContents()).toEqual([
    "Ada had green eyes.",
    "Ada’s eyes were brown.",
  ]);
  await app.button("Edit the earlier").click();
  await eventually(selection).toContain("green");
  await app.select("green");
  await app.type("brown");
  await panel().getByText("No contradictions found in 2 scenes.").waitFor();
});

it("keeps a finding set aside through an edit, a renaming and a restart, until it is restored", async () => {
  await app.open({
    title: "Aside",
    manuscript: [scene("Quay", "Ada had green eyes."), scene("House", "Ada’s eyes were brown.")],
  });
  await badge().waitFor();
  await app.press("Mod+3");
  await panel()
    .getByRole("button", { name: /^It’s deliberate/ })
    .click();
  await badge().waitFor({ state: "detached" });
  await app.button("Rename…").click();
  await app.page.getByLabel("New name").fill("Ines");
  await app.button("Rename, with 2 changes").click();
  await app.page.getByRole("heading", { name: "Ines", exact: true }).waitFor();
  await app.press("Mod+1", "Mod+Home");
  await app.type("It rained. ");
  await app.restart();

  await app.command("Continuity and loose threads");
  const aside = app.page.getByRole("region", { name: "Set aside" });
  await aside.getByText("It’s deliberate").waitFor();
  expect(await badge().count()).toBe(0);
  await aside.getByRole("button", { name: "Restore" }).click();
  await badge().waitFor();
});

it("checks the text against the writer's own facts, but not a dream", async () => {
  const bibleEntries = [
    { id: "ada", name: "Ada", kind: "character" as const, facts: [{ id: "f", text: "Has green eyes." }] },
  ];
  await app.open({ title: "Own", bibleEntries, manuscript: [scene("House", "Ada came in. Ada’s eyes were brown.")] });
  await badge().waitFor();
  await app.press("F8");
  await panel().getByText("In your bible").waitFor();
  await app.command("Scene details");
  await app.page.getByLabel("This scene is").selectOption("A dream");
  await readerIsDone(app);
  await badge().waitFor({ state: "detached" });
});

it("lists a doubt quietly, and opens the sentences that bear on a watched fact", async () => {
  const dream = "That night Bo dreamed of the quay. Ada’s eyes were brown.";
  await app.open({ title: "Quiet", manuscript: [scene("Quay", "Ada had green eyes."), scene("Bed", dream)] });
  await app.command("Continuity and loose threads");
  await app.page.getByRole("region", { name: "Worth a look" }).getByText("Ada has green eyes, but later").waitFor();
  expect(await badge().count()).toBe(0);

  await app.page.getByRole("heading", { name: /^Watching \d+ facts?$/ }).waitFor();
  await app.button("List them").click();
  await app.button("Sentences that bear on “Ada has green eyes.”").click();
  await eventually(() => app.page.getByRole("dialog").getByRole("blockquote").allTextContents()).toEqual([
    "Ada had green eyes.",
    "Ada’s eyes were brown.",
  ]);
});
