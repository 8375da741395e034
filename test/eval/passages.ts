/**
 * Passages by a large writer beside the small writer's sentence search, at 200 words. It prints the pairs shuffled, to
 * be read blind, and keeps each story on disk, so it resumes.
 *
 * THROUGHLINE_WRITER names the large writer, THROUGHLINE_STORIES another file of cases, and THROUGHLINE_MOST how many.
 */
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { seeded, shuffled } from "../../src/main/engine/runtime";
import { repeats, wordsIn } from "../../src/main/engine/writer/passages/echoes";
import { homeFolder } from "../../src/main/services/folders";
import { spelledOut } from "../../src/shared/drafts";
import { countWords } from "../../src/shared/words";
import { testEngine } from "../main/engine/engine";
import { interval, printShare } from "./shares";

const FOLDER = path.join(os.homedir(), ".cache", "throughline-data", "passages");
const WORDS = 200;
const { THROUGHLINE_WRITER, THROUGHLINE_STORIES, THROUGHLINE_MOST } = process.env;
const WAYS = [
  { method: "passages", model: THROUGHLINE_WRITER ?? "smollm3-3b" },
  { method: "guided", model: "smollm2-360m" },
];

async function storyOf(engine, { text, goal }, way) {
  const name = createHash("sha1")
    .update(JSON.stringify([text, goal, way]))
    .digest("hex");
  const file = path.join(FOLDER, `${name}.json`);
  if (!existsSync(file)) {
    const started = process.cpuUsage();
    const draft = await engine("story.draft", text, goal, { ...way, words: WORDS, ordered: false, seed: 1 });
    const { user, system } = process.cpuUsage(started);
    writeFileSync(file, JSON.stringify({ ...draft, seconds: (user + system) / 1e6 }));
  }
  const draft = JSON.parse(readFileSync(file, "utf8"));
  return { ...draft, way, prose: spelledOut(draft.sentences).trim() };
}

function printFigures(cases, stories): void {
  const goals = stories.flatMap(({ goals, sentences }) =>
    goals.map((goal) => ({ ...goal, by: sentences[goal.sentence]?.text })),
  );
  const pairs = cases.flatMap(({ before }, index) =>
    before.map((pair) => pair.map((at) => stories[index].goals[at].sentence)),
  );
  const has = (text: string, part: string) => wordsIn(text).join(" ").includes(wordsIn(part).join(" "));
  printShare(
    "Goals reached, by the app's own judge",
    goals.map(({ met }) => met),
  );
  printShare(
    "Causes before their effects",
    pairs.filter((pair) => !pair.includes(null)).map(([a, b]) => a < b),
  );
  printShare(
    "Goals given word for word",
    goals.filter(({ by }) => by).map(({ by, text }) => has(by, text)),
  );
  printShare(
    "Stories that repeat six words",
    stories.map(({ prose }) => repeats(prose, "")),
  );
  printShare(
    "Stories with speech",
    stories.map(({ prose }) => /["“]/.test(prose)),
  );
  console.log("Words:", stories.map(({ prose }) => countWords(prose)).join(", "));
  console.log("Mean seconds of processor time:", Math.round(interval(stories.map(({ seconds }) => seconds))[0]));
}

export async function run() {
  mkdirSync(FOLDER, { recursive: true });
  const engine = testEngine(homeFolder());
  const lines = readFileSync(THROUGHLINE_STORIES ?? path.join(__dirname, "stories.jsonl"), "utf8")
    .trim()
    .split("\n");
  const cases = lines
    .map((line) => JSON.parse(line))
    .filter(({ kind }) => kind === "literary")
    .map((one) => ({ text: one.opening, ...one }))
    .slice(0, Number(THROUGHLINE_MOST ?? Infinity));

  // Only one writer is in memory at a time.
  const stories = WAYS.map(() => []);
  for (const [index, way] of WAYS.entries())
    for (const one of cases) stories[index].push(await storyOf(engine, one, way));

  const random = seeded(1);
  const key = cases.map(({ text, goal }, index) => {
    const [a, b] = shuffled(
      stories.map((all) => all[index]),
      random,
    );
    console.log(`\n${index + 1}. ${text}\nGoals: ${goal.join(" ")}\n\nA: ${a.prose}\n\nB: ${b.prose}`);
    return `${index + 1}. A is ${a.way.method}`;
  });
  writeFileSync(path.join(FOLDER, "key.txt"), key.join("\n"));
  console.log(`\nThe key is in ${FOLDER}. Delete that folder to write afresh.`);
  for (const [index, { method, model }] of WAYS.entries()) {
    console.log(`\n${method}, ${model}`);
    printFigures(cases, stories[index]);
  }
}
