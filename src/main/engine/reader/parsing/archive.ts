import { createHash } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { Database } from "../../storage";
import type { Analysis } from "./network";

/** The oldest go once there are more: about twenty novels' worth. */
const MOST_SENTENCES = 120_000;

async function connect(file: string): Promise<Database> {
  await mkdir(path.dirname(file), { recursive: true });
  const database = await Database.open(file);
  try {
    await database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
      CREATE TABLE IF NOT EXISTS analyses (key TEXT UNIQUE, analysis TEXT);
      DELETE FROM analyses WHERE rowid <= (SELECT max(rowid) FROM analyses) - ${MOST_SENTENCES}`);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/**
 * The network's work on disk, shared by the engine's processes and kept from one day to the next.
 * It is disposable, so no failure here stops the reading.
 */
export class Archive {
  private constructor(
    private readonly database: Database,
    private readonly version: string,
  ) {}

  static async open(folder: string, version: string): Promise<Archive | undefined> {
    const file = path.join(folder, "sentences-1.sqlite");
    async function afresh(error: NodeJS.ErrnoException): Promise<Database> {
      if (error.code !== "SQLITE_NOTADB" && error.code !== "SQLITE_CORRUPT") throw error;
      for (const suffix of ["", "-wal", "-shm"]) await rm(file + suffix, { force: true });
      return connect(file);
    }
    const database = await connect(file)
      .catch(afresh)
      .catch(() => undefined);
    return database && new Archive(database, version);
  }

  /** The analysis of some tokens, made and kept if there is none. */
  async through(tokens: string[], analyse: () => Promise<Analysis>): Promise<Analysis> {
    const key = createHash("sha1")
      .update(`${this.version} ${tokens.join(" ")}`)
      .digest("base64");
    const kept = await this.database
      .all<{ analysis: string }>("SELECT analysis FROM analyses WHERE key = ?", key)
      .then(([row]) => row && (JSON.parse(row.analysis) as Analysis))
      .catch(() => undefined);
    if (kept) return kept;
    const analysis = await analyse();
    await this.database.all("REPLACE INTO analyses VALUES (?, ?)", key, JSON.stringify(analysis)).catch(() => {});
    return analysis;
  }
}
