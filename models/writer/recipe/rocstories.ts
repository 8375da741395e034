import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The stories after these stay out of all training, for evaluation. */
const TRAINING_STORIES = 50_000;

export function trainingStories(file: string): string[][] {
  const lines = gunzipSync(readFileSync(file)).toString().split("\n").slice(0, TRAINING_STORIES);
  return lines.map((line) => (JSON.parse(line) as { sentences: string[] }).sentences);
}
