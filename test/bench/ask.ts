/** Indexing a novel and asking it questions, and the same in a book ten times as long. `TIMES=1` leaves out the long one. */
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createEngine } from "../../src/main/engine";
import { readBookFile } from "../../src/main/services/story-file";
import { sum } from "../../src/shared/lists";
import { countWords } from "../../src/shared/words";
import { dataFile, unpacked } from "../data";
import { job } from "../main/engine/engine";
import { SHIPPED, testHome } from "../models";
import { median } from "./timing";

const TIMES = Number(process.env.TIMES ?? 10);
/** The first of each book's is shown apart, since it may load the models. */
const QUESTIONS = [
  [
    "How much money does Bingley have?",
    "Why does Jane fall ill?",
    "Who is to inherit Longbourn?",
    "What instrument does Georgiana play?",
    "Where are the militia sent for the summer?",
    "When do Wickham and Lydia last meet?",
  ],
  [
    "What are the claws made of?",
    "Why does Klaus shoot Rudi?",
    "What does the boy carry?",
    "Where is the escape ship hidden?",
    "How does Tasso destroy the machines?",
    "When do Jane and Bingley last meet?",
  ],
];

/** Gives, when it is called, the milliseconds since: by the clock, and of the processor. */
function stopwatch() {
  const [start, before] = [performance.now(), process.cpuUsage()];
  return () => {
    const { user, system } = process.cpuUsage(before);
    return [performance.now() - start, (user + system) / 1000];
  };
}

function show(name, times) {
  const inUnits = (time) => (time < 1000 ? `${time.toFixed(0)} ms` : `${(time / 1000).toFixed(1)} s`).padStart(9);
  console.log(`  ${name}`.padEnd(52), ...times.map(inUnits));
}

const heading = (scenes) =>
  console.log(
    `${sum(scenes.map(({ text }) => countWords(text))).toLocaleString("en")} words`.padEnd(52),
    "    clock processor",
  );

async function takeIn(engine, scenes, what) {
  const reading = stopwatch();
  await engine["story.follow"]({ scenes }, job());
  const read = reading();
  show(`Reading ${what}`, read);
  const indexing = stopwatch();
  await engine["story.index"]({ scenes }, job());
  const indexed = indexing();
  show("Indexing it", indexed);
  const shares = indexed.map((time, column) => `${Math.round((100 * time) / read[column])}%`.padStart(9));
  console.log("    as a share of reading".padEnd(52), ...shares);
}

/** Until the passages come. The sheets, which follow, are not waited for. */
async function passagesFor(engine, scenes, question) {
  const [controller, since] = [new AbortController(), stopwatch()];
  let times;
  const report = () => ((times = since()), controller.abort());
  await engine["story.ask"]({ scenes, question }, job(report, controller.signal)).catch((error) => {
    if (!times) throw error;
  });
  return times;
}

async function ask(engine, scenes, [first, ...questions]) {
  show("The first question's passages", await passagesFor(engine, scenes, first));
  const times = [];
  for (const question of questions) times.push(await passagesFor(engine, scenes, question));
  const columns = [0, 1].map((column) => times.map((row) => row[column]));
  show("A later question's: median", columns.map(median));
  show(
    "  and the slowest",
    columns.map((column) => Math.max(...column)),
  );
}

export async function run() {
  const { scenes } = await readBookFile(dataFile("manuscripts", "pride-and-prejudice.txt"));
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-bench-"));
  symlinkSync(path.join(await testHome(), "models"), path.join(home, "models"), "junction");
  try {
    const engine = createEngine(home, SHIPPED);
    heading(scenes);
    await takeIn(engine, scenes, "the novel");
    await ask(engine, scenes, QUESTIONS[0]);
    if (TIMES === 1) return;

    // The models have seen these copies' sentences, so the costs are taken on a new story that is added to them.
    const copyOf = (_, copy) =>
      copy === 0
        ? scenes
        : scenes.map(({ id, text }) => ({ id: `${copy} ${id}`, text: `${text}\n\nBook ${copy + 1}.` }));
    const copies = Array.from({ length: TIMES }, copyOf).flat();
    await engine["story.index"]({ scenes: copies }, job());
    const story = await readBookFile(path.join(unpacked("novels"), "second-variety.md"));
    const long = [...copies, ...story.scenes.map(({ id, text }) => ({ id: `added ${id}`, text }))];
    heading(long);
    await takeIn(engine, long, "its last 15,000 words");
    await ask(engine, long, QUESTIONS[1]);
  } finally {
    rmSync(home, { recursive: true });
  }
}
