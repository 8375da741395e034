/** `npx tsx models/cast/recipe/train.ts FOLDER`, given the unpacked novels, writes the weights by which names are joined. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { trainOn } from "./fit";
import { HELD_OUT, labelledNovels } from "./labels";
import { openLibrary } from "./novels";

const WEIGHTS = path.join(__dirname, "../../../src/main/engine/book/cast/weights.json");

async function main([folder = "."]: string[]): Promise<void> {
  const library = await openLibrary(folder);
  const novels = [];
  for (const name of labelledNovels().filter((one) => !HELD_OUT.includes(one))) {
    console.log(name);
    const { censuses, labels } = await library.novel(name);
    novels.push({ censuses, labels });
  }
  writeFileSync(WEIGHTS, `${JSON.stringify(trainOn(novels, await library.passages()), null, 2)}\n`);
}

void main(process.argv.slice(2));
