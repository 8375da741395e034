/** What a writer waits for, through the engine's real processes, and the memory of those. */
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { homeFolder } from "../../src/main/services/folders";
import { sum } from "../../src/shared/lists";
import { dataFile } from "../data";
import { watchedEngine } from "./processes";
import { median, printFigures, seconds } from "./timing";

const GOALS = ["Elizabeth finds a letter.", "Elizabeth opens the letter.", "Jane enters the room."];
const TYPED = ["It rained.", "Nobody called.", "The clock struck four.", "The fire was low.", "A door shut upstairs."];
const [PAGE_CHARACTERS, SCENE_PARAGRAPHS] = [1500, 30];

/** A novel in scenes, and its last page alone. */
function stories() {
  const text = readFileSync(dataFile("manuscripts", "pride-and-prejudice.txt"), "utf8");
  const paragraphs = text.split(/(?:\r?\n){2,}/).map((one) => one.replace(/\s+/g, " ").trim());
  const book = [];
  for (let at = 0; at < paragraphs.length; at += SCENE_PARAGRAPHS)
    book.push({ id: String(at), text: paragraphs.slice(at, at + SCENE_PARAGRAPHS).join("\n") });
  const middle = book[book.length >> 1].text;
  const page = { id: "page", text: middle.slice(0, middle.lastIndexOf("\n", PAGE_CHARACTERS)) };
  return { page: [page], book: [...book, page] };
}

const inputFor = (scenes, typed = 0) => ({
  scenes: scenes.with(-1, { id: "page", text: [scenes.at(-1).text, ...TYPED.slice(0, typed)].join(" ") }),
  goals: GOALS.map((text) => ({ id: text, text, sceneId: "page" })),
  ...{ soFar: true, seed: typed, model: process.env.THROUGHLINE_WRITER },
});

/** As the window asks: a sentence is typed, the page is read in the pause, and then suggestions are wanted. */
async function afterPauses(ask, scenes) {
  const [first, all] = [[], []];
  for (let typed = 1; typed <= TYPED.length; typed++) {
    await ask("story.prime", inputFor(scenes, typed));
    const start = performance.now();
    const report = (text) => /\w+\W+\w/.test(text) && (first[typed - 1] ??= (performance.now() - start) / 1000);
    all.push(await seconds(() => ask("story.suggest", inputFor(scenes, typed), { report })));
  }
  return { first: median(first), all: median(all) };
}

/** Until the writer is free for the next call. */
async function cancelling(ask, scenes) {
  const waits = [];
  for (const delay of [300, 700, 1100, 1500, 1900, 2300, 2700]) {
    const controller = new AbortController();
    const draft = ask("story.draft", inputFor(scenes), { signal: controller.signal }).catch(() => {});
    await setTimeout(delay);
    controller.abort();
    waits.push(await seconds(() => Promise.all([draft, ask("story.ideas", { scenes: [], goals: [] })])));
  }
  return { "Cancel, median (ms)": 1000 * median(waits), "Cancel, longest (ms)": 1000 * Math.max(...waits) };
}

async function idling(cpuSeconds) {
  await setTimeout(2000);
  const before = sum(cpuSeconds());
  await setTimeout(10_000);
  return { "Idle, with the models loaded (% of a core)": 10 * (sum(cpuSeconds()) - before) };
}

export async function run() {
  const [{ ask, close, peaks, cpuSeconds }, { page, book }] = [watchedEngine(homeFolder()), stories()];
  await ask("models.install", {});
  await ask("knowledge.related", { word: "boat" });
  close();

  await ask("story.goals", inputFor(page));
  const cold = await seconds(() => ask("story.suggest", inputFor(page)));
  const short = await afterPauses(ask, page);
  let draft;
  const drafting = await seconds(async () => (draft = await ask("story.draft", inputFor(page))));
  printFigures({
    "The first suggestions, with loading (s)": cold,
    "First words of a suggestion, after a pause (s)": short.first,
    "Three ranked suggestions (s)": short.all,
    "A sentence in a draft (s)": drafting / draft.sentences.length,
    ...(await cancelling(ask, page)),
    "Peak memory, both processes (MB)": sum(peaks()),
    ...(await idling(cpuSeconds)),
  });

  await ask("story.follow", { scenes: book });
  const long = await afterPauses(ask, book);
  printFigures({
    "At the end of a novel: first words (s)": long.first,
    "At the end of a novel: three suggestions (s)": long.all,
    "The same, against one page": long.all / short.all,
    "Peak memory with the novel, both processes (MB)": sum(peaks()),
  });
  close();
}
