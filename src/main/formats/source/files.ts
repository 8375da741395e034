import { readdir, readFile, stat } from "node:fs/promises";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { buf as crc32 } from "crc-32";
import { type Entry, fromBufferPromise } from "yauzl";
import { Problem } from "../../../shared/problem";
import { damaged, LIMITS, tooLarge } from "./limits";

/** The files of a folder or an archive, by their paths within it, with "/" between the parts. */
export interface Files {
  names: Set<string>;
  read(name: string): Promise<Buffer>;
}

/** What an import may still read. It is charged before each read, and shared with archives inside archives. */
export class Allowance {
  private left = LIMITS.bytes;

  spend(bytes: number): void {
    this.check(bytes);
    this.left -= bytes;
  }

  check(bytes: number): void {
    if (bytes > this.left) throw tooLarge("bytes");
  }
}

/** Hidden files, and what editors and archivers leave beside the real ones. */
const isLitter = (name: string) => name !== "_rels/.rels" && /(^|\/)(\.|~\$|__MACOSX\/)/.test(name);

export async function readWithin(allowance: Allowance, file: string): Promise<Buffer> {
  const facts = await stat(file);
  if (!facts.isFile()) throw new Problem(`${path.basename(file)} is not an ordinary file, so choose another.`);
  allowance.spend(facts.size);
  return readFile(file);
}

/** A file that is both counted and read is fetched, and charged for, only once. */
function once(read: Files["read"]): Files["read"] {
  const known = new Map<string, Promise<Buffer>>();
  return (name) => known.get(name) ?? known.set(name, read(name)).get(name)!;
}

export async function openFolder(root: string, allowance: Allowance): Promise<Files> {
  const names = new Set<string>();
  const folders = [""];
  for (const folder of folders) {
    for (const entry of await readdir(path.join(root, folder), { withFileTypes: true })) {
      if (isLitter(entry.name)) continue;
      if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`);
      else names.add(folder + entry.name);
    }
    if (names.size + folders.length > LIMITS.files) throw tooLarge("files");
  }
  return { names, read: once((name) => readWithin(allowance, path.join(root, name))) };
}

/** Unpacks nothing until it is read. yauzl stops an entry that outgrows its stated size. */
export async function openArchive(bytes: Buffer, allowance: Allowance): Promise<Files> {
  const fail = (error: unknown) => {
    throw error instanceof Problem ? error : damaged("archive", error);
  };
  const zip = await fromBufferPromise(bytes, { lazyEntries: true }).catch(fail);
  if (zip.entryCount > LIMITS.files) throw tooLarge("files");
  const entries = new Map<string, Entry>();
  try {
    for await (const entry of zip.eachEntry()) entries.set(entry.fileName, entry);
  } catch (error) {
    fail(error);
  }
  allowance.check([...entries.values()].reduce((sum, entry) => sum + entry.uncompressedSize, 0));

  async function read(name: string) {
    const entry = entries.get(name);
    if (!entry) throw new Problem(`This archive is damaged: ${name} is missing, so copy it again.`, "damaged-file");
    if (entry.isEncrypted()) throw passwordNeeded();
    allowance.spend(entry.uncompressedSize);
    const content = await buffer(await zip.openReadStreamPromise(entry));
    if (crc32(content) >>> 0 !== entry.crc32) throw damaged("archive");
    return content;
  }
  const names = [...entries.keys()].filter((name) => !name.endsWith("/") && !isLitter(name));
  return { names: new Set(names), read: once((name) => read(name).catch(fail)) };
}

export function passwordNeeded(): Problem {
  return new Problem("This file is locked with a password, so save a copy without one and import that.", "locked-file");
}
