/**
 * Asks three novels the questions of `questions.jsonl`, whose evidence is given by its place in the novel's file. The
 * search's weights were fitted to them, and `SET=sealed` takes others. `MODEL=smollm3-3b` scores that writer's answers
 * too, and `MOST=20` has it answer only so many a novel.
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { createEngine } from "../../src/main/engine";
import { homeFolder } from "../../src/main/services/folders";
import { readBookFile } from "../../src/main/services/story-file";
import { groupBy } from "../../src/shared/lists";
import { unpacked } from "../data";
import { job } from "../main/engine/engine";
import { SHIPPED } from "../models";

const FIRST = 5;
const isSealed = process.env.SET === "sealed";
const { MODEL, MOST = Infinity } = process.env;

const bare = (text) => text.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
const hasAny = (texts, wanted) => texts.some(({ text }) => wanted.some((words) => bare(text).includes(words)));

export async function run() {
  const engine = createEngine(homeFolder(), SHIPPED);
  const set = path.join(__dirname, isSealed ? "sealed" : "", "questions.jsonl");
  const lines = readFileSync(set, "utf8").trim().split("\n");
  const marks = { found: [], "given to the writer": [], answered: [], wrong: [], invented: [] };

  const cases = lines.map((line) => JSON.parse(line));
  for (const [name, own] of groupBy(cases, ({ book }) => book)) {
    const file = path.join(unpacked("novels"), `${name}.md`);
    const [source, book] = [readFileSync(file, "utf8"), await readBookFile(file)];
    await engine["story.index"](book, job());
    for (const [order, { question, evidence, answers }] of own.entries()) {
      const model = order < Number(MOST) ? MODEL : undefined;
      const { passages, excerpts } = await engine["story.ask"]({ ...book, question }, job());
      const answer = model && (await engine["story.answer"]({ question, excerpts, model }, job()));
      const said = answer?.kind === "answered" ? answer.text.toLowerCase() : undefined;
      if (answers.length === 0) {
        if (model) marks.invented.push(said !== undefined);
        continue;
      }
      const wanted = evidence.map(([start, end]) => bare(source.slice(start, end)));
      const given = excerpts.map((excerpt) => excerpt.evidence);
      marks.found.push(hasAny(passages.slice(0, FIRST), wanted));
      marks["given to the writer"].push(hasAny(given, wanted));
      if (!isSealed && !marks.found.at(-1)) console.error(`not found: ${question}`);
      if (!model) continue;
      const isRight = answers.some((words) => said?.includes(words.toLowerCase()));
      marks.answered.push(isRight);
      marks.wrong.push(said !== undefined && !isRight);
    }
  }
  for (const [name, all] of Object.entries(marks).filter(([, { length }]) => length > 0))
    console.log(name.padEnd(24), `${all.filter(Boolean).length} of ${all.length}`);
}
