import { createHash } from "node:crypto";
import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { Database } from "./database";

async function connect(file: string, most: number): Promise<Database> {
  await mkdir(path.dirname(file), { recursive: true });
  const database = await Database.open(file);
  try {
    await database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;
      CREATE TABLE IF NOT EXISTS analyses (key TEXT UNIQUE, analysis TEXT);
      DELETE FROM analyses WHERE rowid <= (SELECT max(rowid) FROM analyses) - ${most}`);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/**
 * A model's work on disk, shared by the engine's processes and kept from one day to the next.
 * It is disposable, so no failure here stops the work.
 */
export class DiskCache {
  private constructor(private readonly database: Database | undefined) {}

  /** @param most How many answers to keep. The oldest go. */
  static async open(file: string, most: number): Promise<DiskCache> {
    async function afresh(error: NodeJS.ErrnoException): Promise<Database> {
      if (error.code !== "SQLITE_NOTADB" && error.code !== "SQLITE_CORRUPT") throw error;
      for (const suffix of ["", "-wal", "-shm"]) await rm(file + suffix, { force: true });
      return connect(file, most);
    }
    const database = await connect(file, most)
      .catch(afresh)
      .catch(() => undefined);
    return new DiskCache(database);
  }

  /** The answer to a question, worked out and kept if there is none. The question must name its model's version. */
  async through<Answer>(question: string, work: () => Promise<Answer>): Promise<Answer> {
    const key = createHash("sha1").update(question).digest("base64");
    const kept = await this.database
      ?.all<{ analysis: string }>("SELECT analysis FROM analyses WHERE key = ?", key)
      .then(([row]) => row && (JSON.parse(row.analysis) as Answer))
      .catch(() => undefined);
    if (kept) return kept;
    const answer = await work();
    await this.database?.all("REPLACE INTO analyses VALUES (?, ?)", key, JSON.stringify(answer)).catch(() => {});
    return answer;
  }
}
