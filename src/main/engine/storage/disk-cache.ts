import { createHash } from "node:crypto";
import type { Database } from "./database";
import { openDisposable } from "./disposable";

/**
 * A model's work on disk, shared by the engine's processes and kept from one day to the next.
 * It is disposable, so no failure here stops the work.
 */
export class DiskCache {
  private constructor(private readonly database: Database) {}

  /** @param most How many answers to keep. The oldest go. */
  static async open(file: string, most: number): Promise<DiskCache> {
    const schema = `CREATE TABLE IF NOT EXISTS analyses (key TEXT UNIQUE, analysis TEXT);
      DELETE FROM analyses WHERE rowid <= (SELECT max(rowid) FROM analyses) - ${most}`;
    return new DiskCache(await openDisposable(file, schema));
  }

  /** The answer to a question, worked out and kept if there is none. The question must name its model's version. */
  async through<Answer>(question: string, work: () => Promise<Answer>): Promise<Answer> {
    const key = createHash("sha1").update(question).digest("base64");
    const kept = await this.database
      .all<{ analysis: string }>("SELECT analysis FROM analyses WHERE key = ?", key)
      .then(([row]) => row && (JSON.parse(row.analysis) as Answer))
      .catch(() => undefined);
    if (kept) return kept;
    const answer = await work();
    await this.database.all("REPLACE INTO analyses VALUES (?, ?)", key, JSON.stringify(answer)).catch(() => {});
    return answer;
  }
}
