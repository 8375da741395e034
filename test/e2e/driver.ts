import { mkdtempSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createProject } from "../../src/main/projects";
import type { NewProject } from "../../src/shared/project";
import { type HostName, type Running, START, type Start } from "./hosts";

/** How long to wait for the page. No test depends on speed, so it is generous. */
export const PATIENCE_MS = Number(process.env.THROUGHLINE_E2E_PATIENCE ?? 45_000);

export interface LaunchOptions {
  /** A THROUGHLINE_HOME that the caller keeps. By default there is a fresh one, with no model in it. */
  home?: string;
  env?: Record<string, string>;
}

/** The built app, driven as a writer would drive it. */
export class App {
  readonly home: string;
  /** What the page has thrown and nothing caught. */
  readonly errors: Error[] = [];
  private running?: Running;

  constructor(
    private readonly host: HostName | Start,
    private readonly options: LaunchOptions = {},
  ) {
    this.home = options.home ?? mkdtempSync(path.join(os.tmpdir(), "throughline-e2e-"));
  }

  get page() {
    return this.running!.page;
  }

  get desktop() {
    return this.running!.desktop!;
  }

  get pid() {
    return this.running!.pid;
  }

  /** The text of the scene in the page; the first, if it shows several. */
  get editor() {
    return this.page.getByRole("main").locator(".ProseMirror").first();
  }

  async start(): Promise<this> {
    const env = { ...(process.env as Record<string, string>), THROUGHLINE_HOME: this.home, ...this.options.env };
    this.running = await (typeof this.host === "string" ? START[this.host] : this.host)(env);
    this.page.setDefaultTimeout(PATIENCE_MS);
    this.page.on("pageerror", (error) => this.errors.push(error));
    await this.page.getByRole("main").waitFor();
    return this;
  }

  async restart(): Promise<void> {
    await this.running!.quit();
    await this.start();
  }

  async quit(): Promise<void> {
    await this.running?.quit();
    this.running = undefined;
    if (!this.options.home) rmSync(this.home, { recursive: true, force: true });
  }

  /** Answers the question for a path that the last action raised. */
  choose(file: string): Promise<void> {
    return this.running!.choose(file);
  }

  /** Runs a command from the palette, by its title. */
  async command(title: string): Promise<void> {
    await this.press("Mod+k");
    await this.page.getByRole("combobox", { name: "Search and commands" }).fill(title);
    const results = this.page.getByRole("listbox", { name: "Results" });
    await results.getByRole("option", { name: title, exact: true }).first().click();
  }

  /** Answers the open dialog that asks for one line. */
  async answer(text: string): Promise<void> {
    const field = this.page.getByRole("dialog").getByRole("textbox").first();
    await field.fill(text);
    await field.press("Enter");
  }

  /** Makes a project and leaves the caret in its first scene. Resolves with its folder. */
  async newProject(title: string): Promise<string> {
    await this.command("New project…");
    await this.answer(title);
    await this.opened(title);
    return path.join(this.home, "projects", title);
  }

  /** Opens a project that was made on disk. */
  async open(content: NewProject): Promise<string> {
    const folder = path.join(this.home, "projects", content.title);
    await createProject(folder, content);
    await this.command("Open a folder…");
    await this.choose(folder);
    await this.opened(content.title);
    return folder;
  }

  /** A row of the binder. */
  row(title: string) {
    return this.page.getByRole("treeitem", { name: title, exact: true });
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text);
  }

  /** "Mod" is Ctrl, or Cmd on a Mac. */
  async press(...keys: string[]): Promise<void> {
    for (const key of keys) await this.page.keyboard.press(key.replace("Mod", "ControlOrMeta"));
  }

  /** Waits until a project is open, with the caret in its page. */
  async opened(title: string): Promise<void> {
    await this.page.locator(".crumbs b").getByText(title, { exact: true }).waitFor();
    await this.page.locator(".ProseMirror:focus").waitFor();
  }

  /** Opens a scene from the binder, and waits for the caret to be in it. */
  async goTo(title: string): Promise<void> {
    await this.row(title).click();
    await this.page.locator(`.ProseMirror[aria-label="${title}"]:focus`).waitFor();
  }

  /** Selects the first occurrence of some words in the text that has the caret. */
  async select(words: string): Promise<void> {
    await this.press("Mod+f");
    await this.page.getByRole("textbox", { name: "Find in the scene" }).fill(words);
    await this.page.locator(".found.current").first().waitFor();
    await this.press("Escape");
    await this.page.locator(".ProseMirror:focus").waitFor();
  }

  /** Waits until all that was typed is on disk. */
  async saved(): Promise<void> {
    await this.page.getByRole("contentinfo").getByText("Saved", { exact: true }).waitFor();
  }

  /** The paragraphs of a scene, without any suggestion that is only being shown. */
  paragraphs(editor = this.editor): Promise<string[]> {
    return editor.evaluate((element) =>
      [...element.children].map((block) => {
        const copy = block.cloneNode(true) as Element;
        copy.querySelectorAll(".ProseMirror-widget").forEach((widget) => widget.remove());
        return copy.textContent ?? "";
      }),
    );
  }
}

export const launch = (host: HostName | Start = "chromium", options?: LaunchOptions) => new App(host, options).start();
