/**
 * Sentences with a denial, a hedge or a word such as “former”, told shorter. The offers are printed, to be read.
 * `SET=sealed` takes the sealed sentences, whose offers are for a marker who does not tune the code.
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { homeFolder } from "../../src/main/services/folders";
import { testEngine } from "../main/engine/engine";
import { printShare } from "./shares";

export async function run() {
  const sentences = readFileSync(path.join(__dirname, process.env.SET ?? "", "rewrites.txt"), "utf8")
    .trim()
    .split("\n");
  const passage = sentences.join("\n\n");
  const asked = { passage, length: "shorter", seed: 1, model: process.env.THROUGHLINE_WRITER ?? "smollm3-3b" };
  const { changes, left } = await testEngine(homeFolder())("story.rewrite", [], [], asked);
  for (const { start, end, text } of changes) console.log(`${passage.slice(start, end)}\n  ${text}`);
  printShare("Sentences with an offer", [...changes.map(() => true), ...left.map(() => false)]);
}
