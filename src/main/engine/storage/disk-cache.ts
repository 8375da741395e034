import { createHash } from "node:crypto";
import { at } from "../../../shared/lists";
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
    return at(await this.throughAll([question], String, async () => [await work()]), 0);
  }

  /** The same for some items at once. `work` is given those that have no answer yet, and answers them in order. */
  async throughAll<Item, Answer>(
    items: Item[],
    questionOf: (item: Item) => string,
    work: (unanswered: Item[]) => Promise<Answer[]>,
  ): Promise<Answer[]> {
    const asked = items.map((item) => ({ item, key: createHash("sha1").update(questionOf(item)).digest("base64") }));
    const answers = await this.kept<Answer>(asked.map(({ key }) => key)).catch(() => new Map<string, Answer>());
    const missing = asked.filter(({ key }) => !answers.has(key));
    if (missing.length > 0) {
      const worked = await work(missing.map(({ item }) => item));
      for (const [place, { key }] of missing.entries()) answers.set(key, at(worked, place));
      const values = missing.flatMap(({ key }) => [key, JSON.stringify(answers.get(key))]);
      const sql = `REPLACE INTO analyses VALUES ${missing.map(() => "(?, ?)").join()}`;
      await this.database.all(sql, ...values).catch(() => {});
    }
    return asked.map(({ key }) => answers.get(key)!);
  }

  private async kept<Answer>(keys: string[]): Promise<Map<string, Answer>> {
    const sql = `SELECT key, analysis FROM analyses WHERE key IN (${keys.map(() => "?").join()})`;
    const rows = await this.database.all<{ key: string; analysis: string }>(sql, ...keys);
    return new Map(rows.map(({ key, analysis }) => [key, JSON.parse(analysis) as Answer]));
  }
}
