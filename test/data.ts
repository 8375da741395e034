import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, renameSync, rmSync } from "node:fs";
import os from "node:os";
import path from "node:path";

const DATA = process.env.THROUGHLINE_DATA ?? path.join(__dirname, "../../shared/data");

/** A file of the public data that the evaluations and benchmarks read. None of it is in the project. */
export function dataFile(...parts: string[]): string {
  const file = path.resolve(DATA, ...parts);
  if (existsSync(file)) return file;
  console.error(`${file} is missing: set THROUGHLINE_DATA to the folder that docs/figures.md describes.`);
  process.exit(1);
}

/** The folder of a corpus that comes as `corpus/name.tar.xz`. */
export function unpacked(corpus: string, name = corpus): string {
  const folder = path.join(os.homedir(), ".cache", "throughline-data", name);
  if (existsSync(folder)) return path.join(folder, name);
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  mkdirSync(partial, { recursive: true });
  execFileSync("tar", ["-xf", dataFile(corpus, `${name}.tar.xz`), "-C", partial]);
  renameSync(partial, folder);
  return path.join(folder, name);
}
