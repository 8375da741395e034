/** Passages of novels, named by their place, and the model-labelled trees in ../data. The card gives their form. */
import { readFileSync } from "node:fs";
import path from "node:path";
import type { Link, Relation } from "../../../src/shared/endings";
import { splitSentences } from "../../../src/shared/sentences";

const LETTERS: Record<string, Relation> = {
  t: "then",
  a: "and",
  d: "detail",
  c: "cause",
  r: "result",
  w: "reason",
  x: "contrast",
  b: "background",
  m: "comment",
  e: "echo",
  q: "question",
  l: "lead-in",
  s: "source",
  p: "purpose",
  i: "condition",
  n: "manner",
};

/** The sentences at a place such as "summer 12-15", which counts a novel's Markdown paragraphs from 0. */
export function sentencesAt(novels: string, place: string) {
  const [novel = "", first, last] = place.trim().split(/ |-(?=\d+$)/);
  const paragraphs = readFileSync(path.join(novels, `${novel}.md`), "utf8")
    .split(/\n\s*\n/)
    .map((paragraph) => paragraph.replace(/\s+/g, " ").trim())
    .filter(Boolean);
  return paragraphs.slice(Number(first), Number(last) + 1).flatMap((paragraph) =>
    splitSentences(paragraph).map(({ start, end }, index) => ({
      text: paragraph.slice(start, end).replace(/[_*]/g, ""),
      startsParagraph: index === 0,
    })),
  );
}

/** The lines of a file of places, each as its place and what follows it between bars. */
export const linesOf = (file: string) =>
  readFileSync(file, "utf8")
    .split("\n")
    .filter((line) => line.trim() && !line.startsWith("#"))
    .map((line) => line.split("|").map((part) => part.trim()));

export function labelledTrees(novels: string, file = path.join(__dirname, "../data/novels.txt")) {
  return linesOf(file).map(([place = "", labels = ""]) => {
    const links = labels.split(" ").map((label): Link & { isMain: boolean } => {
      const [, parent, letter = ""] = />(\d+)([a-z])/.exec(label) ?? [];
      const isMain = /[*!]$/.test(label);
      return parent
        ? { parent: Number(parent) - 1, relation: LETTERS[letter]!, isMain }
        : { parent: null, relation: "root", isMain };
    });
    const sentences = sentencesAt(novels, place);
    if (sentences.length !== links.length) throw new Error(`${place} has ${sentences.length} sentences.`);
    const others = [...links.keys()].filter((index) => links[index]!.isMain && links[index]!.parent !== null);
    return { sentences, links, main: [links.findIndex(({ parent }) => parent === null), ...others] };
  });
}

/** Passages of which only the main event is labelled, with the places of the sentences that tell it, best first. */
export const labelledEvents = (novels: string) =>
  linesOf(path.join(__dirname, "../data/main-events.txt")).map(([place = "", numbers = ""]) => ({
    sentences: sentencesAt(novels, place),
    main: numbers.split(" ").map((number) => Number(number) - 1),
  }));
