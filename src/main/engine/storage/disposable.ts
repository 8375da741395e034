import { mkdir, rm } from "node:fs/promises";
import path from "node:path";
import { Database } from "./database";

export const isDamage = (error: unknown) => /^SQLITE_(NOTADB|CORRUPT)$/.test((error as { code?: string }).code ?? "");

export async function removeDatabase(file: string): Promise<void> {
  for (const suffix of ["", "-wal", "-shm"]) await rm(file + suffix, { force: true });
}

async function connect(file: string, schema: string): Promise<Database> {
  const database = await Database.open(file);
  try {
    await database.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; ${schema}`);
    return database;
  } catch (error) {
    await database.close();
    throw error;
  }
}

/** A database that holds nothing that cannot be made again. A damaged one is begun afresh, and one that cannot be written is kept in memory. */
export async function openDisposable(file: string, schema: string): Promise<Database> {
  try {
    await mkdir(path.dirname(file), { recursive: true });
    return await connect(file, schema).catch(async (error: unknown) => {
      if (!isDamage(error)) throw error;
      await removeDatabase(file);
      return connect(file, schema);
    });
  } catch {
    return connect(":memory:", schema);
  }
}
