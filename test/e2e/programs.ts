/** Finds the outside programs that the end-to-end tests drive. */
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { chromium } from "playwright-core";

export const ROOT = path.resolve(__dirname, "../..");

const onPath = (name: string) =>
  (process.env.PATH ?? "")
    .split(path.delimiter)
    .map((folder) => path.join(folder, name))
    .find(existsSync);

export const chromiumPath = [
  process.env.CHROMIUM_PATH,
  ...["chromium", "chromium-browser", "google-chrome"].map(onPath),
  chromium.executablePath(),
].find((file) => file && existsSync(file));

export const llamaServerPath = process.env.LLAMA_SERVER_PATH ?? onPath("llama-server");

export const stracePath = onPath("strace");

const needsDisplay = process.platform === "linux" && !process.env.DISPLAY;

/** Electron's package follows ELECTRON_OVERRIDE_DIST_PATH, and otherwise downloads its program. */
export function findElectron(): string | undefined {
  if (needsDisplay && !onPath("Xvfb")) return undefined;
  const { stdout } = spawnSync(process.execPath, ["--print", "require('electron')"], { cwd: ROOT, encoding: "utf8" });
  return [stdout.trim().split("\n").at(-1)!].find(existsSync);
}

/** A display of its own, where there is none. */
export async function display(): Promise<{ env: Record<string, string>; close(): void }> {
  const screen = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"];
  const xvfb = needsDisplay ? spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] }) : undefined;
  return {
    env: xvfb ? { DISPLAY: `:${String(await once(xvfb.stdout, "data")).trim()}` } : {},
    close: () => xvfb?.kill(),
  };
}

/**
 * How to start this project in Electron.
 * @param under A command to run it under.
 */
export async function prepareElectron(under: string[] = []) {
  const found = findElectron();
  if (!found)
    throw new Error("These tests need Electron and a display: set ELECTRON_OVERRIDE_DIST_PATH, install Xvfb.");
  let executablePath = found;

  // A bare runtime has no default app to load a folder with, and runs only what lies in its own resources.
  const resources = path.join(path.dirname(found), "resources");
  const isBare = existsSync(resources) && readdirSync(resources).length === 0;
  const copy = mkdtempSync(path.join(os.tmpdir(), "throughline-electron-"));
  if (isBare) {
    cpSync(path.dirname(found), copy, { recursive: true });
    symlinkSync(ROOT, path.join(copy, "resources", "app"));
    executablePath = path.join(copy, path.basename(found));
  }

  if (under.length > 0) {
    const command = [...under, executablePath].map((word) => `'${word}'`).join(" ");
    writeFileSync((executablePath = path.join(copy, "under.sh")), `#!/bin/sh\nexec ${command} "$@"\n`, { mode: 0o755 });
  }

  const { env, close } = await display();
  function dispose(): void {
    close();
    rmSync(copy, { recursive: true, force: true });
  }
  process.once("exit", dispose);

  return {
    executablePath,
    // Chromium's process sandbox refuses to start as root, which a container usually is.
    args: [...(isBare ? [] : [ROOT]), ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    env,
    dispose,
  };
}
