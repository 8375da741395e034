/** Short unseen passages, errors planted far apart in two real books, and the findings in those books as they stand. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { createEngine } from "../../src/main/engine";
import { seeded } from "../../src/main/engine/runtime";
import { readBookFile } from "../../src/main/services/story-file";
import { countWords } from "../../src/shared/words";
import { dataFile } from "../data";
import { job } from "../main/engine/engine";
import { SHIPPED, testHome } from "../models";
import { PLANTS } from "./plants";

const APART = 10_000;
/** The first sentence goes after this share of the book, by when the extra has left it. */
const SETTLED = 0.2;
const BOOKS = [
  { file: "wizard-of-oz.md", women: ["Dorothy"], men: ["the Scarecrow", "the Tin Woodman"], extra: "Boq" },
  {
    file: "pride-and-prejudice.txt",
    women: ["Jane", "Lydia"],
    men: ["Mr. Bingley", "Mr. Collins"],
    extra: "Mr. Morris",
  },
];

const random = seeded(Number(process.env.SEED ?? 1));
const pick = (items) => items[Math.floor(random() * items.length)];

function worded(template, { women, extra }, [name, other]) {
  const isMan = template.includes("NAME") ? !women.includes(name) : template.includes("EXTRA");
  const his = template
    .replace(/\bher(?= that\b|\W*$)/g, "him")
    .replace(/\bher\b/g, "his")
    .replace(/\bshe\b/g, "he");
  const text = (isMan ? his : template).replace(
    /NAME|OTHER|EXTRA/g,
    (slot) => ({ NAME: name, OTHER: other, EXTRA: extra })[slot],
  );
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The end of each paragraph that ends in narration, with the count of words before it. */
function placesIn(scenes) {
  let words = 0;
  return scenes.flatMap(({ text }, scene) =>
    [...text.matchAll(/.+/g)].flatMap(({ 0: paragraph, index }) => {
      words += countWords(paragraph);
      return /^[^"“]*\.$/.test(paragraph) ? [{ scene, offset: index + paragraph.length, words }] : [];
    }),
  );
}

const inserted = (scenes, { scene, offset }, sentence) =>
  scenes.with(scene, {
    ...scenes[scene],
    text: `${scenes[scene].text.slice(0, offset)}${sentence && ` ${sentence}`}${scenes[scene].text.slice(offset)}`,
  });

async function unseenPassages(check) {
  const lines = readFileSync(path.join(__dirname, "unseen.jsonl"), "utf8").trim().split("\n");
  const [errors, clean] = [[], []];
  for (const { text, error } of lines.map((line) => JSON.parse(line))) {
    const findings = await check([{ id: "passage", text }]);
    const isIt = ({ earlier, later }) => error.earlier.includes(earlier.text) && error.later.includes(later.text);
    if (error) errors.push(findings.some(isIt));
    else clean.push(findings.length > 0);
  }
  const share = (all) => `${all.filter(Boolean).length} of ${all.length}`;
  console.log(`Unseen passages: ${share(errors)} errors caught, and ${share(clean)} near misses flagged`);
}

export async function run() {
  const engine = createEngine(await testHome(), SHIPPED);
  const check = async (scenes) => (await engine["story.check"]({ scenes }, job())).findings;
  await unseenPassages(check);
  const results = [];
  for (const book of BOOKS) {
    const { scenes } = await readBookFile(dataFile("manuscripts", book.file));
    const [places, found] = [placesIn(scenes), await check(scenes)];
    console.log(`${book.file}, as it stands: ${found.length} findings`);
    for (const { message, earlier, later } of found)
      console.log(`  ${message}\n    ${earlier.text}\n    ${later.text}`);

    const total = places.at(-1).words;
    for (const [kind, pairs] of Object.entries(PLANTS)) {
      for (const pair of pairs) {
        const name = pick([...book.women, ...book.men]);
        const people = [name, pick([...book.women, ...book.men].filter((one) => one !== name))];
        const [first, second] = pair.map((template) => worded(template, book, people));
        const here = pick(places.filter(({ words }) => SETTLED * total < words && words < total - 1.5 * APART));
        const there = pick(places.filter(({ words }) => words >= here.words + APART));
        const findings = await check(inserted(inserted(scenes, there, second), here, first));
        const isCaught = findings.some(
          ({ earlier, later }) => later.text.includes(second) && earlier.text.includes(first),
        );
        if (!isCaught) console.log(`  missed: ${first} ${second}`);
        results.push({ kind, isCaught });
      }
    }
  }
  for (const kind of [...Object.keys(PLANTS), "all"]) {
    const own = results.filter((one) => kind === "all" || one.kind === kind);
    const caught = own.filter(({ isCaught }) => isCaught).length;
    console.log(
      kind.padEnd(14),
      `${caught} of ${own.length}`.padStart(9),
      `${((100 * caught) / own.length).toFixed(0)}%`.padStart(5),
    );
  }
}
