import { createHash, randomUUID } from "node:crypto";
import fs from "node:fs/promises";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";

/** Every step of I/O that a project takes. Tests pass in one that fails. */
export type Disk = Pick<typeof fs, "lstat" | "readFile" | "readdir" | "mkdir" | "open" | "rename" | "rm" | "rmdir">;

export const LARGEST_FILE = 256 * 2 ** 20;

/** What Windows says while a scanner or a sync client holds a file. */
const HELD = ["EBUSY", "EPERM", "EACCES"];

export const codeOf = (error: unknown) => (error as NodeJS.ErrnoException | undefined)?.code ?? "";
export const hashOf = (data: Uint8Array | string) => createHash("sha256").update(data).digest("hex").slice(0, 32);

const refusal = (code: string, file: string) => Object.assign(new Error(`${code}: ${file}`), { code });

/** Gives `value` for the errors named, and throws any other. */
const tolerate =
  <T>(value: T, ...codes: string[]) =>
  (error: unknown) => {
    if (codes.includes(codeOf(error))) return value;
    throw error;
  };

/** Careful file operations: absent is never confused with unreadable, links are not followed, writes are flushed. */
export class Files {
  /** @param waits The milliseconds between tries at a file that is held. */
  constructor(
    private readonly disk: Disk = fs,
    private readonly waits = [10, 20, 40, 80, 160, 320],
  ) {}

  private async patiently<T>(step: () => Promise<T>, codes = HELD): Promise<T> {
    for (const wait of this.waits) {
      try {
        return await step();
      } catch (error) {
        if (!codes.includes(codeOf(error))) throw error;
        await pause(wait);
      }
    }
    return step();
  }

  stat(file: string) {
    return this.disk.lstat(file).catch(tolerate(null, "ENOENT", "ENOTDIR"));
  }

  /** Null only when there is no such file. */
  async read(file: string): Promise<Buffer | null> {
    const stat = await this.stat(file);
    if (!stat) return null;
    if (!stat.isFile()) throw refusal("ELOOP", file);
    if (stat.size > LARGEST_FILE) throw refusal("EFBIG", file);
    return this.patiently(() => this.disk.readFile(file), ["EBUSY"]).catch(tolerate(null, "ENOENT"));
  }

  /** The names in a folder, sorted. One that is not there has none. */
  async list(folder: string): Promise<string[]> {
    return (await this.hasFolder(folder)) ? (await this.disk.readdir(folder)).sort() : [];
  }

  async hasFolder(folder: string): Promise<boolean> {
    const stat = await this.stat(folder);
    if (stat && !stat.isDirectory()) throw refusal("ELOOP", folder);
    return stat !== null;
  }

  /** Makes a folder inside one that must exist, so that a project that has vanished is not quietly begun again. */
  async makeFolder(folder: string): Promise<void> {
    if (await this.hasFolder(folder)) return;
    await this.disk.mkdir(folder).catch(tolerate(undefined, "EEXIST"));
    await this.flushFolder(path.dirname(folder));
  }

  async makePath(folder: string): Promise<void> {
    await this.disk.mkdir(folder, { recursive: true });
  }

  /** Writes and flushes a file that must not exist yet. */
  async create(file: string, data: Uint8Array | string): Promise<void> {
    const handle = await this.disk.open(file, "wx");
    try {
      await handle.writeFile(data);
      await handle.sync();
    } finally {
      await handle.close();
    }
  }

  /** Puts a file in place, whole or not at all: write, flush, rename, flush the folder. */
  async replace(file: string, data: Uint8Array | string): Promise<void> {
    const temporary = path.join(path.dirname(file), `.${randomUUID()}.tmp`);
    try {
      await this.create(temporary, data);
      await this.rename(temporary, file);
    } catch (error) {
      await this.discard(temporary);
      throw error;
    }
    await this.flushFolder(path.dirname(file));
  }

  rename(from: string, to: string): Promise<void> {
    return this.patiently(() => this.disk.rename(from, to));
  }

  remove(file: string): Promise<void> {
    return this.patiently(() => this.disk.rm(file, { force: true, recursive: true }));
  }

  removeEmptyFolder(folder: string): Promise<void> {
    return this.disk.rmdir(folder).catch(tolerate(undefined, "ENOENT"));
  }

  /** Removes something that does no harm if it stays. */
  discard(file: string): Promise<void> {
    return this.remove(file).catch(() => {});
  }

  /** Makes a rename survive a power cut. Windows has no such step, nor have some network drives. */
  async flushFolder(folder: string): Promise<void> {
    if (process.platform === "win32") return;
    const handle = await this.disk.open(folder, "r");
    try {
      await handle.sync().catch(tolerate(undefined, "EINVAL", "ENOTSUP"));
    } finally {
      await handle.close();
    }
  }
}
