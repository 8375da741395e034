/** LitBank's documents as running text, with their labels as spans of it. */
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { unpacked } from "../data";

const DEV = ["11", "1342", "158", "1260", "120", "36", "74", "345", "541", "805"];
const KINDS = { PER: "character", ORG: "group", VEH: "thing", FAC: "place", LOC: "place", GPE: "place" };

const rowsOf = (file) =>
  readFileSync(file, "utf8")
    .split("\n")
    .map((line) => line.split("\t"));

/**
 * The corpus keeps words and sentences, but neither spaces nor paragraphs. Spaces are put back by the usual rules. A
 * paragraph ends with a closing quotation mark, and starts with an opening one unless a speech tag comes just before.
 */
function untokenise(lines: string[][]) {
  let [text, isOpen, hasOpened] = ["", false, false];
  const isQuote = (word: string | undefined) => /^["'“”‘’]$/.test(word ?? "");
  const spans = lines.map((words, line) => {
    const before = lines[line - 1] ?? [];
    const isTag = before.some(isQuote) && !isQuote(before.at(-1));
    const isTagNext =
      words
        .slice(0, 5)
        .some((word) => /^(said|asked|cried|replied|answered|ex(pl|cl)aimed|shouted|whispered|inquired)$/.test(word)) &&
      !isQuote(words[0]);
    const hasOwnTag = words.slice(1).some(isQuote) && !isQuote(words.at(-1));
    const breaks =
      (isQuote(before.at(-1)) && /^[^\p{Ll}]/u.test(words[0]) && !isTagNext) ||
      (/^["'“‘]$/.test(words[0]) && (!isTag || hasOwnTag));
    return words.map((word, index) => {
      const opens =
        /^[“‘([]$/.test(word) ||
        (word === '"' && (index === 0 || (index < words.length - 1 && !isOpen))) ||
        (word === "'" && index === 0);
      const clings = /^([,.;:!?”’)\]]+|n['’]t|['’](s|d|ll|m|re|ve)|--|—)$/i.test(word) || (isQuote(word) && !opens);
      const gap =
        index === 0 ? (breaks ? "\n\n" : " ") : clings || hasOpened || /^(--|—)$/.test(words[index - 1]) ? "" : " ";
      text += (text && gap) + word;
      [isOpen, hasOpened] = [word === '"' ? opens : isOpen, opens];
      return { start: text.length - word.length, end: text.length };
    });
  });
  return { text, spans };
}

function documentAt(folder, name) {
  const file = (layer, extension) => path.join(folder, layer, "tsv", `${name}.${extension}`);
  const lines = readFileSync(file("coref", "txt"), "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => line.split(" "));
  const { text, spans } = untokenise(lines);
  const spanAt = ([first, start, last, end]) => ({ start: spans[first][start].start, end: spans[last][end].end });
  const [labels, quotes] = [rowsOf(file("coref", "ann")), rowsOf(file("quotations", "ann"))];
  const linked = (rows, tag) => new Map(rows.filter((row) => row[0] === tag).map(([, id, entity]) => [id, entity]));
  const [entities, speakers] = [linked(labels, "COREF"), linked(quotes, "ATTRIB")];

  // The events' file cuts a few words differently, so it is matched by counting the characters that are not spaces.
  const places = [...text.matchAll(/\S/g)].map(({ index }) => index);
  let counted = 0;
  const events = rowsOf(file("events", "tsv")).flatMap(([word, tag]) => {
    const start = places[(counted += word.length) - word.length];
    return tag === "EVENT" ? [start] : [];
  });
  return {
    name,
    text,
    events,
    mentions: labels
      .filter((row) => row[0] === "MENTION")
      .map((row) => ({
        ...spanAt(row.slice(2)),
        kind: KINDS[row[7]],
        isPronoun: row[8] === "PRON",
        entity: entities.get(row[1]) ?? row[1],
      })),
    quotations: quotes
      .filter((row) => row[0] === "QUOTE")
      .map((row) => ({ ...spanAt(row.slice(2)), speaker: speakers.get(row[1]) })),
  };
}

export function litbank(split: "dev" | "train" = "dev") {
  const folder = unpacked("litbank");
  const names = readdirSync(path.join(folder, "coref", "tsv"))
    .filter((file) => file.endsWith(".txt"))
    .map((file) => path.parse(file).name);
  return names
    .filter((name) => DEV.includes(name.split("_")[0]) === (split === "dev"))
    .map((name) => documentAt(folder, name));
}
