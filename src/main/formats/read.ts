/** Tells what a file is, and hands it to its reader. Each reader is loaded when it is first needed. */
import { stat } from "node:fs/promises";
import path from "node:path";
import type { Manuscript } from "../../shared/manuscript";
import { Problem } from "../../shared/problem";
import { readChapterFiles } from "./chapter-files";
import { type Files, openArchive, openFolder, passwordNeeded, readWithin } from "./source/files";
import { damaged } from "./source/limits";
import { split } from "./split";
import { Tally, Transcript } from "./transcript";

export interface Imported {
  manuscript: Manuscript;
  /** Such as "3 pictures". */
  leftOut: string[];
}

const unsupported = (what: string, remedy: string) => new Problem(`This is ${what}, so ${remedy}.`, "unsupported-file");

function refuseForeign(bytes: Buffer, head: string, extension: string): void {
  if (head.startsWith("%PDF-")) {
    throw unsupported("a PDF, which keeps pages and not paragraphs", "import the document that it was made from");
  }
  if (head.startsWith("\xd0\xcf\x11\xe0")) {
    if (bytes.includes(Buffer.from("EncryptedPackage", "utf16le"))) throw passwordNeeded();
    throw unsupported("an old Word .doc file", "open it in Word or LibreOffice and save it as .docx");
  }
  if (head.includes("BOOKMOBI")) throw unsupported("a Kindle book", "import its EPUB or the manuscript itself");
  if (extension === ".gdoc") throw unsupported("only a link to a Google Doc", "download the document as .docx");
}

async function readFiles(files: Files, tally: Tally): Promise<Manuscript> {
  const names = [...files.names];
  const transcript = new Transcript(tally);
  const [scrivx] = names.filter((name) => /^([^/]+\/)?[^/]+\.scrivx$/i.test(name)).sort((a, b) => a.length - b.length);
  if (scrivx) return (await import("./scrivener")).readScrivener(files, scrivx, tally);
  if (files.names.has("META-INF/container.xml")) await (await import("./epub/read")).readEpub(files, transcript);
  else if (names.some((name) => name.startsWith("word/")))
    await (await import("./docx/read")).readDocx(files, transcript);
  else if (files.names.has("content.xml")) await (await import("./odt")).readOdt(files, transcript);
  else if (files.names.has("encrypted-package")) throw passwordNeeded();
  else if (names.some((name) => /(^|\/)Index(\/Document\.iwa|\.zip)$/.test(name))) {
    throw unsupported("a Pages document", "export it from Pages as Word and import that");
  } else if (files.names.has("mimetype") || files.names.has("[Content_Types].xml")) throw damaged("document");
  else return readChapterFiles(files, tally, async (name) => readBytes(await files.read(name), name, tally));
  return split(transcript);
}

/** What a file holds counts for more than its name: Word will happily call RTF ".doc". */
async function readBytes(bytes: Buffer, name: string, tally: Tally): Promise<Manuscript> {
  const head = bytes.toString("latin1", 0, 200);
  const extension = path.extname(name).toLowerCase();
  const transcript = new Transcript(tally);
  refuseForeign(bytes, head, extension);
  if (bytes.length === 0) return split(transcript);
  if (head.startsWith("PK\x03\x04")) return readFiles(await openArchive(bytes, tally.allowance), tally);

  if (/^(\xef\xbb\xbf)?\s*\{\\rtf/.test(head)) (await import("./rtf/read")).readRtf(bytes, transcript);
  else if (/^\.(docx|odt|epub|zip|rtf)$/.test(extension)) throw damaged(`${extension.slice(1).toUpperCase()} file`);
  else if (/^\.(md|markdown|mdown|mkd)$/.test(extension))
    (await import("./markdown/read")).readMarkdown(bytes, transcript);
  else if (/^\.x?html?$/.test(extension) || (extension !== ".txt" && /<(!doctype )?html\b/i.test(head))) {
    (await import("./html/read")).readHtml(bytes, transcript);
  } else if (/^(\.te?xt|\.[^a-z].*|.* .*)?$/.test(extension)) (await import("./text/read")).readText(bytes, transcript);
  else throw unsupported(`a ${extension} file, which cannot be imported`, "save it as .docx, .odt, .rtf, .md or .txt");
  return split(transcript);
}

/** Reads a file, a Scrivener project or a folder of chapters. One with no words gives no sections. */
export async function readManuscript(file: string): Promise<Imported> {
  const tally = new Tally();
  const source = path.resolve(/\.scrivx$/i.test(file) ? path.dirname(file) : file);
  const isFolder = (await stat(source)).isDirectory();
  const manuscript = isFolder
    ? await readFiles(await openFolder(source, tally.allowance), tally)
    : await readBytes(await readWithin(tally.allowance, source), source, tally);
  if (/\.scriv$/i.test(source)) manuscript.title = path.parse(source).name;
  manuscript.title ||= isFolder ? path.basename(source) : path.parse(source).name;
  return { manuscript, leftOut: tally.leftOut };
}

export async function readText(file: string): Promise<string> {
  const bytes = await readWithin(new Tally().allowance, file);
  return (await import("./source/decode")).decodeText(bytes);
}
