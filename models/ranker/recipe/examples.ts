/**
 * Prints, for each question of `data/`, the passages that answer it and the others that the quick score puts first, all
 * as the ranker is shown them. A novel is read only as far as its questions go.
 */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import type { Book } from "../../../src/main/engine/book";
import { indexBook, searchOf } from "../../../src/main/engine/handlers/ask";
import { readBook } from "../../../src/main/engine/handlers/book";
import { waiting } from "../../../src/main/engine/models";
import { Resources } from "../../../src/main/engine/resources";
import { named, passagesOfBook, questionIn } from "../../../src/main/engine/revision/ask";
import { WORD } from "../../../src/main/engine/revision/ask/words";
import { homeFolder } from "../../../src/main/services/folders";
import { readBookFile } from "../../../src/main/services/story-file";
import { straightQuotes } from "../../../src/shared/quotes";

const DATA = path.join(__dirname, "../data");
/** These two set the weight of the ranker's score, so it does not learn from them. */
const HELD_OUT = ["summer", "the-time-traders"];
const CANDIDATES = 40;

interface Row {
  question: string;
  evidence: [number, number][];
}

/** An import takes out markup and line ends, so evidence is found again by its words. */
const patternOf = (quoted: string) => new RegExp(quoted.match(WORD)!.join("[^\\p{L}\\p{N}]+"), "u");

function passagesWith(book: Book, pattern: RegExp) {
  for (const { text, place } of book.scenes) {
    const found = pattern.exec(text);
    if (!found) continue;
    const own = passagesOfBook(book).byScene[place]!;
    return own.filter(({ start, end }) => start < found.index + found[0].length && found.index < end);
  }
  return [];
}

async function printExamples(resources: Resources, file: string, rows: Row[]): Promise<void> {
  const job = { signal: new AbortController().signal };
  const source = readFileSync(file, "utf8");
  const patternsOf = ({ evidence }: Row) => evidence.map((span) => patternOf(source.slice(...span)));
  const all = (await readBookFile(file)).scenes;
  const places = rows.flatMap(patternsOf).map((pattern) => all.findIndex(({ text }) => pattern.test(text)));
  const input = { scenes: all.slice(0, Math.max(...places) + 1) };
  await indexBook(resources, input, job);
  const book = await readBook(resources, input, job);
  const search = await searchOf(resources, book, waiting(job.signal));

  for (const row of rows) {
    const question = questionIn(book, row.question);
    const right = patternsOf(row).flatMap((pattern) => passagesWith(book, pattern));
    // The passage beside an answer often has half of it.
    const wrong = (await search.nearest(question, CANDIDATES))
      .map(({ passage }) => passage)
      .filter(({ place }) => right.every((one) => Math.abs(one.place - place) > 1));
    const pairsOf = (passages: typeof right) =>
      passages.map((passage) =>
        [question.text, named(book, passage.scene, passage, question)].map((text) => straightQuotes(text)),
      );
    if (right.length > 0) console.log(JSON.stringify({ right: pairsOf(right), wrong: pairsOf(wrong) }));
  }
}

async function main(novels: string): Promise<void> {
  const resources = new Resources(homeFolder(), path.join(__dirname, "../.."));
  for (const name of readdirSync(DATA).map((file) => path.parse(file).name)) {
    if (HELD_OUT.includes(name)) continue;
    const lines = readFileSync(path.join(DATA, `${name}.jsonl`), "utf8")
      .trim()
      .split("\n");
    await printExamples(
      resources,
      path.join(novels, `${name}.md`),
      lines.map((line) => JSON.parse(line) as Row),
    );
  }
}

void main(process.argv[2]!);
