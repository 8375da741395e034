/** Sheets of whole novels, on the sealed set, whose misses are never shown. With TUNING=1, on the tuning set, whose are. */
import { readFileSync } from "node:fs";
import path from "node:path";
import { readBookFile } from "../../src/main/services/story-file";
import { groupBy } from "../../src/shared/lists";
import { unpacked } from "../data";
import { testEngine } from "../main/engine/engine";
import { testHome } from "../models";
import { printShare } from "./shares";

const isTuning = Boolean(process.env.TUNING);

export async function run() {
  const engine = testEngine(await testHome());
  const file = path.join(__dirname, isTuning ? "sheets.jsonl" : "sealed/sheets.jsonl");
  const cases = readFileSync(file, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

  const marked = [];
  for (const [novel, own] of groupBy(cases, ({ novel }) => novel)) {
    const { scenes } = await readBookFile(path.join(unpacked("novels"), `${novel}.md`));
    const { cast } = await engine("story.bible", scenes);
    for (const [who, facts] of groupBy(own, ({ who }) => who)) {
      const member = cast.find(({ name, aliases, minor }) => !minor && [name, ...aliases].includes(who));
      const [sheet] = await engine("story.sheets", scenes, [], { ids: member ? [member.id] : [] });
      const lines = (sheet?.lines ?? []).map(({ text }) => text.toLowerCase());
      for (const fact of facts) {
        const isHeld = lines.some((line) => fact.words.some((words) => line.includes(words.toLowerCase())));
        if (isTuning && isHeld !== fact.true) console.error(`${who} ${isHeld ? "has" : "lacks"} ${fact.words[0]}`);
        marked.push({ isTrue: fact.true, isHeld, hasPage: member !== undefined, length: lines.length });
      }
    }
  }
  const held = (wanted) => marked.filter(({ isTrue }) => isTrue === wanted).map(({ isHeld }) => isHeld);
  printShare("Known", held(true));
  printShare("Believed, though false", held(false));
  printShare(
    "Of someone with a page by that name",
    marked.map(({ hasPage }) => hasPage),
  );
  console.log(`Longest sheet: ${Math.max(...marked.map(({ length }) => length))} lines`);
}
