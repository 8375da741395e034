import { randomUUID } from "node:crypto";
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
  /** When the computer started, since a process id means nothing after a restart. */
  booted: z.number(),
  /** A lock that came along when the folder was copied locks nothing. */
  folder: z.string(),
});
type Holder = z.output<typeof Holder>;

const CLOCK_DRIFT = 5 * 60_000;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === "EPERM";
  }
}

/** The right to write to a project. It is checked before every write, so a writer that has lost it stops. */
export class Lock {
  private readonly file: string;
  private readonly self: Holder;

  constructor(
    private readonly files: Files,
    folder: string,
  ) {
    this.file = path.join(folder, ".lock");
    const booted = Math.round(Date.now() - os.uptime() * 1000);
    this.self = { token: randomUUID(), host: os.hostname(), pid: process.pid, booted, folder };
  }

  /** Takes the lock if it is free or stale, or in any case with `takeOver`. */
  async hold(takeOver = false): Promise<void> {
    const bytes = await this.files.read(this.file);
    const holder = parseJson(Holder, bytes);
    if (holder?.token === this.self.token) return;
    if (holder && !takeOver && !this.isStale(holder)) {
      const where = holder.host === this.self.host ? "in another Throughline window or command" : `on ${holder.host}`;
      throw new Problem(`This project is open ${where}: close it there first.`, "locked");
    }
    if (bytes) await this.files.remove(this.file);
    try {
      await this.files.create(this.file, jsonOf(this.self));
    } catch (error) {
      if (codeOf(error) !== "EEXIST") throw error;
      await this.hold();
    }
  }

  async release(): Promise<void> {
    const holder = parseJson(Holder, await this.files.read(this.file).catch(() => null));
    if (holder?.token === this.self.token) await this.files.discard(this.file);
  }

  /** Nothing here can tell whether another computer has let go, so that is the writer's call. */
  private isStale({ host, pid, booted, folder }: Holder): boolean {
    if (host !== this.self.host) return false;
    return folder !== this.self.folder || Math.abs(booted - this.self.booted) > CLOCK_DRIFT || !isRunning(pid);
  }
}
