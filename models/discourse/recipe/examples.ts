/** Usage: tsx examples.ts GUM/train OUT. Writes the reader's vectors for GUM, and the labels, for train.py. */
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { clauseUnit, joined, sentenceUnit } from "../../../src/main/engine/endings/discourse/units";
import { Reader } from "../../../src/main/engine/reader";
import { type Link, type Relation, RELATIONS } from "../../../src/shared/endings";
import { gumDocuments, NON_COMMERCIAL } from "./gum";

/** A root is its own parent, and has no relation. */
const labelled = ({ parent, relation }: Link, index: number) => ({
  parent: parent ?? index,
  relation: RELATIONS.indexOf(relation as Relation),
});

async function write(gum: string, out: string): Promise<void> {
  const reader = await Reader.load(path.resolve(__dirname, "../../reader"));
  mkdirSync(out, { recursive: true });
  for (const name of ["words", "clauses", "sentences"]) writeFileSync(path.join(out, name), "");
  const add = (name: string, vectors: Float32Array[]) =>
    appendFileSync(path.join(out, name), new Uint8Array(joined(vectors).buffer));

  const documents = [];
  for (const { sentences } of gumDocuments(gum).filter(({ genre }) => !NON_COMMERCIAL.includes(genre))) {
    const document = [];
    for (const [index, sentence] of sentences.entries()) {
      const [{ clauses, startsParagraph }, states] = [sentence, await reader.statesOf(sentence.text)];
      const main = clauses.find(({ parent }) => parent === null)!;
      add("words", states);
      add(
        "clauses",
        clauses.map((clause) => clauseUnit(states, clause).vector),
      );
      add("sentences", [sentenceUnit(states, main).vector]);
      document.push({
        ...labelled(sentence, index),
        words: states.length,
        startsParagraph,
        clauses: clauses.map((clause, place) => ({ ...labelled(clause, place), words: clause.to - clause.from })),
      });
    }
    documents.push(document);
  }
  writeFileSync(path.join(out, "labels.json"), JSON.stringify({ relations: RELATIONS.length, documents }));
}

void write(process.argv[2]!, process.argv[3]!);
