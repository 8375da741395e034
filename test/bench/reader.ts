/** Reading a story, ten times that story, and an edit to it. */
import path from "node:path";
import { Reader } from "../../src/main/engine/reader";
import { seeded } from "../../src/main/engine/runtime";
import { countWords } from "../../src/shared/words";

const random = seeded(1);
const pick = (words) => words.split("|")[Math.floor(random() * words.split("|").length)];
const thing = () =>
  `the ${pick("old|wet|heavy|narrow|green|broken")} ${pick("rope|lamp|gate|letter|boat|coat|basket|clock|map")}`;
const sentence = () =>
  `${pick("Nora|She|Tom|He|The keeper")} ${pick("carried|found|mended|dropped|hid")} ${thing()} ${pick("near|behind|under")} ${thing()}, and ${pick("then|later|soon")} ${pick("sold|forgot|opened")} ${thing()}.`;
const story = (sentences) => Array.from({ length: sentences }, sentence).join(" ");

export async function run() {
  const reader = await Reader.load(path.join(__dirname, "../../models/reader"));
  const timed = async (name, text) => {
    const start = performance.now();
    await reader.read(text);
    const [time, memory] = [(performance.now() - start) / 1000, process.resourceUsage().maxRSS / 1000];
    console.log(
      name.padEnd(16),
      `${countWords(text)} words`.padStart(12),
      `${time.toFixed(2)} s`.padStart(9),
      `${memory.toFixed(0)} MB`.padStart(8),
    );
  };
  const scene = story(150);
  await timed("A scene", scene);
  await timed("After an edit", `${scene} ${sentence()}`);
  await timed("Ten times that", story(1500));
}
