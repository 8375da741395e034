import type { Database as Connection } from "sqlite3";

type Value = string | number | Buffer;

/** The only module that knows which SQLite library is in use. */
export class Database {
  private constructor(private readonly connection: Connection) {}

  static async open(file: string): Promise<Database> {
    const { default: sqlite } = await import("sqlite3");
    const connection = await new Promise<Connection>((resolve, reject) => {
      const opening: Connection = new sqlite.Database(file, (error) => (error ? reject(error) : resolve(opening)));
    });
    connection.configure("busyTimeout", 120_000);
    return new Database(connection);
  }

  all<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return new Promise((resolve, reject) => {
      this.connection.all<Row>(sql, values, (error, rows) => (error ? reject(error) : resolve(rows)));
    });
  }

  exec(sql: string): Promise<void> {
    return new Promise((resolve, reject) => this.connection.exec(sql, (error) => (error ? reject(error) : resolve())));
  }

  /** Many rows in one statement. Of two rows with one key, the first stays. */
  async insert(table: string, rows: Value[][]): Promise<void> {
    const columns = rows[0]?.map((_, column) => `value ->> ${column}`).join();
    if (columns)
      await this.all(`INSERT OR IGNORE INTO ${table} SELECT ${columns} FROM json_each(?)`, JSON.stringify(rows));
  }

  /** Work that has not been committed is undone. */
  close(): Promise<void> {
    return new Promise((resolve, reject) => this.connection.close((error) => (error ? reject(error) : resolve())));
  }
}
