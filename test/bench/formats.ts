/** Import and export, from file to project folder and back, of a novel and of ten times that. */
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { zipSync } from "fflate";
import { prepareExport } from "../../src/main/services/exchange-export";
import { prepareImport } from "../../src/main/services/story-file";
import { ExportFormat } from "../../src/shared/exchange";
import { proseOf } from "../book";
import { seconds as secondsOf } from "./timing";

/** Chapters of 3,000 words in two scenes. Italics are _so_. */
function linesOf(total: number): string[] {
  const scene = () =>
    proseOf(1500).map(({ runs }) => runs.map(({ text, italic }) => (italic ? `_${text}_` : text)).join(""));
  return Array.from({ length: total / 3000 }, (_, at) => [`Chapter ${at + 1}`, ...scene(), "***", ...scene()]).flat();
}

/** The book as each kind of file. None has heading styles, so the chapters have to be looked for. */
function filesOf(lines: string[]): Record<string, string | Uint8Array> {
  const set = (before: string, slant: string, after: string, some = lines) =>
    some.map((line) => before + line.replace(/_(.*)_/, slant) + after).join("\n");
  const zip = (files: Record<string, string>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
  const pages = Array.from({ length: lines.length / 62 }, (_, at) => lines.slice(at * 62, at * 62 + 62));
  const items = pages.map(
    (_, at) => `<item id="i${at}" href="${at}" media-type="application/xhtml+xml"/><itemref idref="i${at}"/>`,
  );
  const italic =
    '<style:style style:family="text" style:name="i"><style:text-properties fo:font-style="italic"/></style:style>';
  return {
    docx: zip({
      "word/document.xml": `<w:body>${set("<w:p><w:r><w:t>", "</w:t></w:r><w:r><w:rPr><w:i/></w:rPr><w:t>$1</w:t></w:r><w:r><w:t>", "</w:t></w:r></w:p>")}</w:body>`,
    }),
    odt: zip({
      "styles.xml": italic,
      "content.xml": `<office:text>${set("<text:p>", '<text:span text:style-name="i">$1</text:span>', "</text:p>")}</office:text>`,
    }),
    rtf: `{\\rtf1 ${set("", "{\\i $1}", "\\par").replaceAll("“", "\\'93").replaceAll("”", "\\'94")}}`,
    epub: zip({
      "META-INF/container.xml": '<rootfile full-path="book.opf"/>',
      "book.opf": `<manifest>${items.join("")}</manifest>`,
      ...Object.fromEntries(pages.map((page, at) => [at, set("<p>", "<i>$1</i>", "</p>", page)])),
    }),
    html: set("<p>", "<i>$1</i>", "</p>"),
    md: lines.join("\n\n"),
    txt: lines
      .join("\n\n")
      .replace(/(.{1,72})(?: |$)/gm, "$1\n")
      .replaceAll("\n\n\n", "\n\n"),
  };
}

const seconds = async (work) => Number((await secondsOf(work)).toFixed(2));

async function measure(total: number): Promise<Record<string, number>> {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "throughline-bench-"));
  const figures: Record<string, number> = {};
  for (const [kind, content] of Object.entries(filesOf(linesOf(total)))) {
    const file = path.join(home, `in.${kind}`);
    fs.writeFileSync(file, content);
    figures[`import ${kind}`] = await seconds(async () => {
      const { preview: made, finish } = await prepareImport(file);
      await finish(path.join(home, kind));
      if (made.words !== total || made.sections.length !== total / 3000) throw new Error(`The ${kind} was misread.`);
    });
  }
  for (const format of ExportFormat.options) {
    const [project, file] = [path.join(home, "docx"), path.join(home, `out.${format}`)];
    figures[`export ${format}`] = await seconds(() =>
      prepareExport(project, file, (choices) => ({ ...choices, format })).then((finish) => finish()),
    );
  }
  fs.rmSync(home, { recursive: true });
  return figures;
}

export async function run(): Promise<void> {
  // A short book first, so that no figure includes compiling the source.
  await measure(3000);
  const [novel, tenfold] = [await measure(120_000), await measure(1_200_000)];
  const rows = Object.entries(novel).map(([name, time]) => [
    name,
    {
      "120,000 words, s": time,
      "1,200,000 words, s": tenfold[name],
      ratio: Math.round((10 * tenfold[name]!) / time) / 10,
    },
  ]);
  console.table(Object.fromEntries(rows));
}
