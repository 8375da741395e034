import { mkdir } from "node:fs/promises";
import path from "node:path";
import { setTimeout } from "node:timers/promises";
import { Database } from "./database";

const RETRY_MS = 250;

export interface Waiting {
  signal?: AbortSignal;
  /** Called each time that the lock is found to be taken. */
  onWait?: () => void;
}

const takes = (database: Database) =>
  database.exec("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE").then(
    () => true,
    (error: NodeJS.ErrnoException) => {
      if (error.code !== "SQLITE_BUSY") throw error;
      return false;
    },
  );

/**
 * Does some work while no one else who names the same file does, in any process. The lock is that of an empty
 * database, so the system lets go of it when its holder dies.
 */
export async function whileLocked<Result>(
  file: string,
  work: () => Promise<Result>,
  { signal, onWait }: Waiting = {},
): Promise<Result> {
  await mkdir(path.dirname(file), { recursive: true });
  const database = await Database.open(file);
  try {
    while (!(await takes(database))) {
      onWait?.();
      await setTimeout(RETRY_MS);
      signal?.throwIfAborted();
    }
    return await work();
  } finally {
    await database.close();
  }
}
