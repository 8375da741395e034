import fs from "node:fs/promises";
import type { Disk } from "../../../src/main/projects/disk";

export interface Step {
  name: keyof Disk | "write" | "flush" | "close";
  file: string;
  /** For a write: puts down half of the data. */
  writeHalf?: () => Promise<void>;
}

export const refuse = (code: string): never => {
  throw Object.assign(new Error(code), { code });
};

/** The real disk, with a hook before every step that may throw in its place. It does not wait for flushes. */
export function faultyDisk(before: (step: Step) => unknown): Disk {
  const names = ["lstat", "readFile", "readdir", "mkdir", "rename", "rm", "rmdir"] as const;
  const plain = names.map((name) => [
    name,
    async (file: string, option: never) => {
      await before({ name, file });
      return fs[name](file, option);
    },
  ]);
  async function open(file: string, flags: string) {
    await before({ name: "open", file });
    const handle = await fs.open(file, flags);
    return {
      async writeFile(data: Buffer) {
        await before({ name: "write", file, writeHalf: () => handle.writeFile(data.subarray(0, data.length >> 1)) });
        await handle.writeFile(data);
      },
      sync: async () => before({ name: "flush", file }),
      close: () => handle.close().then(() => before({ name: "close", file })),
    };
  }
  return { ...Object.fromEntries(plain), open };
}
