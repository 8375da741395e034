/** A first check of a tenth of a novel and of the whole, with no answer known, and a check after an edit. */
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createEngine } from "../../src/main/engine";
import { readBookFile } from "../../src/main/services/story-file";
import { sum } from "../../src/shared/lists";
import { countWords } from "../../src/shared/words";
import { dataFile } from "../data";
import { job } from "../main/engine/engine";
import { SHIPPED, testHome } from "../models";
import { median, printFigures, seconds } from "./timing";

const WORDS = (process.env.WORDS ?? "12000,120000").split(",").map(Number);
const EDITS = [
  "Elizabeth put down her work and went to the window.",
  "Jane lifted her dark eyes, and smiled.",
  "Mr. Bennet shut himself in the library until dinner.",
  "It had begun to rain.",
  "Mr. Darcy, who was a short, fair man, said nothing.",
];

const wordsIn = (scenes) => sum(scenes.map(({ text }) => countWords(text)));

async function measure(engine, scenes) {
  const figures = {};
  figures["Reading, s"] = await seconds(() => engine["story.follow"]({ scenes }, job()));
  const [start, before] = [performance.now(), process.cpuUsage()];
  const report = ({ soFar }) =>
    soFar && (figures["The open scene is checked, s"] ??= (performance.now() - start) / 1000);
  figures["The first check, s"] = await seconds(() =>
    engine["story.check"]({ scenes, first: scenes.at(-1).id }, job(report)),
  );
  figures["  of the processor"] = process.cpuUsage(before).user / 1e6;

  const [shown, times] = [[], []];
  for (const [turn, sentence] of EDITS.entries()) {
    const open = scenes[Math.floor(((turn + 0.5) * scenes.length) / EDITS.length)];
    await engine["story.follow"]({ scenes, first: open.id }, job());
    const edited = scenes.map((scene) => (scene === open ? { ...scene, text: `${scene.text}\n\n${sentence}` } : scene));
    const asked = performance.now();
    const note = ({ soFar }) => soFar && (shown[turn] ??= (performance.now() - asked) / 1000);
    times.push(await seconds(() => engine["story.check"]({ scenes: edited, first: open.id }, job(note))));
    shown[turn] ??= times[turn];
  }
  console.log(`${wordsIn(scenes).toLocaleString("en")} words`);
  printFigures({
    ...figures,
    "After an edit, its scene: median, s": median(shown),
    "  and the slowest": Math.max(...shown),
    "After an edit, the whole book: median, s": median(times),
  });
}

export async function run() {
  const { scenes } = await readBookFile(dataFile("manuscripts", "pride-and-prejudice.txt"));
  for (const words of WORDS) {
    const home = mkdtempSync(path.join(os.tmpdir(), "throughline-bench-"));
    symlinkSync(path.join(await testHome(), "models"), path.join(home, "models"), "junction");
    const opening = scenes.filter((_, place) => wordsIn(scenes.slice(0, place)) < words);
    await measure(createEngine(home, SHIPPED), opening).finally(() => rmSync(home, { recursive: true }));
  }
}
