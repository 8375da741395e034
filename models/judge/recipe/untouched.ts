/**
 * Prints, as JSON lines, what the continuity check would ask the judge of some published novels. Their authors seldom
 * err, so training takes each for no contradiction.
 */
import os from "node:os";
import path from "node:path";
import { barely, suspectsOf } from "../../../src/main/engine/continuity";
import { readBook } from "../../../src/main/engine/handlers/book";
import { pairingOf } from "../../../src/main/engine/handlers/continuity";
import { Resources } from "../../../src/main/engine/resources";
import { readBookFile } from "../../../src/main/services/story-file";

async function main(files: string[]): Promise<void> {
  const resources = new Resources(process.env.THROUGHLINE_HOME ?? os.tmpdir(), path.join(__dirname, "../.."));
  const { signal } = new AbortController();
  for (const file of files) {
    const book = await readBook(resources, await readBookFile(file), { signal });
    const pairing = await pairingOf(resources, book, signal);
    const suspects = await suspectsOf(pairing);
    // Where the reader's facts clash, it has often misnamed someone, and then the two sentences do conflict.
    for (const suspect of suspects.filter(({ ground, isGuess }) => ground === "matter" && !isGuess))
      console.log(JSON.stringify(barely(pairing.narrative, suspect)));
  }
}

void main(process.argv.slice(2));
