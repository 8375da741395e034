import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { prepareImport, readStoryFile } from "../../../src/main/services/story-file";
import { Problem } from "../../../src/shared/problem";
import { A, B, docx, epub, p, read, saved, scratch, zip } from "./files";

const book = docx([p(A), p(B)]);
const OLE = Buffer.from("d0cf11e0a1b11ae1", "hex");
const encryption = (file: string) => ({
  "META-INF/encryption.xml": `<encryption><enc:CipherReference URI="b/${file}"/></encryption>`,
});

/** An archive whose last entry states a size that it does not have. */
function claiming(size: number, archive: Uint8Array): Buffer {
  const bytes = Buffer.from(archive);
  bytes.writeUInt32LE(size, bytes.lastIndexOf("PK\x01\x02") + 24);
  return bytes;
}

const stored = Buffer.from(zipSync({ "word/document.xml": [Buffer.from(`<w:body>${p(A)}</w:body>`), { level: 0 }] }));

it.each<[string, Parameters<typeof saved>[1], RegExp]>([
  ["old.doc", OLE, /old Word \.doc/],
  ["renamed.docx", OLE, /old Word \.doc/],
  ["locked.docx", Buffer.concat([OLE, Buffer.from("EncryptedPackage", "utf16le")]), /password/],
  [
    "locked.odt",
    zip({ "content.xml": "?", "META-INF/manifest.xml": "<m><manifest:encryption-data/></m>" }),
    /password/,
  ],
  ["locked.epub", epub({ "a.xhtml": "?" }, encryption("a.xhtml")), /DRM/],
  ["pages.pdf", "%PDF-1.7", /PDF/],
  ["story.pages", zip({ "Index/Document.iwa": "?" }), /Pages/],
  ["sheet.csv", "a,b", /\.csv file/],
  ["picture.txt", Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), book]), /does not hold text/],
  ["cut.docx", book.subarray(0, book.length / 2), /damaged/],
  ["flipped.docx", Buffer.from(stored.toString("latin1").replace("carts", "darts"), "latin1"), /damaged/],
  ["unfinished.docx", zip({ "word/document.xml": `<w:document><w:body>${p(A)}<w:p>` }), /damaged/],
  ["text.docx", A, /damaged/],
  ["cut.rtf", `{\\rtf1 ${A}`, /damaged/],
  ["deep.html", "<div>".repeat(100_000), /nested more than 500/],
  ["deep.md", `${A}\n\n${">".repeat(600)} ${B}`, /nested more than 500/],
  ["Old.scriv", { "binder.scrivproj": "?" }, /Scrivener 1/],
  ["empty.txt", "", /empty/],
  ["empty.docx", "", /empty/],
  ["blank.md", " \n\n\t\n", /empty/],
  ["outline.md", "# Chapter 1\n\n# Chapter 2", /no text, only headings/],
  ["scan.docx", docx([p("<w:r><w:drawing/></w:r>")]), /no text, only 1 picture/],
  ["folder", { "map.png": "?" }, /no chapter files/],
  ["chapters", { "1.txt": A, "2.docx": "?" }, /^2\.docx: .*damaged/],
  ["huge.docx", claiming(300_000_000, book), /200 MB/],
  ["understated.docx", claiming(10, zip({ "word/document.xml": " ".repeat(1e6) })), /damaged/],
  ["long.rtf", `{\\rtf1 ${"a ".repeat(5_000_002)}}`, /5,000,000 words/],
  ["long.txt", "a ".repeat(5_000_001), /5,000,000 words/],
])("names the cause for %s, and leaves nothing behind", async (name, content, cause) => {
  const parent = scratch();
  const importing = prepareImport(saved(name, content)).then(({ finish }) => finish(path.join(parent, "project")));
  await expect(importing).rejects.toThrow(Problem);
  await expect(importing).rejects.toThrow(cause);
  expect(fs.readdirSync(parent)).toEqual([]);
});

it("refuses a file past the limit without reading it", async () => {
  const file = saved("sparse.txt", "");
  fs.truncateSync(file, 3_000_000_000);
  await expect(readStoryFile(file)).rejects.toThrow(/200 MB/);
});

it("reads an EPUB in which only a font is scrambled", async () => {
  expect((await read("a.epub", epub({ "a.xhtml": `<p>${A}</p>` }, encryption("font.otf")))).scenes).toEqual([[A]]);
});

describe("a damaged archive", () => {
  it("gives its whole text or a problem, whichever byte is wrong", () =>
    fc.assert(
      fc.asyncProperty(fc.nat(book.length - 1), fc.integer({ min: 1, max: 255 }), async (at, flip) => {
        const result = await readStoryFile(saved("a.docx", book.with(at, book[at]! ^ flip))).catch(
          (error: unknown) => error,
        );
        if (!(result instanceof Problem)) expect(result).toEqual([{ id: "scene-1", text: `${A}\n\n${B}` }]);
      }),
      { seed: 5, numRuns: 100 },
    ));
});
