import { existsSync, statSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { Problem } from "../../../shared/problem";
import { Database, isDamage, removeDatabase } from "../storage";
import { GATHER_NEIGHBOURS } from "./neighbours";
import { FRAMES, INDEXES, TABLES } from "./schema";
import { loadWordNet } from "./wordnet";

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

/** Adds the tables that the first release's mirror lacks. */
async function complete(database: Database): Promise<void> {
  const isWhole = async () => (await database.all("SELECT 1 FROM sqlite_schema WHERE name = 'frames'")).length > 0;
  if (await isWhole()) return;
  await database.exec("BEGIN IMMEDIATE");
  // Another process may have done it while this one waited.
  await database.exec((await isWhole()) ? "COMMIT" : `${GATHER_NEIGHBOURS} ${FRAMES} COMMIT`);
}

/** To SQLite, a file that was cut to nothing is a sound database with no tables. */
const isDamaged = (error: unknown) => isDamage(error) || /^SQLITE_ERROR: no such table/.test((error as Error).message);

const identityOf = (file: string) => statSync(file, { bigint: true, throwIfNoEntry: false })?.ino;

interface Connection {
  database: Database;
  /** Tells the file that was opened from one that another process has put in its place. */
  identity: bigint | undefined;
  completed: Promise<void>;
}

async function connect(file: string): Promise<Connection> {
  if (!existsSync(file)) await create(file);
  const identity = identityOf(file);
  const database = await Database.open(file);
  return { database, identity, completed: complete(database) };
}

async function rebuild(file: string, { database, identity }: Connection): Promise<Connection> {
  const isStillThere = identityOf(file) === identity;
  await database.close();
  if (isStillThere) {
    await removeDatabase(file).catch((cause: unknown) => {
      throw new Problem(`${file} is damaged: close Throughline, and delete that file.`, "corrupt", { cause });
    });
    console.error(`${file} was damaged, and is being rebuilt. If it held ConceptNet or VerbAtlas, import them again.`);
  }
  return connect(file);
}

/** The mirror's database. Damage may show at any query: the file is then built again, and the query asked again. */
export class MirrorFile {
  private connection: Promise<Connection>;

  private constructor(readonly file: string) {
    this.connection = connect(file);
  }

  static async open(file: string): Promise<MirrorFile> {
    const opened = new MirrorFile(file);
    await opened.mending(() => Promise.resolve());
    return opened;
  }

  all<Row>(sql: string, ...values: string[]): Promise<Row[]> {
    return this.mending((database) => database.all<Row>(sql, ...values));
  }

  /** For a long transaction, which gets a connection of its own so that queries go on beside it. */
  writing<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    return this.mending(async () => {
      const own = await Database.open(this.file);
      return work(own).finally(() => own.close());
    });
  }

  async close(): Promise<void> {
    await (await this.connection).database.close();
  }

  private async mending<Result>(work: (database: Database) => Promise<Result>): Promise<Result> {
    const using = async ({ database, completed }: Connection) => (await completed, work(database));
    const first = this.connection;
    const connection = await first;
    try {
      return await using(connection);
    } catch (error) {
      if (this.connection === first) {
        if (!isDamaged(error)) throw error;
        this.connection = rebuild(this.file, connection);
      }
      return using(await this.connection);
    }
  }
}
