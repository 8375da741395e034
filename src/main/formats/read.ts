/** Tells what a file is, and hands it to its reader. Each reader is loaded when it is first needed. */
import { stat } from "node:fs/promises";
import path from "node:path";
import type { Manuscript } from "../../shared/manuscript";
import { Problem } from "../../shared/problem";
import { type Account, account } from "./count/account";
import { chapterFiles, readChapterFiles, type ReadFile } from "./folder/read";
import { Allowance, type Files, openArchive, openFolder, passwordNeeded, readWithin } from "./source/files";
import { damaged } from "./source/limits";
import { type Extent, split } from "./split";
import { Tally } from "./tally";
import { Transcript } from "./transcript";

export interface Imported extends Account {
  manuscript: Manuscript;
  /** The title is only the name of the file. */
  isUntitled: boolean;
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

const TYPES = "[Content_Types].xml";

/** The reader of a document that is made of several files, if these are one. */
async function packageReader(files: Files) {
  const names = [...files.names];
  const types = files.names.has(TYPES) ? await files.read(TYPES) : undefined;
  const has = (pattern: RegExp) => names.some((name) => pattern.test(name));
  if (has(/^META-INF\/container\.xml$/)) return (await import("./epub/read")).readEpub;
  if (has(/^word\/.*\.xml$/i) || types?.includes("wordprocessingml.document.main"))
    return (await import("./docx/read")).readDocx;
  if (has(/^content\.xml$/)) return (await import("./odt/read")).readOdt;
  if (has(/^encrypted-package$/)) throw passwordNeeded();
  if (has(/(^|\/)Index(\/Document\.iwa|\.zip)$/)) {
    throw unsupported("a Pages document", "export it from Pages as Word and import that");
  }
  if (has(/(^|\/)binder\.scrivproj$/)) {
    throw unsupported("a project of Scrivener 1 for the Mac", "open it in a later Scrivener, or compile it as .docx");
  }
  if (has(/^(mimetype|\[Content_Types\]\.xml)$/))
    throw unsupported("not a whole text document", "save it again as .docx");
  return undefined;
}

/** What a file holds counts for more than its name: Word will happily call RTF ".doc". */
async function fileReader(head: string, extension: string) {
  if (/^(\xef\xbb\xbf)?\s*\{\\rtf/.test(head)) return (await import("./rtf/read")).readRtf;
  if (extension === ".fodt" || /<office:document\s/.test(head)) return (await import("./odt/read")).readFlatOdt;
  if (/^\.(docx|odt|epub|zip|rtf)$/.test(extension)) throw damaged(`${extension.slice(1).toUpperCase()} file`);
  if (/^\.(md|markdown|mdown|mkd)$/.test(extension)) return (await import("./markdown/read")).readMarkdown;
  // The dot in "draft 1.2" or "Mrs. Reed" starts no extension.
  if (/^(\.te?xt|\.[^a-z].*|.* .*)?$/.test(extension)) return (await import("./text/read")).readText;
  if (/^\.x?html?$/.test(extension) || /<(!doctype )?html\b/i.test(head)) return (await import("./html/read")).readHtml;
  throw unsupported(`a ${extension} file, which cannot be imported`, "save it as .docx, .odt, .rtf, .md or .txt");
}

/** @param chosen The file by which the writer chose the folder, if any. */
async function readFolder(files: Files, tally: Tally, chosen?: string): Promise<Manuscript> {
  const names = chapterFiles(files.names);
  tally.leaveOut("other file", files.names.size - names.length);
  const read: ReadFile = async (name, extent) =>
    readBytes(await files.read(name), name, tally, extent).catch((error: unknown) => {
      throw error instanceof Problem ? new Problem(`${name}: ${error.message}`, error.code) : error;
    });
  const { findIndex, indexIn, readLongform } = await import("./folder/longform");
  const index = chosen ? indexIn(chosen, await files.read(chosen)) : await findIndex(files);
  if (!index) return readChapterFiles(names, read);
  return readLongform(index, names, read, () => tally.leaveOut("missing scene file"));
}

async function readFiles(files: Files, tally: Tally, extent?: Extent): Promise<Manuscript> {
  const find = (pattern: RegExp) =>
    [...files.names].filter((name) => pattern.test(name)).sort((a, b) => a.length - b.length)[0];
  const scrivx = find(/^([^/]+\/)?[^/]+\.scrivx$/i);
  if (scrivx) return (await import("./scrivener/read")).readScrivener(files, scrivx, tally);
  const nwx = find(/^([^/]+\/)?nwProject\.nwx$/i);
  if (nwx) return (await import("./novelwriter/read")).readNovelWriter(files, nwx, tally);
  const read = await packageReader(files);
  if (!read) return readFolder(files, tally);
  const transcript = new Transcript(tally);
  await read(files, transcript);
  return split(transcript, extent);
}

async function readBytes(bytes: Buffer, name: string, tally: Tally, extent?: Extent): Promise<Manuscript> {
  const head = bytes.toString("latin1", 0, 200);
  const extension = path.extname(name).toLowerCase();
  refuseForeign(bytes, head, extension);
  if (head.startsWith("PK\x03\x04")) return readFiles(await openArchive(bytes, tally.allowance), tally, extent);
  const transcript = new Transcript(tally);
  if (bytes.length > 0) (await fileReader(head, extension))(bytes, transcript);
  return split(transcript, extent);
}

/** A Longform index stands for the folder that it is in. */
async function readFile(file: string, tally: Tally): Promise<Manuscript> {
  const bytes = await readWithin(tally.allowance, file);
  const isIndex = /\.md$/i.test(file) && (await import("./folder/longform")).indexIn(file, bytes);
  if (!isIndex) return readBytes(bytes, file, tally);
  return readFolder(await openFolder(path.dirname(file), tally.allowance), tally, path.basename(file));
}

/**
 * Reads a file, another program's project or a folder of chapters. One with no words gives no sections.
 * @param report Is told now and then how many words have been read.
 */
export async function readManuscript(file: string, report?: (words: number) => void): Promise<Imported> {
  const tally = new Tally(report);
  const source = path.resolve(/\.(scrivx|nwx)$/i.test(file) ? path.dirname(file) : file);
  const isFolder = (await stat(source)).isDirectory();
  const manuscript = isFolder
    ? await readFiles(await openFolder(source, tally.allowance), tally)
    : await readFile(source, tally);
  const counted = account(manuscript, tally);
  if (/\.scriv$/i.test(source)) manuscript.title = path.parse(source).name;
  const isUntitled = !manuscript.title;
  manuscript.title ||= isFolder ? path.basename(source) : path.parse(source).name;
  return { manuscript, isUntitled, ...counted };
}

export async function readDecoded(file: string): Promise<string> {
  const bytes = await readWithin(new Allowance(), file);
  return (await import("./source/decode")).decodeText(bytes);
}
