import type { App } from "./driver";

const button = (app: App, name: string | RegExp) => app.page.getByRole("button", { name, exact: true }).first().click();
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
  compare: (app) => button(app, "Compare"),
  async comments(app) {
    await app.command("Find in the scene");
    await app.page.keyboard.type("seed packets");
    await app.page.keyboard.press("Escape");
    await app.command("Add a comment");
    await app.page.keyboard.type("What did he grow? Sweet peas?");
  },
  async find(app) {
    await app.command("Find in the project");
    await app.page.keyboard.type("basket");
    await app.page.getByLabel("Replace with").fill("skep");
    await app.page.getByText(/matches in/).waitFor();
    await app.command("Find in the scene");
  },
  async reading(app) {
    await button(app, "Close the panel");
    await app.page.getByRole("treeitem", { name: "Things to try" }).click({ button: "right" });
    await app.page.getByRole("menuitem", { name: "Pin beside the page" }).click();
    await app.command("Read the book through");
  },
  async menu(app) {
    await button(app, "Unpin");
    await app.command("The shed");
    await app.page.getByRole("treeitem", { name: "Next door" }).click({ button: "right" });
    await app.page.getByRole("menu").waitFor();
  },
  focus: (app) => app.command("Focus mode"),
  palette: (app) => app.page.keyboard.press("ControlOrMeta+k"),
  "project-settings": dialog("Project settings…"),
  appearance: dialog("Appearance…"),
  models: dialog("Models…"),
  keyboard: dialog("Keyboard"),
  async outline(app) {
    await app.command("Outline");
    await readerIsDone(app);
  },
  async graph(app) {
    await app.command("Graph");
    await app.page.locator(".drawing .is-stated[role=button]").first().press("Enter", { timeout: 120_000 });
  },
  "graph-list": (app) => app.page.getByRole("radio", { name: "List" }).check(),
  async library(app) {
    await app.command("Library");
    await app.page.getByRole("region", { name: "Your projects" }).waitFor();
  },
};
