/** `npm run bench` runs every benchmark, and `npm run bench -- writer` one. Each is a file here that exports `run`. */
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

const isBenchmark = (file: string) =>
  /^export async function run\(/m.test(readFileSync(path.join(__dirname, file), "utf8"));
const all = readdirSync(__dirname)
  .filter((file) => file.endsWith(".ts") && isBenchmark(file))
  .map((file) => path.parse(file).name);
const asked = process.argv.slice(2);

if (asked.some((name) => !all.includes(name))) {
  console.error(`Choose from ${all.join(", ")}.`);
  process.exitCode = 2;
} else if (asked.length === 1) {
  console.log(`\n${asked[0]}`);
  void import(`./${asked[0]}.ts`).then(({ run }) => run());
} else {
  // A process each, so that one's memory is not counted against the next.
  for (const name of asked.length > 0 ? asked : all) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, __filename, name], { stdio: "inherit" });
    if (status !== 0) process.exitCode = 1;
  }
}
