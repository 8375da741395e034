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
 * The corpus keeps words and sentences, but neither spaces nor paragraphs. Spaces are put back by the usual rules,
 * and a paragraph starts wherever a sentence opens with a quotation mark.
 */
function untokenise(lines: string[][]) {
  let [text, isOpen] = ["", false];
  const spans = lines.map((words) =>
    words.map((word, index) => {
      const next = words[index + 1];
      const opens =
        /^[“‘([]$/.test(word) ||
        (word === '"' && (index === 0 || (next !== undefined && !isOpen))) ||
        (word === "'" && index === 0);
      if (word === '"') isOpen = opens;
      const clings =
        /^([,.;:!?”’)\]]+|n['’]t|['’](s|d|ll|m|re|ve)|--|—)$/i.test(word) || (/^["']$/.test(word) && !opens);
      const gap =
        text === ""
          ? ""
          : index === 0
            ? opens && /["“‘']/.test(word)
              ? "\n\n"
              : " "
            : clings || /(\0|--|—)$/.test(text)
              ? ""
              : " ";
      text = text.replace(/\0$/, "") + gap + word;
      const span = { start: text.length - word.length, end: text.length };
      if (opens) text += "\0";
      return span;
    }),
  );
  return { text: text.replace(/\0$/, ""), spans };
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
