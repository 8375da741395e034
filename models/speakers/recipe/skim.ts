/**
 * Usage: tsx skim.ts DATA OUT [CACHE]. Reads the labelled passages as the app first does, and stores what it saw.
 * DATA holds `litbank/`, `openings/` and `novels/`. CACHE is a folder in which the parser keeps its work.
 */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { serialize } from "node:v8";
import { Reader } from "../../../src/main/engine/reader";
import type { Sketch } from "../../../src/main/engine/reader/speech/sketch";
import { at, best, groupBy } from "../../../src/shared/lists";
import { HELD_OUT, labelledPassages, TRAINING } from "./labels";
import { litbankPassages } from "./litbank";
import type { Passage } from "./passage";

export interface Skimmed {
  book: string;
  sketches: Sketch[];
  /** By quotation, the ids of all who are its speaker. The reader may have several for one person, or none. */
  answers: Map<number, string[]>;
}

async function skim(reader: Reader, passage: Passage): Promise<Skimmed> {
  const glances = await reader.skim(passage.text);
  const sightings = glances.flatMap(({ given, sketch }) =>
    sketch.people.flatMap(({ entity, word, form }) => {
      // A pronoun's label shows nothing of someone whom the resolver has only guessed it to be.
      if (/^(he|she|other)$/.test(form) && entity.id !== form) return [];
      const { start, end } = at(given.words, word);
      return { entity, who: passage.whoIs({ start: given.start + start, end: given.start + end }, entity.name) };
    }),
  );
  const people = [...groupBy(sightings, ({ entity }) => entity.id)].map(([id, own]) => ({
    ids: [id, ...(at(own, -1).entity.formerly ?? [])],
    who: best(
      groupBy(own, ({ who }) => who),
      ([who, votes]) => (who ? votes.length : 0),
    )?.[0],
  }));
  const answers = new Map<number, string[]>();
  for (const { given, sketch } of glances) {
    for (const { quotation, start, end } of sketch.pieces) {
      const label = passage.spoken.find((one) => one.start < given.start + end && given.start + start < one.end);
      if (label)
        answers.set(
          quotation,
          people.flatMap(({ ids, who }) => (who === label.speaker ? ids : [])),
        );
    }
  }
  return { book: passage.book, sketches: glances.map(({ sketch }) => sketch), answers };
}

async function write(data: string, out: string, cache: string | undefined): Promise<void> {
  const reader = await Reader.load(path.resolve(__dirname, "../../reader"), cache);
  const [litbank, openings, novels] = [
    path.join(data, "litbank"),
    path.join(data, "openings"),
    path.join(data, "novels"),
  ];
  const sets = {
    "novels-train": await labelledPassages(novels, TRAINING),
    "novels-dev": await labelledPassages(novels, HELD_OUT),
    "litbank-train": litbankPassages(litbank, openings, "train"),
    "litbank-dev": litbankPassages(litbank, openings, "dev"),
  };
  mkdirSync(out, { recursive: true });
  for (const [name, passages] of Object.entries(sets)) {
    const skimmed: Skimmed[] = [];
    for (const passage of passages) if (passage.spoken.length > 0) skimmed.push(await skim(reader, passage));
    writeFileSync(path.join(out, `${name}.sketches`), serialize(skimmed));
  }
}

const [data, out, cache] = process.argv.slice(2);
void write(data!, out!, cache);
