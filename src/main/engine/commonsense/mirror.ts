import { existsSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { LRUCache } from "lru-cache";
import type { Edge, PartOfSpeech, Sense } from "../../../shared/knowledge";
import type { Job } from "../../../shared/rpc";
import { lemmaOf } from "../reader";
import { importConceptNet } from "./conceptnet";
import { Database } from "../storage";
import { INDEXES, TABLES } from "./schema";
import { loadWordNet } from "./wordnet";

/** An edge as seen from one of its ends. */
export interface Neighbour extends Edge {
  concept: string;
  /** How much it says about the word: an edge to a hub such as "person" says little. */
  strength: number;
}

const EDGE = `start, relation, "end", max(weight) AS weight, source`;
const PARTS: Record<string, [PartOfSpeech, tags: string[]]> = {
  n: ["noun", ["NNS"]],
  v: ["verb", ["VBD"]],
  a: ["adjective", []],
  r: ["adverb", []],
};
const HUB_DEGREE = 400;
const EDGES_WEIGHED = 80;

/** Built under another name, so that two processes may race and neither sees half a mirror. */
async function create(file: string): Promise<void> {
  const partial = `${file}.${process.pid}.partial`;
  await mkdir(path.dirname(file), { recursive: true });
  try {
    const database = await Database.open(partial);
    await database.exec(`PRAGMA journal_mode = OFF; BEGIN; ${TABLES}`);
    await loadWordNet(database);
    await database.exec(`${INDEXES} COMMIT; PRAGMA journal_mode = WAL`);
    await database.close();
    if (!existsSync(file)) await rename(partial, file);
  } finally {
    await rm(partial, { force: true });
  }
}

/** Commonsense in SQLite: WordNet from the start, and whatever of ConceptNet has been imported. */
export class Mirror {
  private readonly known = new LRUCache<string, Promise<unknown[]>>({ max: 10_000 });

  private constructor(
    private readonly database: Database,
    private readonly file: string,
  ) {}

  static async open(folder: string): Promise<Mirror> {
    const file = path.join(folder, "mirror-1.sqlite");
    if (!existsSync(file)) await create(file);
    return new Mirror(await Database.open(file), file);
  }

  /** The edges at a word, or at its dictionary form, heaviest first. */
  async related(word: string): Promise<Edge[]> {
    const concept = word
      .trim()
      .toLowerCase()
      .normalize("NFC")
      .replace(/[\s_]+/g, " ");
    const sql = `SELECT ${EDGE} FROM edges WHERE start = ?1 OR "end" = ?1
      GROUP BY start, relation, "end", source ORDER BY weight DESC, start != ?1`;
    for (const form of new Set([concept, lemmaOf(concept, "NNS"), lemmaOf(concept, "VBD")])) {
      const edges = await this.database.all<Edge>(sql, form);
      if (edges.length > 0) return edges;
    }
    return [];
  }

  /** What a thing brings to mind by the given relations, most telling first. */
  async neighbours(concept: string, relations: readonly string[]): Promise<Neighbour[]> {
    const degree = (side: string) =>
      `(SELECT count(*) FROM (SELECT 1 FROM edges WHERE ${side} = concept LIMIT ${HUB_DEGREE}))`;
    const rows = await this.cached<Edge & { concept: string; degree: number }>(
      `SELECT *, ${degree("start")} + ${degree('"end"')} AS degree FROM (
        SELECT ${EDGE}, iif(start = ?1, "end", start) AS concept FROM edges
        WHERE (start = ?1 OR ("end" = ?1 AND relation != 'IsA')) AND pos IN ('', 'n') AND weight >= 0.5
          AND relation IN (SELECT value FROM json_each(?2))
        GROUP BY concept ORDER BY weight DESC LIMIT ${EDGES_WEIGHED})`,
      concept,
      JSON.stringify(relations),
    );
    // A word with hardly any edges is obscure, and one with very many is a hub.
    const strength = (weight: number, degree: number) =>
      (Math.sqrt(weight) * Math.min(1, degree / 12)) / Math.log(8 + degree);
    return rows
      .map(({ degree, ...edge }) => ({ ...edge, strength: strength(edge.weight, degree) }))
      .sort((a, b) => b.strength - a.strength);
  }

  /** The words that are true of whatever this one is true of: its synonyms, and the kinds that it is of. */
  async implied(word: string, pos: "n" | "v" | "a"): Promise<Edge[]> {
    const sql = `SELECT ${EDGE} FROM edges WHERE start = ? AND pos = ? AND source = 'WordNet'
      AND relation IN ('Synonym', 'IsA', 'SimilarTo') GROUP BY "end"`;
    return this.cached<Edge>(sql, word, pos);
  }

  async thesaurus(word: string): Promise<Sense[]> {
    const lower = word.trim().toLowerCase().replaceAll("’", "'");
    const senses = Object.entries(PARTS).map(async ([pos, [partOfSpeech, tags]]) => {
      const forms = [lower, ...tags.map((tag) => lemmaOf(lower, tag))];
      const rows = await this.cached<{ gloss: string; words: string }>(
        `SELECT gloss, words FROM senses JOIN synsets ON synset = id
          WHERE word IN (SELECT value FROM json_each(?)) AND pos = ? GROUP BY id ORDER BY min(rank)`,
        JSON.stringify(forms),
        pos,
      );
      const others = (words: string) => words.split("|").filter((one) => !forms.includes(one.toLowerCase()));
      return rows.map(({ gloss, words }) => ({ partOfSpeech, gloss, words: others(words) }));
    });
    return (await Promise.all(senses)).flat();
  }

  /** How many edges each source has given. */
  sources(): Promise<{ source: string; edges: number }[]> {
    return this.database.all("SELECT source, count(*) AS edges FROM edges GROUP BY source");
  }

  async import(file: string, job: Job<{ done: number; total: number }>): Promise<{ rows: number; edges: number }> {
    const writing = await Database.open(this.file);
    try {
      return await importConceptNet(writing, file, job);
    } finally {
      await writing.close();
      this.known.clear();
    }
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private cached<Row>(sql: string, ...values: string[]): Promise<Row[]> {
    const key = [sql, ...values].join("\0");
    const rows = this.known.get(key) ?? this.database.all(sql, ...values);
    this.known.set(key, rows);
    return rows as Promise<Row[]>;
  }
}
