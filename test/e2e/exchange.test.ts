/** A manuscript comes in, goes out to an editor, and comes back. */
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { partsOf } from "../main/formats/book";
import { A, B, C, docx, h1, p, read, run, saved, scratch, styled } from "../main/formats/files";
import { type App, eventually, useApp } from "./app";

const LEFTOVER = "They were TK days late.";
const manuscript = () =>
  saved(
    "salt.docx",
    docx([
      styled("Title", "Salt"),
      h1("Out"),
      p(A),
      h1("No Carts"),
      p(B),
      p("<w:r><w:drawing/></w:r>"),
      h1("Back"),
      p(C),
      p(LEFTOVER),
    ]),
  );

const dialogOf = ({ page }: App, name: string | RegExp) => page.getByRole("dialog", { name });

async function exportAs(app: App, format: string, file: string): Promise<void> {
  const dialog = dialogOf(app, "Export");
  await dialog.getByRole("radio", { name: format }).check();
  await dialog.getByRole("button", { name: "Export…" }).click();
  await app.choose(file);
  await dialog.waitFor({ state: "detached" });
}

describe("in a browser", () => {
  const app = useApp();
  const copy = path.join(scratch(), "copy.md");

  async function choose(file: string) {
    await app.button("Import a manuscript…").click();
    await app.button("Choose a file…").click();
    await app.choose(file);
  }

  it("says why a file cannot come in", async () => {
    await choose(saved("scan.pdf", "%PDF-1.7"));
    await dialogOf(app, /scan\.pdf/)
      .getByRole("alert")
      .getByText(/This is a PDF/)
      .waitFor();
    expect(await app.button("Import").isDisabled()).toBe(true);
    await app.button("Cancel").click();
  });

  it("quotes what it leaves out, and offers a foreword as a chapter", async () => {
    const struck = p(run(B) + run(" They gave up.", "<w:strike/>"));
    await choose(saved("draft.docx", docx([h1("Foreword"), p(A), h1("Out"), struck, h1("Back"), p(C)])));
    const dialog = dialogOf(app, /draft\.docx/);
    await dialog.getByText("2 chapters · 2 scenes").waitFor();
    await dialog.getByRole("checkbox", { name: "Foreword" }).check();
    await dialog.getByText("3 chapters · 3 scenes").waitFor();
    await dialog.getByText("Left out: 1 struck passage.").click();
    await dialog.getByRole("list", { name: "Left out" }).getByText("They gave up.").waitFor();
    await app.button("Cancel").click();
  });

  it("previews the split, and makes the project as the writer corrects it", async () => {
    await choose(manuscript());
    const dialog = dialogOf(app, /salt\.docx/);
    await dialog.getByText("3 chapters · 3 scenes").waitFor();
    await dialog.getByText("Left out: 1 picture.").waitFor();
    await dialog.getByLabel("Title").and(app.page.locator(":focus")).waitFor();
    expect(fs.existsSync(path.join(app.home, "projects"))).toBe(false);

    await dialog.getByRole("checkbox", { name: "No Carts" }).uncheck();
    await dialog.getByText("2 chapters · 2 scenes").waitFor();
    await dialog.getByLabel("Title").fill("Salt Road");
    await app.button("Import").click();
    await app.opened("Salt Road");
    expect(await app.paragraphs()).toEqual([A, "No Carts", B]);
  });

  it("warns of a leftover, exports what is chosen, and remembers the choices", async () => {
    await app.command("Export…");
    const dialog = dialogOf(app, "Export");
    const leftovers = dialog.getByRole("region", { name: "Leftovers" });
    await leftovers.getByText(LEFTOVER).waitFor();
    await dialog.getByRole("checkbox", { name: "Back" }).uncheck();
    await leftovers.waitFor({ state: "detached" });
    await dialog.getByLabel("Chapter headings").selectOption("words");
    await exportAs(app, "Markdown", copy);
    expect(fs.readFileSync(copy, "utf8")).toBe(`# Salt Road\n\n## Chapter One: Out\n\n${A}\n\nNo Carts\n\n${B}\n`);

    await app.command("Export…");
    expect(await dialog.getByRole("radio", { name: "Markdown" }).isChecked()).toBe(true);
    expect(await dialog.getByRole("checkbox", { name: "Back" }).isChecked()).toBe(false);
    await dialog.getByRole("button", { name: "Export…" }).click();
    await app.choose(copy);
    await dialogOf(app, "Replace copy.md?").getByRole("button", { name: "Cancel" }).click();
    await dialog.getByRole("button", { name: "Cancel" }).click();
  });

  it("takes one of an editor's changes and leaves the other", async () => {
    fs.writeFileSync(copy, fs.readFileSync(copy, "utf8").replace("eleven", "twelve").replace("noon", "dusk"));
    await app.command("Bring back an edited copy…");
    await app.choose(copy);
    const dialog = dialogOf(app, /copy\.md/);
    await eventually(() => dialog.getByRole("listitem").locator("ins").allTextContents()).toEqual(["twelve", "dusk"]);
    await dialog.getByRole("radiogroup", { name: "Change 1" }).getByLabel("Leave").check();
    await app.button("Take 1 change").click();
    await eventually(() => app.paragraphs()).toEqual([A, "No Carts", B.replace("noon", "dusk")]);

    await app.command("History…");
    await app.page
      .getByRole("dialog")
      .getByText(/edited copy/)
      .first()
      .waitFor();
    await app.page.keyboard.press("Escape");
  });

  it("leaves unticked a change to words that the writer has changed since", async () => {
    fs.writeFileSync(copy, fs.readFileSync(copy, "utf8").replace("dusk", "dark"));
    await app.command("Bring back an edited copy…");
    await app.choose(copy);
    const dialog = dialogOf(app, /copy\.md/);
    await dialog.getByText(/You have changed these words/).waitFor();
    expect(await dialog.getByRole("radiogroup", { name: "Change 2" }).getByLabel("Leave").isChecked()).toBe(true);
    await app.button("Take 1 change").waitFor();
    await app.button("Cancel").click();
  });

  it("exports tracked changes since a snapshot, only that once", async () => {
    const file = path.join(scratch(), "tracked.docx");
    await app.command("Export…");
    const dialog = dialogOf(app, "Export");
    await dialog.getByRole("radio", { name: "Word" }).check();
    const since = dialog.getByLabel("Track changes since");
    await since.selectOption(await since.locator("option", { hasText: "edited copy" }).getAttribute("value"));
    await exportAs(app, "Word", file);
    expect(partsOf(fs.readFileSync(file))["word/document.xml"]).toMatch(/>noon<\/w:delText>.*<w:ins .*>dusk</);
    await app.command("Export…");
    expect(await since.inputValue()).toBe("");
  });
});

describe("on the desktop", () => {
  const app = useApp("electron");

  it("imports a file that is dropped on the library", async () => {
    const { page } = app;
    // Only a file that came through an input has a path.
    const input = await page.evaluateHandle(() =>
      document.body.appendChild(Object.assign(document.createElement("input"), { type: "file" })),
    );
    await input.setInputFiles(manuscript());
    await input.evaluate((input) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(input.files![0]!);
      document.querySelector("main")!.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      input.remove();
    });
    await dialogOf(app, /salt\.docx/)
      .getByText("3 chapters")
      .waitFor();
    await app.button("Import").click();
    await app.opened("Salt");
    expect(await app.paragraphs()).toEqual([A]);
  });

  it.each(Object.entries({ Word: "docx", EPUB: "epub", PDF: "pdf", HTML: "html", Markdown: "md", Text: "txt" }))(
    "exports %s",
    async (format, extension) => {
      const file = path.join(scratch(), `salt.${extension}`);
      await app.command("Export…");
      await exportAs(app, format, file);
      if (format === "PDF") return expect(fs.readFileSync(file, "latin1")).toMatch(/^%PDF.*Literata/s);
      expect((await read(`salt.${extension}`, fs.readFileSync(file))).scenes).toEqual([[A], [B], [C, LEFTOVER]]);

      await app.command("Bring back an edited copy…");
      await app.choose(file);
      await app.page.getByText("No changes in 3 matched scenes.").waitFor();
      await app.button("Cancel").click();
    },
  );
});
