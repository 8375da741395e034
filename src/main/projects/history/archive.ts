/** Snapshots and backups are both plain zip files of a project's folder, which open without the app. */
import { promisify } from "node:util";
import { deflateRaw } from "node:zlib";
import { unzipSync, Zip, ZipPassThrough } from "fflate";
import { Problem } from "../../../shared/problem";
import { type FileSet, hashOf, ProjectPath, type Source } from "../disk";
import { MANIFEST } from "../format";

const LARGEST_PROJECT = 2 ** 30;

const deflate = promisify(deflateRaw);

/** A file of an archive that has been compressed beforehand. */
class Deflated extends ZipPassThrough {
  override compression = 8;

  constructor(
    name: string,
    private readonly deflated: Uint8Array<ArrayBuffer>,
  ) {
    super(name);
  }

  protected override process(): void {
    this.ondata(null, this.deflated, true);
  }
}

/** Node compresses on other threads, so a long book holds up neither a save nor a key press. */
export async function zip(contents: FileSet): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [name, bytes] of contents) {
    const file = new Deflated(name, await deflate(bytes, { level: 3 }));
    archive.add(file);
    file.push(bytes, true);
  }
  archive.end();
  return Buffer.concat(chunks);
}

/** Takes out only what belongs in a project, so that no name in an archive can reach outside one. */
export function unzip(archive: Buffer | null, fingerprint: string): FileSet {
  let size = 0;
  try {
    const found = unzipSync(archive ?? Buffer.alloc(0), {
      filter({ name, originalSize }) {
        if ((size += originalSize) > LARGEST_PROJECT) throw new RangeError("The archive is too large.");
        return ProjectPath.safeParse(name).success && (name === MANIFEST || name.startsWith("scenes/"));
      },
    });
    const contents = new Map(Object.entries(found).map(([name, bytes]) => [name, Buffer.from(bytes)]));
    // The library checks no checksums, and a flipped bit would otherwise come back as the writer's words.
    if (fingerprintOf(contents) !== fingerprint) throw new Error("The archive does not match its name.");
    return contents;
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
