/** Snapshots and backups are both plain zip files of a project's folder, which open without the app. */
import { setImmediate as breathe } from "node:timers/promises";
import { unzipSync, Zip, ZipDeflate } from "fflate";
import { Problem } from "../../../shared/problem";
import { type FileSet, hashOf, ProjectPath, type Source } from "../disk";

const LARGEST_PROJECT = 2 ** 30;

/** Yields between files, so that a long book does not hold up a save. */
export async function zip(contents: FileSet): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of contents) {
    const file = new ZipDeflate(name, { level: 3, mem: 4 });
    archive.add(file);
    file.push(bytes, true);
    await breathe();
  }
  archive.end();
  return Buffer.concat(chunks);
}

/** Takes out only what belongs in a project, so that no name in an archive can reach outside one. */
export function unzip(archive: Buffer | null): FileSet {
  let size = 0;
  try {
    const found = unzipSync(archive ?? Buffer.alloc(0), {
      filter({ name, originalSize }) {
        if ((size += originalSize) > LARGEST_PROJECT) throw new RangeError("The archive is too large.");
        return ProjectPath.safeParse(name).success && !name.startsWith("damaged/");
      },
    });
    return new Map(Object.entries(found).map(([name, bytes]) => [name, Buffer.from(bytes)]));
  } catch (cause) {
    throw new Problem("That copy is missing or damaged: choose another.", "damaged", { cause });
  }
}

export function sourceOf(contents: FileSet): Source {
  const inside = (folder: string) => [...contents.keys()].filter((file) => file.startsWith(`${folder}/`));
  return {
    read: (file) => Promise.resolve(contents.get(file) ?? null),
    list: (folder) => Promise.resolve(inside(folder).map((file) => file.slice(folder.length + 1))),
  };
}

/** The same for two sets of files only if they hold the same bytes. */
export function fingerprintOf(contents: FileSet): string {
  return hashOf([...contents].map(([file, bytes]) => `${file} ${hashOf(bytes)}`).join("\n")).slice(0, 12);
}
