/** Tells what a file is, and hands it to its reader. Each reader is loaded when it is first needed. */
import { stat } from "node:fs/promises";
import path from "node:path";
import type { Manuscript } from "../../shared/manuscript";
import { Problem } from "../../shared/problem";
import { readChapterFiles } from "./chapter-files";
import { Allowance, type Files, openArchive, openFolder, passwordNeeded, readWithin } from "./source/files";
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

/** The reader of a document that is made of several files, if these are one. */
async function packageReader(names: string[]) {
  const has = (pattern: RegExp) => names.some((name) => pattern.test(name));
  if (has(/^META-INF\/container\.xml$/)) return (await import("./epub/read")).readEpub;
  if (has(/^word\/.*\.xml$/)) return (await import("./docx/read")).readDocx;
  if (has(/^content\.xml$/)) return (await import("./odt")).readOdt;
  if (has(/^encrypted-package$/)) throw passwordNeeded();
  if (has(/(^|\/)Index(\/Document\.iwa|\.zip)$/)) {
    throw unsupported("a Pages document", "export it from Pages as Word and import that");
  }
  if (has(/^(mimetype|\[Content_Types\]\.xml)$/))
    throw unsupported("not a whole text document", "save it again as .docx");
  return undefined;
}

/** What a file holds counts for more than its name: Word will happily call RTF ".doc". */
async function fileReader(head: string, extension: string) {
  if (/^(\xef\xbb\xbf)?\s*\{\\rtf/.test(head)) return (await import("./rtf/read")).readRtf;
  if (/^\.(docx|odt|epub|zip|rtf)$/.test(extension)) throw damaged(`${extension.slice(1).toUpperCase()} file`);
  if (/^\.(md|markdown|mdown|mkd)$/.test(extension)) return (await import("./markdown/read")).readMarkdown;
  // The dot in "draft 1.2" or "Mrs. Reed" starts no extension.
  if (/^(\.te?xt|\.[^a-z].*|.* .*)?$/.test(extension)) return (await import("./text/read")).readText;
  if (/^\.x?html?$/.test(extension) || /<(!doctype )?html\b/i.test(head)) return (await import("./html/read")).readHtml;
  throw unsupported(`a ${extension} file, which cannot be imported`, "save it as .docx, .odt, .rtf, .md or .txt");
}

async function readFiles(files: Files, tally: Tally): Promise<Manuscript> {
  const names = [...files.names];
  const [scrivx] = names.filter((name) => /^([^/]+\/)?[^/]+\.scrivx$/i.test(name)).sort((a, b) => a.length - b.length);
  if (scrivx) return (await import("./scrivener")).readScrivener(files, scrivx, tally);
  const read = await packageReader(names);
  if (!read) return readChapterFiles(files, tally, async (name) => readBytes(await files.read(name), name, tally));
  const transcript = new Transcript(tally);
  await read(files, transcript);
  return split(transcript);
}

async function readBytes(bytes: Buffer, name: string, tally: Tally): Promise<Manuscript> {
  const head = bytes.toString("latin1", 0, 200);
  const extension = path.extname(name).toLowerCase();
  refuseForeign(bytes, head, extension);
  if (head.startsWith("PK\x03\x04")) return readFiles(await openArchive(bytes, tally.allowance), tally);
  const transcript = new Transcript(tally);
  if (bytes.length > 0) (await fileReader(head, extension))(bytes, transcript);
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

export async function readDecoded(file: string): Promise<string> {
  const bytes = await readWithin(new Allowance(), file);
  return (await import("./source/decode")).decodeText(bytes);
}
