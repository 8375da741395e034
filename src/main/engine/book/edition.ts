import { createHash, randomUUID } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";

const THIS_RUN = randomUUID();

/**
 * Differs whenever the reader might read a text differently, so that nothing stored by another build is used.
 * @param program The engine's bundle, which names each of its chunks by a hash. Without one, what is stored lasts for this run.
 */
export function editionOf(readerFolder: string, program: string | undefined): string {
  const hash = createHash("sha1").update(program === undefined ? THIS_RUN : readFileSync(program));
  for (const name of readdirSync(readerFolder).sort()) {
    const { size, mtimeMs } = statSync(path.join(readerFolder, name));
    hash.update(`${name} ${size} ${mtimeMs}`);
  }
  return hash.digest("base64");
}
