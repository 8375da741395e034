import type { App } from "./driver";

const dialog = (title: string) => async (app: App) => {
  await app.command(title);
  await app.page.getByRole("dialog").waitFor();
};

export const readerIsDone = (app: App) => app.page.getByText("Reader is up to date").waitFor({ timeout: 120_000 });

/** How to reach every view of the sample project, each from the one before. Escape is pressed between two. */
export const VIEWS: Record<string, (app: App) => Promise<unknown>> = {
  async goals(app) {
    await app.command("Goals");
    await readerIsDone(app);
  },
  async scene(app) {
    await app.command("Keep this version as an alternative…");
    await app.answer("Before the chess set");
  },
  compare: (app) => app.button("Compare").click(),
  async comments(app) {
    await app.select("seed packets");
    await app.command("Add a comment");
    await app.type("What did he grow? Sweet peas?");
  },
  async find(app) {
    await app.command("Find in the project");
    await app.type("basket");
    await app.page.getByLabel("Replace with").fill("skep");
    await app.page.getByText(/matches in/).waitFor();
    await app.command("Find in the scene");
  },
  async ask(app) {
    await app.command("Ask the book");
    await app.type("When do Nora and Walter last meet?");
    await app.press("Enter");
    await app.page.getByRole("region", { name: "Passages" }).waitFor({ timeout: 120_000 });
  },
  async synopsis(app) {
    await app.command("Summarise this scene");
    await app.button("Discard").waitFor({ timeout: 120_000 });
  },
  async reading(app) {
    await app.button("Close the panel").click();
    await app.row("Things to try").click({ button: "right" });
    await app.page.getByRole("menuitem", { name: "Pin beside the page" }).click();
    await app.command("Read the book through");
  },
  async menu(app) {
    await app.button("Unpin").click();
    await app.command("The shed");
    await app.row("Next door").click({ button: "right" });
    await app.page.getByRole("menu").waitFor();
  },
  focus: (app) => app.command("Focus mode"),
  palette: (app) => app.press("Mod+k"),
  "project-settings": dialog("Project settings…"),
  "app-settings": dialog("Settings…"),
  about: dialog("About Throughline"),
  models: dialog("Models…"),
  export: dialog("Export…"),
  import: dialog("Import a manuscript…"),
  history: dialog("History…"),
  repeats: dialog("Repeated words…"),
  async grammar(app) {
    await app.command("Grammar rules…");
    await app.page.getByLabel("Find a rule").fill("comma");
    await app.page.getByLabel("Oxford comma", { exact: true }).waitFor();
  },
  dictionary: dialog("Project dictionary…"),
  async thesaurus(app) {
    await app.select("flat");
    await app.command("Thesaurus…");
    await app.page.getByRole("dialog").getByRole("button", { name: "level" }).first().waitFor({ timeout: 120_000 });
  },
  keyboard: dialog("Keyboard"),
  async outline(app) {
    await app.command("Outline");
    await readerIsDone(app);
  },
  async threads(app) {
    await app.command("New thread…");
    await app.answer("Walter and the bees");
    await app.page.getByRole("grid").getByRole("button", { pressed: false }).first().click();
  },
  async voices(app) {
    await app.command("Voices");
    await app.page.getByLabel("Compare with").selectOption({ label: "Everyone else" });
    await app.page.getByRole("region", { name: "Comparison" }).waitFor();
  },
  async pace(app) {
    await app.command("Pace");
    await app.page.getByRole("slider", { name: "Length of scenes" }).focus();
  },
  async timeline(app) {
    await app.command("Timeline");
    await app.page.getByRole("table", { name: "Story order" }).getByRole("rowheader").first().click();
    await app.page.getByRole("complementary", { name: "When and where" }).waitFor();
  },
  async graph(app) {
    await app.command("Graph");
    await app.page.locator(".drawing .is-stated[role=button]").first().press("Enter", { timeout: 120_000 });
  },
  "graph-list": (app) => app.page.getByRole("radio", { name: "List" }).check(),
  cast: (app) => app.page.getByRole("radio", { name: "Cast" }).check(),
  async bible(app) {
    await app.command("Walter");
    await app.page
      .getByLabel("Notes on Walter")
      .fill("Wears the tie for Nora’s father, who used to tease him about it.");
    await app.page.getByRole("complementary", { name: "Continuity" }).waitFor();
    await readerIsDone(app);
  },
  async rename(app) {
    await app.button("Rename…").click();
    await app.page.getByLabel("New name").fill("Edmund");
    await app.page.getByRole("list", { name: "Changes" }).waitFor();
  },
  continuity: (app) => app.command("Continuity and loose threads"),
  async contradiction(app) {
    await app.command("Write");
    await app.press("F8");
    await app.editor.locator(".conflicting").first().waitFor();
  },
  async card(app) {
    await app.command("Scene details");
    await app.select("Walter");
    await app.command("Who is this?");
    await app.page.getByRole("dialog", { name: "Walter" }).getByRole("listitem").first().waitFor();
  },
  async endings(app) {
    await app.command("Endings");
    await app.button(/^Propose more/).waitFor({ timeout: 600_000 });
  },
  async library(app) {
    await app.command("Library");
    await app.page.getByRole("region", { name: "Your projects" }).waitFor();
  },
};
