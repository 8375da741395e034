/** Usage: tsx gather.ts FILE…, each a novel or a file of passages. Prints a JSON line for each text, with its suspects' signals. */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import type { BookInput } from "../../../src/shared/calls/story";
import { canBeSure, fallsOf, firstSignalsOf, type Signals, suspectsOf } from "../../../src/main/engine/continuity";
import { readBook } from "../../../src/main/engine/handlers/book";
import { judgesOf, pairingOf } from "../../../src/main/engine/handlers/continuity";
import { waiting } from "../../../src/main/engine/models";
import { Resources } from "../../../src/main/engine/resources";
import { homeFolder } from "../../../src/main/services/folders";
import { readBookFile } from "../../../src/main/services/story-file";
import { type Plant, planted } from "./plants";

export interface Gathered {
  name: string;
  words: number;
  errors: number;
  /** An erring sentence that is held against the wrong earlier one is left out: it is neither an error nor none. */
  suspects: { earlier: string; later: string; errs: boolean; canBeSure: boolean; signals: Signals }[];
}

const resources = new Resources(homeFolder(), path.resolve(__dirname, "../.."));
const { signal } = new AbortController();

const lettersOf = (text: string) => text.replace(/\P{L}/gu, "");
/** A short sentence may stand in any text by chance. */
const isIn = (whole: string, sentence: string) =>
  lettersOf(whole) === lettersOf(sentence) || (sentence.length > 15 && lettersOf(whole).includes(lettersOf(sentence)));

async function gathered(name: string, input: BookInput, plants: Plant[]): Promise<Gathered> {
  const judges = judgesOf(resources, waiting(signal));
  if (!judges) throw new Error("Run “throughline models install judge embedder” first.");
  const pairing = await pairingOf(resources, await readBook(resources, input, { signal }), signal);
  const suspects: Gathered["suspects"] = [];
  for (const suspect of await suspectsOf(pairing)) {
    const [earlier, later] = [suspect.earlier.sentence.text, suspect.later.sentence.text];
    const against = plants.find((plant) => isIn(plant.later, later))?.earlier;
    if (suspect.ground === "exact" || (against && !isIn(against, earlier))) continue;
    if (plants.some((plant) => isIn(plant.later, earlier))) continue;
    const first = await firstSignalsOf(suspect, pairing, judges);
    if (!first) continue;
    const falls = await fallsOf(suspect, pairing, judges.conflicts);
    const signals = { ...first, ...falls };
    suspects.push({ earlier, later, errs: Boolean(against), canBeSure: canBeSure(pairing, suspect, falls), signals });
  }
  const words = input.scenes.flatMap(({ text }) => text.split(/\s+/)).length;
  return { name, words, errors: plants.filter(({ earlier }) => earlier).length, suspects };
}

async function* passagesIn(file: string) {
  for (const [place, line] of readFileSync(file, "utf8").trim().split("\n").entries()) {
    const { text, error } = JSON.parse(line) as { text: string; error: Plant | null };
    yield gathered(`passage ${place}`, { scenes: [{ id: "passage", text }] }, error ? [error] : []);
  }
}

async function* novelIn(file: string) {
  const { text, plants } = planted(file);
  const copy = path.join(mkdtempSync(path.join(os.tmpdir(), "planted-")), "novel.md");
  writeFileSync(copy, text);
  const input = await readBookFile(copy).finally(() => rmSync(path.dirname(copy), { recursive: true }));
  yield gathered(path.basename(file, ".md"), input, plants);
}

async function print(files: string[]): Promise<void> {
  for (const file of files)
    for await (const one of file.endsWith(".jsonl") ? passagesIn(file) : novelIn(file))
      console.log(JSON.stringify(one));
}

void print(process.argv.slice(2));
