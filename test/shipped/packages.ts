/** Installs the package from `npm pack`, and the last commit by its git URL, and writes a story with each. */
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { ROOT } from "../e2e/programs";
import { testHome } from "../models";

/** `npm run` hands down this project's settings and programs, which a user would not have. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|config_(onnx|local_prefix|allow))/.test(name)),
);
env.PATH = env.PATH.split(path.delimiter)
  .filter((folder) => !folder.includes("node_modules/.bin"))
  .join(path.delimiter);

export async function run() {
  const folder = mkdtempSync(path.join(os.tmpdir(), "throughline-packages-"));
  env.THROUGHLINE_HOME = await testHome();
  const output = (cwd, program, ...args) =>
    execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
  const packed = output(ROOT, "npm", "pack", "--silent", "--pack-destination", folder).split("\n").at(-1);
  const commit = output(ROOT, "git", "rev-parse", "HEAD");

  for (const [name, source] of [
    ["packed", path.join(folder, packed)],
    ["git", `git+${pathToFileURL(ROOT)}#${commit}`],
  ]) {
    const place = path.join(folder, name);
    mkdirSync(place);
    writeFileSync(path.join(place, "package.json"), "{}");
    output(place, "npm", "install", "--no-audit", "--no-fund", "--loglevel=error", source);
    const story = ["--opening", "Ada came home late.", "--goal", "Ada finds the key.", "--seed", "1", "--json"];
    const { sentences, goal } = JSON.parse(output(place, "node_modules/.bin/throughline", "write", ...story));
    assert(goal[0].met, `The install from ${source} did not reach its goal.`);
    console.log(`${name}: ${sentences.map(({ text }) => text).join(" ")}`);
  }
  rmSync(folder, { recursive: true });
}
