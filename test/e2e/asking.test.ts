/** Questions and summaries, in the window and on the command line. A mock server stands for the large writer. */
import { execFile } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { bin } from "../../package.json";
import { readBookFile } from "../../src/main/services/story-file";
import { chatServer } from "../chat-server";
import { canFetchModels, testHome } from "../models";
import { scratchFolder } from "../scratch";
import { type App, canRun, eventually, launch, useApp } from "./app";
import { scene } from "./stories";
import { homeWithModelsOf } from "./writer-home";

const SLOW = { timeout: 240_000 };
const QUAY = "Ana walked down to the quay with the harbour key in her boot.";
const SHOP = "Ana entered the shop. Tom gave Ana a brass lantern.";
const CLIFF = "Ana climbed the cliff. She buried the lantern under a thorn tree.";

const story = (title: string) => ({
  title,
  manuscript: [
    {
      kind: "chapter" as const,
      title: "Out",
      children: [scene("Quay", QUAY), { ...scene("Shop", SHOP), synopsis: "My own words." }, scene("Cliff", CLIFF)],
    },
  ],
});

function replyTo(request: string): string {
  if (request.includes("Question: Where")) return "Ana buries the lantern under a thorn tree.";
  if (request.includes("Question:")) return "Ana has a black cat.";
  return request.includes("part by part") ? "Ana carries a lantern far." : "Ana goes on her way.";
}

function parts(app: App) {
  const region = (name: string) => app.page.getByRole("region", { name, exact: true });
  async function ask(question: string) {
    await app.press("Mod+k");
    await app.page.getByRole("combobox", { name: "Search and commands" }).fill(question);
    await app.press("Enter");
  }
  return { region, ask, card: (name: string) => app.page.getByRole("listitem", { name, exact: true }) };
}

describe("with no download", () => {
  const app = useApp();
  const { region, ask } = parts(app);

  it("finds passages and meetings, and no further than the caret if asked", SLOW, async () => {
    await app.open(story("Asked"));
    await ask("What is under the thorn tree?");
    await region("Passages").getByText(CLIFF).waitFor();
    await app.page.getByText("With a large writing model or a server").waitFor();

    await app.page.getByRole("checkbox", { name: /^Up to here/ }).check();
    await app.page.getByText("Nothing so far has those words.").waitFor();
    await app.page.getByRole("checkbox", { name: /^Up to here/ }).uncheck();

    await ask("When do Ana and Tom first meet?");
    await app.page.getByText("Ana and Tom are first together in chapter 1.").waitFor();
    await app.page.getByRole("status", { name: "Answer" }).getByRole("button").press("Enter");
    await eventually(() => app.page.evaluate(() => String(getSelection()))).toBe("Tom gave Ana a brass lantern.");

    await ask("What happens in this chapter?");
    await region("Synopses").getByText("My own words.").waitFor();
    await region("Passages").getByText(QUAY).waitFor();
  });

  it("shows key sentences, keeps them, and says when the scene has changed", SLOW, async () => {
    await app.open(story("Extracted"));
    await app.command("Summarise this scene");
    const extract = app.page.getByRole("group", { name: "Key sentences" });
    await extract.getByText(QUAY).waitFor();
    await app.goTo("Quay");
    await app.type("At dawn ");
    await app.command("Scene details");
    await extract.getByText("The scene has changed since").waitFor();
    await app.button("Update").click();
    await extract.getByText("At dawn").waitFor();
    await extract.getByText("has changed").waitFor({ state: "detached" });
    await app.button("Make it mine").click();
    expect(await app.page.getByRole("textbox", { name: "Synopsis" }).inputValue()).toContain("At dawn");
  });
});

describe.skipIf(!canFetchModels)("with a large writer (needs the hub)", () => {
  /** A home with the test models, whose chosen writer is the mock server. */
  async function served() {
    const home = homeWithModelsOf(await testHome());
    onTestFinished(() => rmSync(home, { recursive: true, force: true }));
    const { address } = await chatServer(replyTo);
    writeFileSync(path.join(home, "settings.json"), JSON.stringify({ server: { address, model: "quill" } }));
    return { home, address };
  }

  it.skipIf(!canRun("chromium"))("gives checked answers, and drafts the synopses that are lacking", SLOW, async () => {
    const app = await launch("chromium", await served());
    onTestFinished(() => app.quit());
    const { ask, card } = parts(app);
    const folder = await app.open(story("Answered"));
    await ask("Where does Ana hide the lamp?");
    const answer = app.page.getByRole("status", { name: "Answer" });
    await answer.getByText("Ana buries the lantern under a thorn tree.").waitFor(SLOW);
    await answer.getByText(CLIFF).waitFor();
    await ask("What pet does Ana have?");
    await app.page.getByText("The book does not say").waitFor(SLOW);

    await app.command("Summarise the book");
    await app.page
      .getByRole("group", { name: "Generated synopsis" })
      .getByText("Ana carries a lantern far.")
      .waitFor(SLOW);
    await card("Cliff").getByRole("group", { name: "Generated synopsis" }).getByText("Ana goes on her way.").waitFor();
    expect(await card("Shop").getByRole("group", { name: "Generated synopsis" }).count()).toBe(0);
    await app.saved();
    const { scenes } = await readBookFile(folder);
    expect(scenes.map(({ synopsis }) => synopsis)).toEqual([
      "Ana goes on her way.",
      "My own words.",
      "Ana goes on her way.",
    ]);
  });

  it("asks and summarises on the command line", SLOW, async () => {
    const { home, address } = await served();
    const env = { ...process.env, THROUGHLINE_HOME: home };
    const throughline = async (...words: string[]) =>
      (await promisify(execFile)(process.execPath, [bin.throughline, ...words], { env })).stdout;
    const file = path.join(scratchFolder(), "book.md");
    writeFileSync(file, `# Out\n\n${QUAY}\n\n* * *\n\n${SHOP}\n\n# Back\n\n${CLIFF}\n`);
    const questions = ["Where does Ana hide the lamp?", "What pet does Ana have?", "When does Tom first appear?"];
    const flags = questions.flatMap((question) => ["--question", question]);
    const { text, answers } = JSON.parse(await throughline("ask", file, ...flags, "--server", address, "--json"));
    expect(answers.map(({ answer }) => answer)).toEqual([
      "Ana buries the lantern under a thorn tree.",
      null,
      "Tom first appears in Out, scene 2.",
    ]);
    expect(text.slice(answers[0].passages[0].start, answers[0].passages[0].end)).toBe(CLIFF);

    const early = await throughline("ask", file, "--question", questions[0]!, "--up-to", "BRASS  lantern.");
    expect([/passages alone/.test(early), early.includes(SHOP), early.includes("thorn")]).toEqual([true, true, false]);

    const summed = JSON.parse(await throughline("summarise", file, "--chapters", "--server", address, "--json"));
    expect(summed.scenes.map(({ summary }) => summary)).toEqual(Array(3).fill("Ana goes on her way."));
    expect(summed.chapters).toMatchObject([
      { title: "Out", summary: "Ana carries a lantern far." },
      { title: "Back", summary: "Ana goes on her way." },
    ]);
  });
});
