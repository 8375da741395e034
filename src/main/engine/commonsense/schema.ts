/** A row of `edges`. `pos` is the start's part of speech ("n", "v", "a" or "r"), or "" where the source gives none. */
export type EdgeRow = [start: string, relation: string, end: string, pos: string, source: string, weight: number];

export const TABLES = `
  CREATE TABLE edges (start TEXT, relation TEXT, "end" TEXT, pos TEXT, source TEXT, weight REAL,
    PRIMARY KEY (start, relation, "end", pos, source)) WITHOUT ROWID;
  CREATE TABLE synsets (id TEXT PRIMARY KEY, gloss TEXT, words TEXT) WITHOUT ROWID;
  CREATE TABLE senses (word TEXT, pos TEXT, rank INTEGER, synset TEXT, PRIMARY KEY (word, pos, rank)) WITHOUT ROWID;`;

export const INDEXES = `CREATE INDEX edges_by_end ON edges ("end", weight);`;

export const FRAMES = "CREATE TABLE frames (roleset TEXT PRIMARY KEY, frame TEXT) WITHOUT ROWID;";
