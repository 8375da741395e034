import { readFileSync } from "node:fs";
import path from "node:path";

/** An opening, and goals in the order that sense requires. */
export interface Plan {
  opening: string;
  goals: string[];
}

/** A plan a line, with a bar between its sentences. */
export function plansIn(file: string): Plan[] {
  const rows = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(" | "));
  return rows.map(([opening = "", ...goals]) => ({ opening, goals }));
}

export const writtenPlans = () =>
  ["mixed", "everyday", "genre", "literary"].flatMap((name) => plansIn(path.join(__dirname, `../plans/${name}.txt`)));
