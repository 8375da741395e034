/** The exports, as the programs of the trade see them. */
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { it, vi } from "vitest";
import { readManuscript, writeManuscript } from "../../src/main/formats";
import { ExportChoices, Extra } from "../../src/shared/exchange";
import { ProjectContent } from "../../src/shared/project";
import { BOOK, exported } from "../main/formats/book";
import { A, B, C, outlineOf, prose, saved, scratch } from "../main/formats/files";

// Java and LibreOffice are slow to start on a busy machine.
vi.setConfig({ testTimeout: 600_000 });

const found = (program: string) =>
  (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, program))
    .find(fs.existsSync);
const lacks = (program: string) => !process.env.CI && !found(program);
const call = (program: string, ...args: string[]) => execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });

/** What LibreOffice saves a file as. */
function converted(file: string, format: string): string {
  const profile = `-env:UserInstallation=${pathToFileURL(profiles)}`;
  const out = scratch();
  call("soffice", profile, "--headless", "--convert-to", format, "--outdir", out, file);
  return path.join(out, `${path.parse(file).name}.${format}`);
}

async function storyIn(file: string) {
  const { title, headings, scenes, comments } = outlineOf((await readManuscript(file)).manuscript);
  return { title, headings, scenes, comments };
}

const profiles = scratch();
const everything = { extras: Extra.options, markGenerated: true, disclose: true };
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

it("EPUBCheck finds nothing wrong", async ({ expect, skip }) => {
  skip(lacks("epubcheck"), "EPUBCheck is not installed.");
  const awkward = { kind: "scene" as const, prose: prose("]]> <b> \u0001 \ud800 \uffff &nbsp;") };
  const inParts = {
    ...BOOK,
    manuscript: [awkward, { kind: "part" as const, title: "One", children: BOOK.manuscript }],
  };
  const cover = saved("cover.png", Buffer.from(PIXEL, "base64"));
  const file = saved("a.epub", (await exported({ format: "epub", cover, ...everything }, inParts)).bytes);
  // Debian's command is a link to the jar.
  const program = fs.realpathSync(found("epubcheck") ?? "epubcheck");
  const report = program.endsWith(".jar")
    ? call("java", "-XX:TieredStopAtLevel=1", "-jar", program, file)
    : call(program, file);
  expect(report).toContain("0 fatals / 0 errors / 0 warnings");
});

it("LibreOffice opens the DOCX, and what it saves comes back the same", async ({ expect, skip }) => {
  skip(lacks("soffice"), "LibreOffice is not installed.");
  const file = saved("a.docx", (await exported({ extras: ["comments"] })).bytes);
  for (const format of ["docx", "odt", "fodt", "rtf"]) {
    expect(await storyIn(converted(file, format))).toEqual(await storyIn(file));
  }
});

it("LibreOffice sees the tracked changes and the comments", async ({ expect, skip }) => {
  skip(lacks("soffice"), "LibreOffice is not installed.");
  const earlier = JSON.stringify(BOOK).replace("eleven", "nine").replace(C, "Nobody returned.");
  const past = ProjectContent.parse(JSON.parse(earlier));
  const { bytes } = await writeManuscript(ProjectContent.parse(BOOK), ExportChoices.parse({ extras: ["comments"] }), {
    past,
  });
  const file = converted(saved("a.docx", bytes), "fodt");
  const xml = fs.readFileSync(file, "utf8");
  const { omissions } = await readManuscript(file);
  expect(omissions.map(({ why, opening }) => `${why}: ${opening}`)).toEqual([
    "tracked deletion: nine",
    "tracked deletion: Nobody returned.",
  ]);
  expect(xml).toMatch(/<text:insertion>\s*<office:change-info>\s*<dc:creator>Odile Marsh</);
  expect(xml).toMatch(/<text:change-start[^>]*>eleven<text:change-end/);
  expect(await storyIn(file)).toEqual(await storyIn(saved("a.docx", (await exported({ extras: ["comments"] })).bytes)));
});

it("the PDF has every word, numbered pages and its own fonts", async ({ expect, skip }) => {
  skip(lacks("pdftotext"), "Poppler is not installed.");
  const paragraphs = Array.from({ length: 30 }, () => `${A} ‹${B}› ${C} Dvořák, соль.`);
  const project = { title: "Salt", manuscript: [{ kind: "scene" as const, prose: prose(...paragraphs) }] };
  const file = saved("a.pdf", (await exported({ format: "pdf", paper: "a5" }, project)).bytes);
  const [title, ...pages] = call("pdftotext", "-layout", file, "-")
    .split("\f")
    .slice(0, -1)
    .map((page) => page.trim().split(/\s+/));
  expect(title).toEqual(["Salt"]);
  expect(pages.map((words) => words.pop())).toEqual(pages.map((_, at) => String(at + 1)));
  expect(pages.flat().join(" ")).toBe(paragraphs.join(" ").replace(/[‹›]/g, ""));
  const fonts = call("pdffonts", file).trim().split("\n").slice(2);
  expect(fonts).toEqual([
    expect.stringMatching(/Literata.* yes +yes +yes/),
    expect.stringMatching(/Italic.* yes +yes +yes/),
  ]);
});
