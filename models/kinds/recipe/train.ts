/** Usage: tsx train.ts NOVEL.md…. Writes the table of kinds, and prints the words that it adds to the examples. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { add } from "../../../src/main/engine/book";
import type { Lexicon } from "../../../src/main/engine/commonsense";
import { type Embed, waiting } from "../../../src/main/engine/models";
import { Resources } from "../../../src/main/engine/resources";
import { homeFolder } from "../../../src/main/services/folders";
import { at } from "../../../src/shared/lists";
import { chanceOf, type Example, fitted } from "../../logistic";

const DATA = path.resolve(__dirname, "../data");
const TABLE = path.resolve(__dirname, "../../../src/main/engine/kinds/kinds.json");
/** A word is considered if the novels use it this often. */
const LEAST_USES = 4;
/** So many words, taken evenly from the rest, stand for what is not of a kind. */
const OTHERS = 500;
const LEAST_CHANCE = 0.55;
const PASSES = 40;
const SHRINKAGE = 0.15;

type Pos = Parameters<Lexicon["senses"]>[1];

function kindsIn(file: string) {
  const blocks = readFileSync(path.join(DATA, file), "utf8").trim().split("\n\n");
  return blocks.map((block) => {
    const lines = block.split("\n").map((line) => line.split(" "));
    const marked = (mark: string) => lines.filter(([first]) => first === mark).flatMap((words) => words.slice(1));
    const [name = "", ...classes] = marked("#");
    return { name, classes: classes as Pos[], words: marked("+"), unlike: marked("-") };
  });
}

/** The table is asked about lemmas, so participles are left out. */
function vocabularyOf(novels: string[]): string[] {
  const uses = new Map<string, number>();
  for (const novel of novels)
    for (const word of readFileSync(novel, "utf8").match(/\b[a-z]{3,}\b/g) ?? []) add(uses, word);
  return [...uses].flatMap(([word, count]) => (count >= LEAST_USES && !/(ed|ing)$/.test(word) ? word : [])).sort();
}

/** The word alone lies near its opposite, so its commonest sense is embedded beside it. */
async function vectorOf(word: string, classes: Pos[], lexicon: Lexicon, embed: Embed): Promise<number[]> {
  const pos = classes.find((one) => lexicon.senses(word, one).length > 0) ?? at(classes, 0);
  const sense = [
    ...(lexicon.senses(word, pos)[0]?.words.slice(0, 4) ?? [word]),
    ...lexicon.kindsOf(word, pos).slice(2, 3),
  ];
  return [...(await embed(word)), ...(await embed(sense.join(", ")))];
}

async function write(novels: string[]): Promise<void> {
  const resources = new Resources(homeFolder(), path.resolve(__dirname, "../.."));
  const lexicon = await resources.lexicon();
  const embed = resources.models.embed(waiting(new AbortController().signal));
  if (!embed) throw new Error("Run “throughline models install embedder” first.");
  const all = vocabularyOf(novels);
  const asA = (pos: Pos) => all.filter((word) => lexicon.senses(word, pos).length > 0);
  const vocabulary = { n: asA("n"), v: asA("v"), a: asA("a") };
  const known = new Map<string, Map<string, number[]>>();
  const table: Record<string, string> = {};
  for (const { name, classes, words, unlike } of readdirSync(DATA).sort().flatMap(kindsIn)) {
    const labelled = new Set([...words, ...unlike]);
    const rest = [...new Set(classes.flatMap((pos) => vocabulary[pos]))].filter((word) => !labelled.has(word));
    const vectors = known.get(classes.join()) ?? new Map<string, number[]>();
    known.set(classes.join(), vectors);
    for (const word of [...labelled, ...rest])
      if (!vectors.has(word)) vectors.set(word, await vectorOf(word, classes, lexicon, embed));
    const others = rest.filter((_, place) => place % Math.ceil(rest.length / OTHERS) === 0);
    const examples = (some: string[], isSo: boolean, weight: number): Example[] =>
      some.map((word) => ({ signals: vectors.get(word)!, isSo, weight }));
    const weights = fitted(
      [...examples(words, true, 4), ...examples(unlike, false, 2), ...examples(others, false, 1)],
      SHRINKAGE,
      PASSES,
    );
    const learnt = rest.filter((word) => chanceOf(weights, vectors.get(word)!) >= LEAST_CHANCE);
    console.log(`${name}: ${learnt.join(" ")}`);
    table[name] = [...words, ...learnt].sort().join(" ");
  }
  writeFileSync(TABLE, `${JSON.stringify(table, null, 2)}\n`);
}

void write(process.argv.slice(2));
