/** The bible and its corrections, through the real reader. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { eventually, useApp } from "./app";
import { scene } from "./stories";
import { readerIsDone } from "./views";

const app = useApp();
const index = () => app.page.getByRole("navigation", { name: "Bible" });
const listed = (name: string) => index().getByRole("button", { name: new RegExp(`^${name} \\d+$`) });
const title = () => app.page.getByRole("main").getByRole("heading", { level: 1 }).textContent();
const known = () => app.page.getByRole("region", { name: "What a reader knows" });

const unfold = () => known().getByText("Everything else").click();

const story = (title: string) => ({
  title,
  manuscript: [
    {
      ...scene("Quay", "Ada Maro had green eyes. Ada waited for Odile on the quay.", "Odile waved. She lit a lamp."),
      goals: [{ id: "g", text: "Ada opens the door." }],
    },
    scene("House", "Ada’s coat was wet. Ada thanked Odile. Then Dilly smiled. Dilly sat down."),
  ],
});

async function openBible(name: string, member: string): Promise<string> {
  const folder = await app.open(story(name));
  await readerIsDone(app);
  await app.press("Mod+3");
  await listed(member).click();
  return folder;
}

it("fills a page from the text, jumps to its evidence, and keeps notes and corrections", async () => {
  await openBible("Pages", "Ada Maro");
  await app.page.getByLabel("Notes on Ada Maro").click();
  await app.type("She is afraid of water.");
  await app.page.getByLabel("Add a fact").fill("Is left-handed.");
  await app.press("Enter");
  await app.button(/^Strike “.*green eyes/).click();
  await app.restart();
  await app.command("Ada Maro");
  expect(await app.page.getByLabel("Notes on Ada Maro").inputValue()).toBe("She is afraid of water.");
  await known().getByText("Is left-handed.").waitFor();
  await app.button(/^Restore “.*green eyes/).click();
  await known()
    .getByRole("listitem")
    .filter({ hasText: "green eyes" })
    .getByRole("button", { name: "Quay" })
    .first()
    .click();
  await eventually(() => app.page.evaluate("getSelection().toString()")).toBe("Ada Maro had green eyes.");
});

it("keeps the writer's field and picture, refuses what is no picture, and draws a family tree", async () => {
  const text =
    "Bento yawned. He was old. Ada was Bento’s daughter. Odile was Bento’s wife. Ada, a young surveyor, had green eyes.";
  await app.open({ title: "Sheet", manuscript: [scene("Quay", text)] });
  await readerIsDone(app);
  await app.command("Ada");
  await known().getByRole("list", { name: "Looks" }).getByText("Has green eyes").waitFor();
  await app.page.getByLabel("Its field").fill("Star sign");
  await app.page.getByLabel("Add a fact").fill("Leo");
  await app.press("Enter");
  const chooser = app.page.locator("input[type=file]");
  await chooser.setInputFiles({ name: "ada.png", mimeType: "image/png", buffer: Buffer.from("no picture") });
  await app.page.getByText("“ada.png” is not a picture").waitFor();
  await chooser.setInputFiles({ name: "ada.png", mimeType: "image/png", buffer: await app.page.screenshot() });
  const picture = () => app.page.getByRole("img", { name: "Picture of Ada" });
  await picture().waitFor();

  await app.restart();
  await app.command("Ada");
  await known().getByRole("list", { name: "Star sign" }).getByText("Leo").waitFor();
  const opacity = (canvas) => canvas.getContext("2d").getImageData(9, 9, 1, 1).data[3];
  await eventually(() => picture().evaluate(opacity)).toBe(255);
  const tree = app.page.getByRole("region", { name: "Family tree" });
  await tree.getByRole("button", { name: "Bento Ada’s father" }).click();
  await tree.getByRole("button", { name: "Ada Bento’s daughter" }).waitFor();
});

it("merges two names, undoes it, and splits one off", async () => {
  await openBible("Merging", "Dilly");
  async function merge() {
    await app.button("Merge…").click();
    await app.type("Odile\n");
    await listed("Dilly").waitFor({ state: "detached" });
    await eventually(title).toBe("Odile");
  }
  await merge();
  await app.press("Mod+z");
  await eventually(title).toBe("Dilly");
  await merge();
  await app.page.getByRole("group", { name: "Other names" }).getByRole("button", { name: "Dilly" }).click();
  await app.page.getByRole("menuitem", { name: /^Split off/ }).click();
  await index().getByRole("button", { name: "Dilly 2" }).waitFor();
});

it("shows a card on a name, and takes the writer's word on a pronoun through an edit and a renaming", async () => {
  const folder = await app.open(story("Pins"));
  await readerIsDone(app);
  await app.editor
    .locator("p")
    .nth(1)
    .hover({ position: { x: 45, y: 15 } });
  await app.page.getByRole("dialog", { name: "Odile" }).waitFor();

  await app.select("She");
  await app.press("Mod+.");
  await app.page.getByRole("dialog", { name: "Odile" }).and(app.page.locator(":focus")).waitFor();
  await app.button("Someone else…").click();
  await app.type("Ada\n");
  await app.editor.locator("[data-pin='Ada Maro']").waitFor();
  await app.select("green");
  await app.type("pale green");

  await app.command("Ada Maro");
  await app.button("Rename…").click();
  await app.page.getByLabel("New name").fill("Ines Vale");
  await app.page.getByRole("list", { name: "Changes" }).getByText("opens the door").waitFor();
  await app.button("Rename, with 5 changes").click();
  await eventually(title).toBe("Ines Vale");
  await unfold();
  await known().getByText("She lit a lamp.").first().waitFor();
  const house = () => readFileSync(path.join(folder, "scenes/house.md"), "utf8");
  expect(house()).toMatch(/^Ines’s coat was wet. Ines thanked Odile./);

  await app.command("Undo the last correction");
  await eventually(house).toMatch(/^Ada’s coat/);
  await eventually(title).toBe("Ada Maro");
});

it("guesses how a scene is told, and reads “I” as whoever the writer says", async () => {
  await app.open({
    title: "Voice",
    manuscript: [scene("Hall", "I found the key."), scene("Yard", "Mara waited. Mara sang.")],
  });
  await app.command("Scene details");
  await app.page.getByLabel("Person", { exact: true }).getByText("First (guess)").waitFor({ state: "attached" });
  await app.page.getByLabel("Viewpoint character").selectOption("Mara");
  await app.command("Mara");
  await unfold();
  await known().getByText("I found the key.").first().waitFor();
});

it("takes the narrator of the whole book from a character's page", async () => {
  await app.open({
    title: "Narrator",
    manuscript: [scene("Hall", "I found the key."), scene("Yard", "I sold the boat. Mara waited. Odile sang.")],
  });
  await readerIsDone(app);
  await app.press("Mod+3");
  await listed("Mara").click();
  await app.page.getByRole("main").getByRole("button", { name: "More" }).click();
  await app.page.getByText("Narrates the book").click();
  await unfold();
  await known().getByText("I found the key.").waitFor();
  await listed("I").waitFor({ state: "detached" });
});

it("keeps a fact struck while its sentence is edited", async () => {
  const folder = await openBible("Strikes", "Ada Maro");
  await unfold();
  await app.button(/^Strike “Waits for Odile/).click();
  await app.press("Mod+1");
  await app.select("quay");
  await app.type("old quay");
  await eventually(() => readFileSync(path.join(folder, "project.json"), "utf8")).toContain("Odile on the old quay.");
  await app.press("Mod+3");
  await unfold();
  await app.button(/^Restore “Waits for Odile on the old quay/).waitFor();
  await readerIsDone(app);
});

it("says once that it cannot read another language, and still saves it", async () => {
  const french =
    "Il pleuvait sur le port et les bateaux ne sortaient plus. Elle attendait son frère depuis trois jours dans la maison, sans feu ni lumière, et personne ne venait.";
  const folder = await app.open({ title: "Français", manuscript: [scene("Port", french)] });
  await app.page.getByText("The reader knows only English").waitFor();
  await app.button("Dismiss").click();
  await app.editor.click();
  await app.type(" Rien.");
  await eventually(() => readFileSync(path.join(folder, "scenes/port.md"), "utf8")).toContain("Rien.");
  await app.page.getByText("Reading…").waitFor();
  await readerIsDone(app);
  expect(await app.page.getByText("The reader knows only English").count()).toBe(0);
});

it("exports the bible without its private notes", async () => {
  await openBible("Export", "Odile");
  await app.page.getByLabel("Notes on Odile").fill("The thief.");
  await app.page.getByLabel("Private").check();
  const file = path.join(app.home, "bible.md");
  await app.button("Export the bible").click();
  await app.button("Export as Markdown…").click();
  await app.choose(file);
  await app.page.getByText(`The bible is in ${file}`).waitFor();
  expect(readFileSync(file, "utf8")).toMatch(/### Odile[^]*### Ada Maro[^]*green eyes/);
  expect(readFileSync(file, "utf8")).not.toContain("thief");
});
