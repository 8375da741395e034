/** Prints the cases of `answers/`, each with its passage as the judge is shown it. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { readBook } from "../../../src/main/engine/handlers/book";
import { Resources } from "../../../src/main/engine/resources";
import { claimOf, named, passageAt, questionIn } from "../../../src/main/engine/revision/ask";
import { homeFolder } from "../../../src/main/services/folders";
import { readBookFile } from "../../../src/main/services/story-file";
import { at } from "../../../src/shared/lists";

const DATA = path.join(__dirname, "../answers");
const CASE = /^(\d+):(\d+) \| ([+?]) \| (.+) \| (.+)$/gm;

async function main(novels: string): Promise<void> {
  const resources = new Resources(homeFolder(), path.join(__dirname, "../.."));
  for (const novel of readdirSync(DATA).map((file) => path.parse(file).name)) {
    const cases = [...readFileSync(path.join(DATA, `${novel}.txt`), "utf8").matchAll(CASE)];
    const { scenes } = await readBookFile(path.join(novels, `${novel}.md`));
    const opening = scenes.slice(0, Math.max(...cases.map(([, scene]) => Number(scene))) + 1);
    const book = await readBook(resources, { scenes: opening }, { signal: new AbortController().signal });
    for (const [, scene, start, mark, question = "", answer = ""] of cases) {
      const found = passageAt(book, at(book.scenes, Number(scene)), Number(start));
      const passage = named(book, found.scene, found, questionIn(book, question));
      console.log(JSON.stringify({ novel, passage, claim: claimOf(question, answer), mark }));
    }
  }
}

void main(process.argv[2]!);
