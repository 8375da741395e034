/**
 * The binary that `sqlite3` downloads for Linux needs glibc 2.38. On an older system it installs, and then fails to
 * load. This compiles it instead, with the node-gyp that comes with npm.
 */
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

const folder = () => path.dirname(createRequire(import.meta.url).resolve("sqlite3/package.json"));

const loads = () => spawnSync(process.execPath, ["--eval", "require('./')"], { cwd: folder() }).status === 0;

function compile() {
  console.error("Compiling SQLite for this system. It takes a few minutes.");
  spawnSync("npm run rebuild", { cwd: folder(), shell: true, stdio: ["ignore", 2, 2] });
  if (loads()) return;
  console.error("SQLite could not be compiled: install Python, make and a C++ compiler, then try again.");
  process.exit(1);
}

export function ensureSqliteLoads() {
  if (!loads()) compile();
}

/** For a Linux release, which should run on any system as old as the one that built it. */
export function ensureSqliteIsCompiled() {
  if (!existsSync(path.join(folder(), "build", "Makefile"))) compile();
}
