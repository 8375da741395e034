/** `npx tsx models/sheets/recipe/train.ts FOLDER`, given the unpacked novels, writes the sorter and the appraisal. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { CLASSES, cuesOf, Sorter } from "../../../src/main/engine/bible/sheet/sorter";
import type { Book } from "../../../src/main/engine/book";
import { waiting } from "../../../src/main/engine/models";
import { Resources } from "../../../src/main/engine/resources";
import { homeFolder } from "../../../src/main/services/folders";
import { openLibrary } from "../../cast/recipe/novels";
import { FOLDER, type Line, plainLines, toldLines } from "./labels";
import * as sorter from "./sorter";
import * as worth from "./worth";

const WORTH = path.join(FOLDER, "../../src/main/engine/bible/sheet/worth.json");
/** A novel's statements are appraised with a sorter that has not learnt their labels. */
const FOLDS = 2;

async function write(bookOf: (novel: string) => Promise<Book>): Promise<void> {
  const resources = new Resources(homeFolder(), path.dirname(FOLDER));
  const lexicon = await resources.lexicon();
  const { embed, judge } = await resources.sheetModels(waiting(new AbortController().signal));
  if (!embed || !judge) throw new Error("Run “throughline models install embedder judge” first.");
  const examplesOf = async (lines: Line[]) => {
    const examples: sorter.Example[] = [];
    for (const { label: name, gist } of lines) {
      const label = CLASSES.findIndex((one) => one === name);
      // A typed fact's line has a capital, and is not sorted.
      if (label >= 0 && !/^(Is|Has) /.test(gist))
        examples.push({ label, cues: cuesOf(gist, lexicon), vector: await embed(gist) });
    }
    return examples;
  };
  const plain = await examplesOf(plainLines());
  const novels = [];
  for (const [name, lines] of toldLines()) novels.push({ name, lines, examples: await examplesOf(lines) });
  const sorterOf = (some: { examples: sorter.Example[] }[]) =>
    sorter.trained([...plain, ...some.flatMap(({ examples }) => examples)]);

  const statements: worth.Example[] = [];
  for (let fold = 0; fold < FOLDS; fold++) {
    const own = novels.filter((_, place) => place % FOLDS === fold);
    const weights = sorterOf(novels.filter((one) => !own.includes(one)));
    const unseen = own.flatMap(({ examples }) => examples);
    for (const withVector of [true, false]) console.log({ withVector, ...sorter.scored(weights, unseen, withVector) });
    const models = { sorter: new Sorter(weights, lexicon), embed };
    for (const { name, lines } of own) statements.push(...(await worth.examplesIn(models, await bookOf(name), lines)));
  }
  writeFileSync(WORTH, `${JSON.stringify(await worth.trained(statements, judge), null, 2)}\n`);
  const rounded = (_: string, value: unknown) => (typeof value === "number" ? Number(value.toFixed(2)) : value);
  writeFileSync(path.join(FOLDER, "sorter.json"), JSON.stringify(sorterOf(novels), rounded));
}

void openLibrary(process.argv[2] ?? ".").then(({ book }) => write(book));
