/** Reading through, comments, and find and replace. */
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { ferryStory } from "./stories";

const app = useApp();
const text = (label: string) => app.page.getByRole("textbox", { name: label, exact: true });
const paragraphsOf = (label: string) => app.paragraphs(text(label));

it("edits the book as one scroll, with the arrow keys crossing from scene to scene", async () => {
  await app.open(ferryStory("Scroll"));
  await app.command("Read the book through");
  await text("Island").waitFor();
  await app.press("ArrowDown");
  await app.type("Then ");
  await app.goTo("Deck");
  expect(await app.paragraphs()).toEqual(["Then Ada boarded the boat."]);
  await app.row("Out").click();
  await eventually(() => app.page.locator(".scroll-label").allTextContents()).toEqual(["Quay", "Deck"]);
});

it("pins a note beside the page, where it can be edited, and remembers it", async () => {
  await app.open(ferryStory("Pin"));
  await app.row("Tides").click({ button: "right" });
  await app.page.getByRole("menuitem", { name: "Pin beside the page" }).click();
  await text("Pinned: Tides").click();
  await app.press("End", "Mod+i");
  await app.type(" Roughly.");
  await app.restart();
  expect(await text("Pinned: Tides").locator("em").textContent()).toBe(" Roughly.");
  expect(await paragraphsOf("Quay")).toHaveLength(2);
});

it("lists all comments, and goes to the words of each", async () => {
  await app.open(ferryStory("Comments"));
  for (const [scene, words, comment] of [
    ["Island", "look back", "Why not?"],
    ["Quay", "late", "How late?"],
  ] as const) {
    await app.goTo(scene);
    await app.select(words);
    await app.press("Mod+Shift+m");
    await app.type(comment);
  }
  await app.restart();
  await app.command("Comments");
  await app.page.getByRole("radio", { name: "All" }).check();
  const comments = () =>
    text("Comment").evaluateAll((fields) => fields.map((field) => (field as HTMLTextAreaElement).value));
  await eventually(comments).toEqual(["How late?", "Why not?"]);
  await app.button("“look back”").click();
  expect(await text("Island").locator("[data-comment]").textContent()).toBe("look back");
});

it("finds in the scene whichever apostrophe is typed, previews, replaces, and undoes in one step", async () => {
  await app.open(ferryStory("Scene search"));
  await app.press("Mod+f");
  await app.type("didn't");
  await app.page.getByText("1 of 1").waitFor();
  await text("Find in the scene").fill("boat");
  await text("Replace with").fill("ferry");
  await eventually(() => app.editor.locator("ins").allTextContents()).toEqual(["ferry", "ferry"]);
  await app.button("Replace all").click();
  await eventually(() => app.paragraphs()).toEqual(["Ada didn’t like the ferry.", "The ferry was late."]);
  await app.press("Mod+f", "Escape", "Mod+z");
  expect(await app.paragraphs()).toEqual(["Ada didn’t like the boat.", "The boat was late."]);
});

it("replaces across the project, except where told not to, with one undo", async () => {
  await app.open(ferryStory("Project search"));
  await app.row("Manuscript").click();
  await app.press("Mod+Shift+f");
  await app.type("boat");
  await text("Replace with").fill("ferry");
  await app.page.getByText("3 matches in 2 scenes").waitFor();
  await app.page.getByRole("list", { name: "Matches" }).getByRole("checkbox").nth(1).uncheck();
  await app.button("Replace 2").click();
  const book = async () => [...(await paragraphsOf("Quay")), ...(await paragraphsOf("Deck"))].join(" ");
  await eventually(book).toBe("Ada didn’t like the ferry. The boat was late. Ada boarded the ferry.");
  await app.button("Undo").first().click();
  await eventually(book).toBe("Ada didn’t like the boat. The boat was late. Ada boarded the boat.");
});
