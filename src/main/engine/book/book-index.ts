import path from "node:path";
import { queue } from "../../../shared/queue";
import type { Span } from "../../../shared/story";
import { type Database, isDamage, openDisposable, removeDatabase } from "../storage";
import { passagesIn } from "./passages";
import { type Packed, ReadText } from "./read-text";

/** A scene goes once it has not been used for this many days, or those used since fill this many bytes. */
const KEPT = { days: 60, bytes: 300_000_000 };
const TODAY = "CAST(julianday('now') AS INTEGER)";

/** A scene is added through a view, in one statement, so that no process holds the lock while it does other work. */
const SCHEMA = `
  CREATE TABLE IF NOT EXISTS scenes (hash TEXT PRIMARY KEY, used INTEGER, digest BLOB, detail BLOB);
  CREATE TABLE IF NOT EXISTS passages (id INTEGER PRIMARY KEY, hash TEXT, start INTEGER, end INTEGER);
  CREATE INDEX IF NOT EXISTS passages_by_scene ON passages (hash, start);
  CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5 (
    text, unsaid, content = '', contentless_delete = 1, tokenize = 'porter unicode61 remove_diacritics 2');
  CREATE TRIGGER IF NOT EXISTS forget_passages AFTER DELETE ON scenes BEGIN
    DELETE FROM words WHERE rowid IN (SELECT id FROM passages WHERE hash = old.hash);
    DELETE FROM passages WHERE hash = old.hash;
  END;
  CREATE VIEW IF NOT EXISTS additions (hash, digest, detail, passages) AS SELECT NULL, NULL, NULL, NULL;
  CREATE TRIGGER IF NOT EXISTS add_scene INSTEAD OF INSERT ON additions BEGIN
    DELETE FROM scenes WHERE hash = new.hash;
    INSERT INTO scenes VALUES (new.hash, ${TODAY}, new.digest, new.detail);
    INSERT INTO passages (hash, start, end) SELECT new.hash, value ->> 'start', value ->> 'end' FROM json_each(new.passages);
    INSERT INTO words (rowid, text, unsaid) SELECT passages.id, value ->> 'text', value ->> 'unsaid'
      FROM json_each(new.passages) JOIN passages ON hash = new.hash AND start = value ->> 'start';
  END;
  DELETE FROM scenes WHERE used < ${TODAY} - ${KEPT.days} OR rowid IN (
    SELECT rowid FROM (
      SELECT rowid, sum(length(digest) + length(detail)) OVER (ORDER BY used DESC, rowid DESC) AS bytes FROM scenes
    ) WHERE bytes > ${KEPT.bytes})`;

const AMONG = "hash IN (SELECT value FROM json_each(?))";

/**
 * What has been read, on disk by each scene's hash, shared by the engine's processes and by every project.
 * It is disposable, so no failure here stops the reading.
 */
export class BookIndex {
  private readonly inTurn = queue();

  private constructor(
    private readonly database: Database,
    private readonly file: string,
  ) {}

  static async open(folder: string): Promise<BookIndex> {
    const file = path.join(folder, "books-1.sqlite");
    return new BookIndex(await openDisposable(file, SCHEMA), file);
  }

  /** Those of these scenes that it holds whole. */
  async get(hashes: string[]): Promise<Map<string, ReadText>> {
    const found = new Map<string, ReadText>();
    await this.attempt(async () => {
      const wanted = JSON.stringify(hashes);
      const rows = await this.database.all<Packed & { hash: string; isStale: number }>(
        `SELECT hash, digest, detail, used < ${TODAY} AS isStale FROM scenes WHERE ${AMONG}`,
        wanted,
      );
      for (const { hash, digest, detail } of rows) {
        try {
          found.set(hash, ReadText.unpacked(hash, { digest, detail }));
        } catch {
          // It is read again, and then replaced.
        }
      }
      if (rows.some(({ isStale }) => isStale))
        await this.database.all(`UPDATE scenes SET used = ${TODAY} WHERE ${AMONG}`, wanted);
    });
    return found;
  }

  add(text: string, { hash, packed, detail }: ReadText): Promise<void> {
    const passages = passagesIn(detail.sentences).map((one) => ({ ...one, text: text.slice(one.start, one.end) }));
    const values = [hash, packed.digest, packed.detail, JSON.stringify(passages)];
    return this.attempt(() => this.database.all("INSERT INTO additions VALUES (?, ?, ?, ?)", ...values));
  }

  remove(hashes: string[]): Promise<void> {
    return this.attempt(() => this.database.all(`DELETE FROM scenes WHERE ${AMONG}`, JSON.stringify(hashes)));
  }

  /** The passages of these scenes that have most of a query's rarer words, best first. */
  search(hashes: string[], query: string, most: number): Promise<(Span & { hash: string })[]> {
    const words = [...new Set(query.match(/[\p{L}\p{M}\p{N}]+/gu))];
    if (words.length === 0) return Promise.resolve([]);
    return this.inTurn(() =>
      this.database.all(
        `SELECT hash, start, end FROM words CROSS JOIN passages ON id = words.rowid
        WHERE words MATCH ? AND ${AMONG} ORDER BY bm25(words), id LIMIT ?`,
        words.map((word) => `"${word}"`).join(" OR "),
        JSON.stringify(hashes),
        most,
      ),
    );
  }

  /** A damaged file is removed, so that the next start has a sound one. */
  private async attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await this.inTurn(work);
    } catch (error) {
      if (isDamage(error)) await removeDatabase(this.file).catch(() => {});
    }
  }
}
