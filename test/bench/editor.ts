/** How soon the editor is ready and how soon a key shows, in Chromium, on a novel and on ten times that. */
import { rmSync } from "node:fs";
import { sum } from "../../src/shared/lists";
import type { NewItem } from "../../src/shared/project";
import { type App, launch } from "../e2e/driver";
import { homeWithModelsOf } from "../e2e/writer-home";
import { testHome } from "../models";
import { chaptersOf } from "../book";
import { median } from "./timing";
import { englishOf, scriptInKeys, SETTLE_MS, shortScene } from "./typing";

/**
 * For each key, from its event's time to the end of the frame that shows it. `work` leaves out the idle wait for
 * the display's next refresh, which is up to 16.7 ms whatever the page does. It is text, for tsx rewrites functions.
 */
const TIME_KEYS = `(() => {
  window.keys = [];
  const nextTask = () => new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now());
    port2.postMessage(null);
  });
  let pressed = 0;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  addEventListener("input", () => {
    const start = pressed;
    const handled = nextTask();
    requestAnimationFrame(async () => {
      const frame = performance.now();
      const painted = await nextTask();
      keys.push({ work: Math.min(await handled, frame) - start + painted - frame, whole: painted - start });
    });
  }, true);
})()`;

/** From the click on a project to the first frame with the caret in its text. */
const TIME_OPENING = `new Promise((resolve) => {
  const start = performance.now();
  addEventListener("focusin", ({ target }) => {
    if (target.matches(".ProseMirror")) requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  });
  document.querySelector(".project-title").click();
})`;

const percentile95 = (times: number[]) => times.sort((a, b) => a - b)[Math.floor(times.length * 0.95)]!.toFixed(1);

async function timeTyping(app: App): Promise<string> {
  const { page } = app;
  await page.evaluate("keys.length = 0");
  const script = await scriptInKeys(app);
  const keys = await page.evaluate<{ work: number; whole: number }[]>("keys");
  const [work, whole] = [keys.map(({ work }) => work), keys.map(({ whole }) => whole)].map(percentile95);
  return `${work} (${whole}); script ${median(script).toFixed(2)} (${(sum(script) / script.length).toFixed(2)})`;
}

async function measure(words: number): Promise<Record<string, string | number>> {
  const home = homeWithModelsOf(await testHome());
  const app = await launch("chromium", { home });
  try {
    const long: NewItem = { kind: "scene", title: "Long", prose: englishOf(20_000) };
    await app.open({ title: "Bench", manuscript: [shortScene(), long, ...chaptersOf(words)] });
    await app.command("Library");
    await app.button("Bench").waitFor();
    await app.restart();
    await app.button(/^Other models/).waitFor();

    const ready = Math.round(await app.page.evaluate<number>(TIME_OPENING));
    await app.page.getByText("Read as").waitFor();
    await app.page.evaluate(TIME_KEYS);
    await app.page.waitForTimeout(SETTLE_MS);
    const inShort = await timeTyping(app);
    await app.goTo("Long");
    await app.press("Mod+End");
    const inLong = await timeTyping(app);

    await app.goTo("Short");
    await app.command("Draft to the goals");
    await app.goTo("Long");
    const whileWriting = await timeTyping(app);
    await app.goTo("Short");
    if (!(await app.button("Stop").count())) throw new Error("The draft ended before the typing did.");

    return {
      "editor ready": ready,
      "a key, in 1,500 words": inShort,
      "a key, in 20,000 words": inLong,
      "the same, while a model writes": whileWriting,
    };
  } finally {
    await app.quit();
    rmSync(home, { recursive: true });
  }
}

export async function run(): Promise<void> {
  const [novel, tenfold] = [await measure(120_000), await measure(1_200_000)];
  console.log("Keys are the 95th percentile. In brackets, with the wait for the display's next refresh.");
  console.log("Script is the median. In brackets is the mean, which takes in the saves that typing sets off.");
  const row = (name: string) => [name, { "120,000 words, ms": novel[name], "1,200,000 words, ms": tenfold[name] }];
  console.table(Object.fromEntries(Object.keys(novel).map(row)));
}
