import { readFileSync } from "node:fs";
import path from "node:path";

/** The rows of a sealed set. Print no part of them. */
export const sealed = (name: string) =>
  readFileSync(path.join(__dirname, "sealed", `${name}.jsonl`), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export const shareOf = (rows: object[], mark: string) => `${rows.filter((row) => row[mark]).length} of ${rows.length}`;
