import { spawn } from "node:child_process";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import os from "node:os";
import path from "node:path";

const OPENERS: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };

const pageLeadingTo = (url: string) =>
  `<!doctype html><title>Throughline</title><meta http-equiv="refresh" content="0;url=${url}"><a href="${url}">Open Throughline</a>`;

/**
 * Opens an address that holds a secret in the default browser. Every user of the computer can read a command line, so
 * the browser is given a private page that leads there. The page is deleted once `done` resolves.
 */
export async function openPrivately(url: string, done: Promise<unknown>): Promise<void> {
  // A browser from Snap can read neither the temporary folder nor a hidden one.
  const folder = await mkdtemp(path.join(os.homedir(), "throughline-opening-"));
  try {
    const page = path.join(folder, "index.html");
    await writeFile(page, pageLeadingTo(url), { mode: 0o600 });
    spawn(OPENERS[process.platform] ?? "xdg-open", [page], { stdio: "ignore", detached: true })
      .on("error", () => {})
      .unref();
    await done;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
