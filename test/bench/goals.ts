/** Ten unmet goals over a scene of 3,000 words, as sentences are added to it. */
import { mkdtempSync, symlinkSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { splitSentences } from "../../src/shared/sentences";
import { paragraphsOf, upTo } from "../eval/goal-cases";
import { testEngine } from "../main/engine/engine";
import { testHome } from "../models";
import { median, printFigures, seconds } from "./timing";

const ADDED = 30;
const GOALS = [
  "Bobbie confesses that she took the money.",
  "Peter breaks his leg.",
  "Mother forgives the Station Master.",
  "Phyllis runs away from home.",
  "The children quarrel about a kitten.",
  "Father is released from prison.",
  "Bobbie realises that Perks is lying.",
  "The house catches fire.",
  "Peter refuses to go to school.",
  "A growing fear of the doctor",
].map((text) => ({ text, sceneId: "0" }));

export async function run() {
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-bench-"));
  const installed = await testHome();
  for (const name of ["models", "knowledge"])
    symlinkSync(path.join(installed, name), path.join(home, name), "junction");
  const engine = testEngine(home);
  await engine("story.goals", "Ada woke.", ["Ada wakes."]);

  const text = upTo(3400, paragraphsOf("the-railway-children").slice(300)).join("\n\n");
  const ends = splitSentences(text).map(({ end }) => end);
  const judgeUpTo = (end) => seconds(() => engine("story.goals", text.slice(0, end), GOALS, { soFar: true }));
  const first = await judgeUpTo(ends.at(-ADDED - 1));
  const times = [];
  for (const end of ends.slice(-ADDED)) times.push(await judgeUpTo(end));
  printFigures({
    "The scene, read and judged for the first time (s)": first,
    "A new sentence, median (s)": median(times),
    "A new sentence, nine in ten (s)": times.toSorted((a, b) => a - b)[Math.floor(0.9 * ADDED)],
    "A new sentence, at most (s)": Math.max(...times),
    "Peak memory (MB)": process.resourceUsage().maxRSS / 1024,
  });
}
