/** Gets a fresh clone ready to run. It needs nothing but Node, since it runs before anything is installed. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { ensureSqliteLoads } from "./sqlite.mjs";

const BUILD_INPUTS = ["src", "models", "electron.vite.config.ts", "package-lock.json"];
const BUILD_OUTPUTS = ["out/main/cli.js", "out/preload/index.js", "out/renderer/index.html", "out/notices.json"];

const readJson = (file) => JSON.parse(readFileSync(file, "utf8"));

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** Runs npm with its output on standard error, which leaves standard output to the command that was asked for. */
function npm(...args) {
  return spawnSync(`npm ${args.join(" ")}`, { shell: true, stdio: ["ignore", 2, 2] }).status === 0;
}

function checkNode() {
  const least = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(least, "en", { numeric: true }) < 0) {
    fail(`Throughline needs Node ${least} or later, and this is ${process.versions.node}: install a newer one.`);
  }
}

/** npm writes its record of `node_modules` last, so an install that was cut short counts as missing. */
function isInstalled() {
  const record = "node_modules/.package-lock.json";
  if (!existsSync(record)) return false;
  const installed = readJson(record).packages;
  return Object.entries(readJson("package-lock.json").packages).every(
    ([folder, { version, optional }]) =>
      !folder || optional || (installed[folder]?.version === version && existsSync(folder)),
  );
}

function lastChange(file) {
  const status = statSync(file, { throwIfNoEntry: false });
  const inside = status?.isDirectory() ? readdirSync(file).map((name) => lastChange(path.join(file, name))) : [];
  return Math.max(status?.mtimeMs ?? 0, ...inside);
}

const isBuilt = () => Math.min(...BUILD_OUTPUTS.map(lastChange)) > Math.max(...BUILD_INPUTS.map(lastChange));

/** Moves to the project's folder, installs what is missing and builds what is stale. */
export function prepare() {
  process.chdir(fileURLToPath(new URL("..", import.meta.url)));
  checkNode();
  if (!isInstalled()) {
    console.error("Installing what Throughline needs. The first time takes a few minutes.");
    if (!npm("install", "--include=dev", "--no-save", "--no-audit", "--no-fund")) {
      fail("The install failed: check the connection and npm's message above, then try again.");
    }
  }
  ensureSqliteLoads();
  if (!isBuilt()) {
    console.error("Building Throughline.");
    if (!npm("run", "--silent", "build", "--", "--logLevel", "error")) fail("The build failed: see the message above.");
  }
}
