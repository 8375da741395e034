import { stat } from "node:fs/promises";
import path from "node:path";
import { LRUCache } from "lru-cache";
import type { Edge, Imported, PartOfSpeech, Sense } from "../../../shared/knowledge";
import type { Job } from "../../../shared/rpc";
import { lemmaOf } from "../reader";
import { importConceptNet } from "./conceptnet";
import { MirrorFile } from "./mirror-file";
import { type Neighbour, neighboursOf } from "./neighbours";
import { type Frame, importVerbAtlas } from "./verbatlas";

const EDGE = `start, relation, "end", max(weight) AS weight, source`;
const PARTS: Record<string, [PartOfSpeech, tags: string[]]> = {
  n: ["noun", ["NNS"]],
  v: ["verb", ["VBD"]],
  a: ["adjective", []],
  r: ["adverb", []],
};

/** Commonsense in SQLite: WordNet from the start, and whatever of ConceptNet and VerbAtlas has been imported. */
export class Mirror {
  private readonly known = new LRUCache<string, Promise<unknown[]>>({ max: 10_000 });

  private constructor(private readonly database: MirrorFile) {}

  static async open(folder: string): Promise<Mirror> {
    return new Mirror(await MirrorFile.open(path.join(folder, "mirror-1.sqlite")));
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

  /** What a thing brings to mind, most telling first. */
  neighbours(concept: string): Promise<Neighbour[]> {
    return this.remembered(concept, () => neighboursOf(this.database, concept));
  }

  /** VerbAtlas's frames by PropBank roleset. Empty until it has been imported. */
  async frames(): Promise<Map<string, Frame>> {
    const rows = await this.cached<{ roleset: string; frame: string }>("SELECT * FROM frames");
    return new Map(rows.map(({ roleset, frame }) => [roleset, JSON.parse(frame) as Frame]));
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

  /** How many edges each source has given. VerbAtlas's run from a roleset to its frame. */
  sources(): Promise<{ source: string; edges: number }[]> {
    return this.database.all(`SELECT source, count(*) AS edges FROM edges GROUP BY source
      UNION ALL SELECT 'VerbAtlas', count(*) FROM frames HAVING count(*) > 0`);
  }

  /** A ConceptNet dump, or a VerbAtlas folder. */
  async import(file: string, job: Job<{ done: number; total: number }>): Promise<Imported> {
    const isFolder = (await stat(file).catch(() => undefined))?.isDirectory();
    return this.database
      .writing((database) => (isFolder ? importVerbAtlas(database, file) : importConceptNet(database, file, job)))
      .finally(() => this.known.clear());
  }

  close(): Promise<void> {
    return this.database.close();
  }

  private cached<Row>(sql: string, ...values: string[]): Promise<Row[]> {
    return this.remembered([sql, ...values].join("\0"), () => this.database.all(sql, ...values));
  }

  private remembered<Row>(key: string, load: () => Promise<Row[]>): Promise<Row[]> {
    const rows = this.known.get(key) ?? load();
    this.known.set(key, rows);
    return rows as Promise<Row[]>;
  }
}
