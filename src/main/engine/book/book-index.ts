import path from "node:path";
import { at } from "../../../shared/lists";
import { Problem } from "../../../shared/problem";
import { queue } from "../../../shared/queue";
import { type Database, isDamage, openDisposable, removeDatabase } from "../storage";
import { passagesIn, unsaidIn } from "./passages";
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
  CREATE TABLE IF NOT EXISTS vectors (hash TEXT PRIMARY KEY, model TEXT, cells BLOB);
  CREATE TRIGGER IF NOT EXISTS forget_vectors AFTER DELETE ON scenes BEGIN
    DELETE FROM vectors WHERE hash = old.hash;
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
    const passages = passagesIn(text, detail.sentences).map(({ start, end, sentences }) => ({
      start,
      end,
      text: text.slice(start, end),
      unsaid: unsaidIn(sentences.map((number) => at(detail.sentences, number))),
    }));
    const values = [hash, packed.digest, packed.detail, JSON.stringify(passages)];
    return this.attempt(() => this.database.all("INSERT INTO additions VALUES (?, ?, ?, ?)", ...values));
  }

  remove(hashes: string[]): Promise<void> {
    return this.attempt(() => this.database.all(`DELETE FROM scenes WHERE ${AMONG}`, JSON.stringify(hashes)));
  }

  /** Where the passages start that have any of some phrases, in any form, by their scenes' hashes. */
  async passagesWith(hashes: string[], phrases: string[]): Promise<Map<string, Set<number>>> {
    const rows = await this.rows<{ hash: string; starts: string }>(
      `SELECT hash, json_group_array(start) AS starts FROM words CROSS JOIN passages ON id = words.rowid
      WHERE words MATCH ? AND ${AMONG} GROUP BY hash`,
      phrases.map((phrase) => `"${phrase.replaceAll('"', " ")}"`).join(" OR "),
      JSON.stringify(hashes),
    );
    return new Map(rows.map(({ hash, starts }) => [hash, new Set(JSON.parse(starts) as number[])]));
  }

  /** Those of these scenes that have vectors by this model. */
  async embedded(hashes: string[], model: string): Promise<Set<string>> {
    const sql = `SELECT hash FROM vectors WHERE ${AMONG} AND model = ?`;
    return new Set((await this.rows<{ hash: string }>(sql, JSON.stringify(hashes), model)).map(({ hash }) => hash));
  }

  /** Each scene's vectors, one after another in the order of its passages. */
  async vectors(hashes: string[], model: string): Promise<Map<string, Int8Array>> {
    const sql = `SELECT hash, cells FROM vectors WHERE ${AMONG} AND model = ?`;
    const rows = await this.rows<{ hash: string; cells: Buffer }>(sql, JSON.stringify(hashes), model);
    return new Map(rows.map(({ hash, cells }) => [hash, new Int8Array(cells.buffer, cells.byteOffset, cells.length)]));
  }

  /** They are kept for as long as their scene is. */
  addVectors(hash: string, model: string, cells: Int8Array): Promise<void> {
    const sql = "REPLACE INTO vectors SELECT hash, ?, ? FROM scenes WHERE hash = ?";
    return this.attempt(() => this.database.all(sql, model, Buffer.from(cells.buffer), hash));
  }

  /** A search that fails must say so, for an empty result would be taken for an answer. */
  private async rows<Row>(sql: string, ...values: string[]): Promise<Row[]> {
    try {
      return await this.inTurn(() => this.database.all<Row>(sql, ...values));
    } catch (cause) {
      if (!isDamage(cause)) throw cause;
      await removeDatabase(this.file);
      throw new Problem("The book’s index was damaged: start Throughline again to rebuild it.", "corrupt", { cause });
    }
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
