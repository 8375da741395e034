/** Reading, editing and checking a novel, and a book ten times as long. `TIMES=1` leaves out the long one. */
import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { createEngine } from "../../src/main/engine";
import { readBookFile } from "../../src/main/services/story-file";
import { best, sum } from "../../src/shared/lists";
import { countWords } from "../../src/shared/words";
import { dataFile } from "../data";
import { job } from "../main/engine/engine";
import { SHIPPED, testHome } from "../models";

const TIMES = Number(process.env.TIMES ?? 10);
const EDITS = 9;
const goals = ["Elizabeth sells the piano.", "Jane visits London.", "Wickham loses his horse."].map((text) => ({
  id: text,
  text,
  sceneId: null,
}));

/** In milliseconds: by the clock, and of the processor, which other programs disturb less. */
async function timed(work) {
  const [start, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { clock: performance.now() - start, processor: (user + system) / 1000 };
}

const median = (times) => times.toSorted((a, b) => a.clock - b.clock)[Math.floor(times.length / 2)];

function show(name, { clock, processor }) {
  const inUnits = (time) => (time < 1000 ? `${time.toFixed(0)} ms` : `${(time / 1000).toFixed(1)} s`).padStart(8);
  const peak = `${(process.resourceUsage().maxRSS / 1000).toFixed(0)} MB`.padStart(8);
  console.log(`  ${name}`.padEnd(52), inUnits(clock), inUnits(processor), peak);
}

/** The same scenes under a heading of their own. Each is read anew, but the network has seen its sentences. */
const variant = (scenes, copy) =>
  scenes.map((scene) => ({ id: `${copy} ${scene.id}`, text: `Book ${copy + 1}.\n\n${scene.text}` }));

async function measure(engine, scenes) {
  console.log(
    `${sum(scenes.map(({ text }) => countWords(text))).toLocaleString("en")} words`.padEnd(52),
    "   clock processor    peak",
  );
  show("Reading", await timed(() => engine["story.bible"]({ scenes }, job())));
  show("Checking it once read", await timed(() => engine["story.check"]({ scenes }, job())));

  const view = async (edited) => {
    await engine["story.goals"]({ scenes: edited, goals }, job());
    await engine["story.graph"]({ scenes: edited, goals }, job());
  };
  await view(scenes);
  const [openings, times] = [[], []];
  for (let edit = 0; edit < EDITS; edit++) {
    const place = Math.floor(((edit + 0.5) * scenes.length) / EDITS);
    const { id, text } = scenes[place];
    // As the window does when the writer goes to a scene.
    openings.push(await timed(() => engine["story.follow"]({ scenes, first: id }, job())));
    const middle = text.indexOf("\n", text.length / 2);
    const sentence = ` Jane carried ${edit + 2} letters to the library.`;
    scenes = scenes.with(place, { ...scenes[place], text: text.slice(0, middle) + sentence + text.slice(middle) });
    times.push(await timed(() => view(scenes)));
  }
  show("Taking up a scene, in the background: median", median(openings));
  show("An edit in mid-scene, to goals and graph: median", median(times));
  show(
    "  and the slowest",
    best(times, ({ clock }) => clock),
  );
  show("Checking it after an edit", await timed(() => engine["story.check"]({ scenes }, job())));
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
