import { randomUUID } from "node:crypto";
import { readFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";
import { z } from "zod";
import { Problem } from "../../../shared/problem";
import { codeOf, type Files } from "./files";
import { jsonOf, parseJson } from "./json";

const Holder = z.object({
  token: z.string(),
  host: z.string(),
  pid: z.int().positive(),
  /** How long the computer had been running, in seconds. It tells of a restart, and no change of the clock moves it. */
  uptime: z.number().default(0),
  /** Linux's own name for each start, which tells of one even after the old uptime has been passed. */
  boot: z.string().optional(),
  /** The folder's path, and its number on its disk. A lock that came along when the folder was copied locks nothing. */
  folder: z.string(),
  inode: z.number().optional(),
});
type Holder = z.output<typeof Holder>;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** Nothing here can tell whether another computer has let go, so that is the writer's call. */
function isStale(holder: Holder, self: Holder): boolean {
  if (holder.host !== self.host) return false;
  // One folder may have two paths, as through a bind mount.
  const isCopy = holder.folder !== self.folder && holder.inode !== self.inode;
  const hasRestarted = holder.boot && self.boot ? holder.boot !== self.boot : holder.uptime > self.uptime;
  return isCopy || hasRestarted || !isRunning(holder.pid);
}

/** The right to write to a project. It is checked before every write, so a writer that has lost it stops. */
export class Lock {
  private readonly file: string;
  private readonly token = randomUUID();

  constructor(
    private readonly files: Files,
    private readonly folder: string,
  ) {
    this.file = path.join(folder, ".lock");
  }

  /** Takes the lock if it is free or stale, or in any case with `takeOver`. */
  async hold(takeOver = false): Promise<void> {
    const bytes = await this.files.read(this.file);
    const holder = parseJson(Holder, bytes);
    if (holder?.token === this.token) return;
    const self = await this.describe();
    if (holder && !takeOver && !isStale(holder, self)) {
      const where = holder.host === self.host ? "in another Throughline window or command" : `on ${holder.host}`;
      throw new Problem(`This project is open ${where}: close it there first.`, "locked");
    }
    if (bytes) await this.files.remove(this.file);
    try {
      await this.files.create(this.file, jsonOf(self));
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
      await this.hold();
    }
  }

  async release(): Promise<void> {
    const holder = parseJson(Holder, await this.files.read(this.file).catch(() => null));
    if (holder?.token === this.token) await this.files.discard(this.file);
  }

  private async describe(): Promise<Holder> {
    const { token, folder } = this;
    const inode = (await this.files.stat(folder))?.ino;
    const boot = await readFile("/proc/sys/kernel/random/boot_id", "utf8").catch(() => undefined);
    return { token, host: os.hostname(), pid: process.pid, uptime: os.uptime(), boot, folder, inode };
  }
}
