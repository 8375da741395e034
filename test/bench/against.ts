/**
 * This build beside the one in the checkout that `AGAINST` names, which must have been built. Each is served as it is
 * to a page, with the models by which it follows goals. `CHAPTERS` takes only the start of the novel.
 */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import path from "node:path";
import { readBookFile } from "../../src/main/services/story-file";
import { sum } from "../../src/shared/lists";
import { BLOCK_GAP } from "../../src/shared/prose";
import { dataFile } from "../data";
import { launch } from "../e2e/driver";
import { openInChromium } from "../e2e/hosts";
import { ROOT } from "../e2e/programs";
import { homeWithModelsOf } from "../e2e/writer-home";
import { TEST_HOME, testHome } from "../models";
import { serve, type Served, type Times } from "./served";
import { median } from "./timing";
import { scriptInKeys, SETTLE_MS, shortScene } from "./typing";

const EDITS = 9;
const goals = ["Elizabeth sells the piano.", "Jane visits London.", "Wickham loses his horse."].map((text) => ({
  id: text,
  text,
  sceneId: null,
}));

interface Build {
  root: string;
  home: string;
  served: Served;
  folder: string;
}

/** A home that is kept between runs, into which another build installs its own models. */
function modelsOf(root: string): string {
  const home = path.join(TEST_HOME, "against");
  mkdirSync(path.join(home, "knowledge"), { recursive: true });
  const catalogue = JSON.parse(readFileSync(path.join(root, "models/catalogue.json"), "utf8"));
  const ids = catalogue.filter(({ role }) => /^(entailment|judge|embedder)$/.test(role)).map(({ id }) => id);
  execFileSync(process.execPath, [path.join(root, "out/main/cli.js"), "models", "install", ...ids], {
    env: { ...process.env, THROUGHLINE_HOME: home },
  });
  return home;
}

const chapterOf = (text: string, place: number) => ({
  kind: "chapter",
  children: [
    {
      id: `scene-${place}`,
      kind: "scene",
      prose: text.split(BLOCK_GAP).map((text) => ({ kind: "paragraph", runs: [{ text }] })),
    },
  ],
});

async function start(root: string, models: string, chapters: string[]): Promise<Build> {
  const home = homeWithModelsOf(models);
  const served = await serve(root, home);
  const content = { title: "Bench", manuscript: [shortScene(), ...chapters.map(chapterOf)] };
  const { folder } = await served.ask("projects.create", { content, parent: home });
  return { root, home, served, folder };
}

/** As the window does, with the engine still to be started. */
const open = ({ served: { ask, timed }, folder }: Build) =>
  timed(async () => {
    await ask("projects.open", { folder });
    await ask("book.follow", { folder });
    await ask("book.bible", { folder, soFar: true });
  });

async function reopen(build: Build): Promise<Times> {
  await build.served.stop();
  build.served = await serve(build.root, build.home);
  return open(build);
}

async function showGoalsAndGraph({ served: { ask }, folder }: Build): Promise<void> {
  await ask("book.goals", { folder, goals });
  await ask("book.graph", { folder, goals, soFar: true });
}

/** From the save of a sentence in mid-scene. The writer has been in the scene for a moment, so it has been taken up. */
async function edit(build: Build, id: string, sentence: string): Promise<Times> {
  const { served, folder } = build;
  await served.ask("book.follow", { folder, first: id });
  await showGoalsAndGraph(build);
  const { version, ...content } = await served.ask("scenes.read", { folder, id });
  content.prose[content.prose.length >> 1].runs.at(-1).text += ` ${sentence}`;
  return served.timed(async () => {
    await served.ask("scenes.save", { folder, id, base: version, content });
    await showGoalsAndGraph(build);
  });
}

async function type({ served: { url, pid }, home }: Build): Promise<number[]> {
  const app = await launch(() => openInChromium(url, pid), { home });
  try {
    await app.button("Bench").click();
    await app.opened("Bench");
    await app.page.waitForTimeout(SETTLE_MS);
    return await scriptInKeys(app);
  } finally {
    await app.quit();
  }
}

function show(name: string, [theirs, ours]: number[]): void {
  const inUnits = (time: number) =>
    time < 1000 ? `${time.toFixed(time < 10 ? 2 : 0)} ms` : `${(time / 1000).toFixed(1)} s`;
  const cells = [inUnits(theirs), inUnits(ours), (theirs / ours).toFixed(2)];
  console.log(name.padEnd(44), ...cells.map((cell) => cell.padStart(9)));
}

function showTimes(name: string, times: Times[][], summary = median): void {
  const of = (kind: keyof Times) => times.map((own) => summary(own.map((one) => one[kind])));
  show(name, of("clock"));
  show("  in processor time", of("processor"));
}

const mean = (values: number[]) => sum(values) / values.length;

async function compare(builds: Build[], chapters: number): Promise<void> {
  /** The builds take turns, so that a change in the machine's load falls on both. */
  async function inTurns(rounds: number, measure: (build: Build, round: number) => Promise<Times>) {
    const times = builds.map((): Times[] => []);
    for (let round = 0; round < rounds; round++)
      for (const [place, build] of builds.entries()) times[place].push(await measure(build, round));
    return times;
  }
  console.log("".padEnd(44), ...["other", "this", "ratio"].map((cell) => cell.padStart(9)));
  showTimes("First read", await inTurns(1, open));
  showTimes("Reopening, until the bible is whole", await inTurns(1, reopen));

  await Promise.all(builds.map(showGoalsAndGraph));
  const edits = await inTurns(EDITS, (build, round) => {
    const place = Math.floor(((round + 0.5) * chapters) / EDITS);
    return edit(build, `scene-${place}`, `Jane carried ${round + 2} letters to the library.`);
  });
  showTimes("An edit, shown in goals and graph: median", edits);
  showTimes("The same: mean", edits, mean);

  const keys = await Promise.all(builds.map(type));
  show("Script in a key press: mean, with saves", keys.map(mean));
  show("The same: median", keys.map(median));
}

export async function run(): Promise<void> {
  const { AGAINST, CHAPTERS } = process.env;
  if (!AGAINST) return console.log("Set AGAINST to the folder of another checkout that has been built.");
  const { scenes } = await readBookFile(dataFile("manuscripts", "pride-and-prejudice.txt"));
  const chapters = scenes.slice(0, Number(CHAPTERS ?? Infinity)).map(({ text }) => text);
  const builds: Build[] = [];
  try {
    builds.push(await start(AGAINST, modelsOf(AGAINST), chapters));
    builds.push(await start(ROOT, await testHome(), chapters));
    await compare(builds, chapters.length);
  } finally {
    for (const { served, home } of builds) {
      await served.stop();
      rmSync(home, { recursive: true });
    }
  }
}
