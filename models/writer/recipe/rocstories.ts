import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

/** The stories after these stay out of all training, for evaluation. */
const TRAINING_STORIES = 50_000;

function storiesIn(file: string, start: number, end: number): string[][] {
  const lines = gunzipSync(readFileSync(file)).toString().split("\n").slice(start, end);
  return lines.map((line) => (JSON.parse(line) as { sentences: string[] }).sentences);
}

export const trainingStories = (file: string) => storiesIn(file, 0, TRAINING_STORIES);
export const heldOutStories = (file: string, count: number) =>
  storiesIn(file, TRAINING_STORIES, TRAINING_STORIES + count);
