import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";

/** Runs the areas that the command line names, or all. An area is a file beside `index` that exports `run`. */
export function runAreas(index: string): void {
  const folder = path.dirname(index);
  const isArea = (file: string) => /^export async function run\(/m.test(readFileSync(path.join(folder, file), "utf8"));
  const all = readdirSync(folder)
    .filter((file) => file.endsWith(".ts") && isArea(file))
    .map((file) => path.parse(file).name);
  const asked = process.argv.slice(2);

  if (asked.some((name) => !all.includes(name))) {
    console.error(`Choose from ${all.join(", ")}.`);
    process.exitCode = 2;
  } else if (asked.length === 1) {
    console.log(`\n${asked[0]}`);
    void import(pathToFileURL(path.join(folder, `${asked[0]}.ts`)).href).then(({ run }) => run());
  } else {
    // A process each, so that one's memory is not counted against the next.
    for (const name of asked.length > 0 ? asked : all) {
      const { status } = spawnSync(process.execPath, [...process.execArgv, index, name], { stdio: "inherit" });
      if (status !== 0) process.exitCode = 1;
    }
  }
}
