/** The tree and the endings of a 1,000-word scene, and of one twenty times as long, through the engine's processes. */
import { engineService } from "../../src/main/services/engine";
import { forkProcess } from "../../src/main/services/engine-process";
import { homeFolder } from "../../src/main/services/folders";
import { readBookFile } from "../../src/main/services/story-file";
import { countWords } from "../../src/shared/words";
import { dataFile } from "../data";

/** Takes the next so many words of some paragraphs, so that no call is answered from a cache. */
function scene(paragraphs: string[], words: number) {
  let text = paragraphs.shift();
  while (countWords(text) < words) text += `\n\n${paragraphs.shift()}`;
  return { scenes: [{ id: "scene", text }], goals: [], seed: 1 };
}

export async function run() {
  const { scenes } = await readBookFile(dataFile("manuscripts", "wizard-of-oz.md"));
  const paragraphs = scenes.slice(2).flatMap(({ text }) => text.split(/\n+/));
  const { ask, close } = engineService({ home: homeFolder(), startProcess: forkProcess });
  async function measure(name: string, words: number, { isRead = false } = {}): Promise<void> {
    const input = scene(paragraphs, words);
    if (isRead) await ask("story.bible", input);
    const start = performance.now();
    const seconds = () => (performance.now() - start) / 1000;
    await ask("endings.tree", input);
    const times = [seconds()];
    await ask("endings.propose", input, { report: () => void (times[1] ??= seconds()) });
    console.log(name.padEnd(36), ...[...times, seconds()].map((time) => time.toFixed(2).padStart(13)));
  }
  try {
    await ask("models.install", {});
    await ask("models.install", { ids: ["endings"] });
    await ask("knowledge.related", { word: "boat" });
    close();
    console.log(
      "Seconds from asking, until".padEnd(36),
      ...["the tree", "one ending", "all"].map((one) => one.padStart(13)),
    );
    await measure("1,000 words, with loading", 1000);
    await measure("1,000 words", 1000);
    await measure("1,000 words, just read for the bible", 1000, { isRead: true });
    await measure("20,000 words", 20_000);
  } finally {
    close();
  }
}
