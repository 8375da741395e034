/** LitBank's labels, on the openings as they were printed, with their paragraphs. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { at, best } from "../../../src/shared/lists";
import type { Span } from "../../../src/shared/story";
import type { Passage } from "./passage";

const DEV = ["11", "1342", "158", "1260", "120", "36", "74", "345", "541", "805"];
/** A word that is not found within this many characters has been changed by the corpus, and is given no width. */
const REACH = 12;

export const rowsOf = (file: string) =>
  readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.split("\t"));

export function documentsIn(litbank: string, split: "dev" | "train"): string[] {
  return readdirSync(path.join(litbank, "coref", "tsv"))
    .filter((file) => file.endsWith(".txt"))
    .map((file) => path.parse(file).name)
    .filter((name) => DEV.includes(at(name.split("_"), 0)) === (split === "dev"));
}

/** A document's text, its mentions and its quotations. */
export function documentAt(litbank: string, openings: string, name: string) {
  const file = (layer: string, extension: string) => path.join(litbank, layer, "tsv", `${name}.${extension}`);
  const printed = readFileSync(path.join(openings, `${name.replace(/_brat$/, "")}.txt`), "utf8");
  const text = printed
    .trim()
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.trim().replace(/\s+/g, " "))
    .join("\n\n");
  let cursor = 0;
  const place = (word: string): Span => {
    const offset = text.slice(cursor, cursor + REACH + word.length).indexOf(word);
    const start = cursor + Math.max(0, offset);
    if (offset >= 0) cursor = start + word.length;
    return { start, end: cursor };
  };
  const lines = readFileSync(file("coref", "txt"), "utf8").trimEnd().split("\n");
  const spans = lines.map((line) => line.split(" ").map(place));
  const wordAt = (row: string[], column: number) => at(at(spans, Number(row[column])), Number(row[column + 1]));
  const spanOf = (row: string[]) => ({ start: wordAt(row, 2).start, end: wordAt(row, 4).end });
  const [labels, quotes] = [rowsOf(file("coref", "ann")), rowsOf(file("quotations", "ann"))];
  const linked = (rows: string[][], tag: string) => {
    const links = new Map(rows.filter((row) => row[0] === tag).map(([, id, entity]) => [id, entity]));
    return (row: string[]) => links.get(row[1]) ?? at(row, 1);
  };
  const [entityOf, speakerOf] = [linked(labels, "COREF"), linked(quotes, "ATTRIB")];
  return {
    name,
    text,
    mentions: labels
      .filter((row) => row[0] === "MENTION")
      .map((row) => ({ ...spanOf(row), kind: at(row, 7), isPronoun: row[8] === "PRON", entity: entityOf(row) })),
    quotations: quotes.filter((row) => row[0] === "QUOTE").map((row) => ({ ...spanOf(row), speaker: speakerOf(row) })),
  };
}

export function litbankPassages(litbank: string, openings: string, split: "dev" | "train"): Passage[] {
  return documentsIn(litbank, split).map((name) => {
    const { text, mentions, quotations } = documentAt(litbank, openings, name);
    const whoIs = (span: Span) => {
      const around = mentions.filter(({ start, end }) => start <= span.start && span.end <= end);
      return best(around, ({ start, end }) => start - end)?.entity;
    };
    return { book: name, text, spoken: quotations, whoIs };
  });
}
