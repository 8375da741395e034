/** Reading, editing and checking a novel, and a book ten times as long. `TIMES=1` leaves out the long one. */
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

const TIMES = Number(process.env.TIMES ?? 10);
const EDITS = 9;
const ADVERBS = "Then Now Yet So Still Soon Again Indeed Besides However".split(" ");
const goals = ["Elizabeth sells the piano.", "Jane visits London.", "Wickham loses his horse."].map((text) => ({
  id: text,
  text,
  sceneId: null,
}));

async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

function show(name, milliseconds) {
  const time = milliseconds < 1000 ? `${milliseconds.toFixed(0)} ms` : `${(milliseconds / 1000).toFixed(1)} s`;
  console.log(
    `  ${name}`.padEnd(52),
    time.padStart(8),
    `${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`.padStart(8),
  );
}

/** The same scenes with a word put before each sentence, so that no cache has seen them. */
const variant = (scenes, copy) =>
  scenes.map((scene) => ({
    id: `${copy} ${scene.id}`,
    text: scene.text.replace(/(?<=^"?|(?<!Mrs?)[.?!]"? +"?)(?=\p{Lu})/gmu, `${ADVERBS[copy % ADVERBS.length]}, `),
  }));

async function measure(engine, scenes) {
  console.log(`${sum(scenes.map(({ text }) => countWords(text))).toLocaleString("en")} words`);
  show("Reading", await timed(() => engine["story.bible"]({ scenes }, job())));
  show("Checking it once read", await timed(() => engine["story.check"]({ scenes }, job())));

  const view = async (edited) => {
    await engine["story.goals"]({ scenes: edited, goals }, job());
    await engine["story.graph"]({ scenes: edited, goals }, job());
  };
  await view(scenes);
  const times = [];
  for (let edit = 0; edit < EDITS; edit++) {
    const place = Math.floor(((edit + 0.5) * scenes.length) / EDITS);
    const { text } = scenes[place];
    const middle = text.indexOf("\n", text.length / 2);
    const sentence = ` Jane carried ${edit + 2} letters to the library.`;
    scenes = scenes.with(place, { ...scenes[place], text: text.slice(0, middle) + sentence + text.slice(middle) });
    times.push(await timed(() => view(scenes)));
  }
  times.sort((a, b) => a - b);
  show("An edit in mid-scene, to goals and graph: median", times[Math.floor(EDITS / 2)]);
  show("  and the slowest", times.at(-1));
}

export async function run() {
  const { scenes } = await readBookFile(dataFile("manuscripts", "pride-and-prejudice.txt"));
  const home = mkdtempSync(path.join(os.tmpdir(), "throughline-bench-"));
  symlinkSync(path.join(await testHome(), "models"), path.join(home, "models"), "junction");
  try {
    const engine = createEngine(home, SHIPPED);
    await measure(engine, scenes);
    show("Reopening, from the cache", await timed(() => createEngine(home, SHIPPED)["story.bible"]({ scenes }, job())));
    if (TIMES === 1) return;
    const copies = Array.from({ length: TIMES }, (_, copy) => variant(scenes, copy));
    await measure(engine, copies.flat());
  } finally {
    rmSync(home, { recursive: true });
  }
}
