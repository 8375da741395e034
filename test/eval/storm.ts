/** StoRM's tables 3 and 4, on ROCStories that nothing was trained on. It resumes. */
import { mkdirSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { heldOutStories } from "../../models/writer/recipe/rocstories";
import { createEngine } from "../../src/main/engine";
import { factsOf, Reader } from "../../src/main/engine/reader";
import { table } from "../../src/main/hosts/cli/output";
import { homeFolder } from "../../src/main/services/folders";
import { countWords } from "../../src/shared/words";
import { dataFile } from "../data";
import { SHIPPED } from "../models";
import { overlap } from "./measures";
import { interval } from "./shares";
import { rougeL, rougeN, selfBleu } from "./storm/overlap";
import { cosine, embedder, moversSimilarity } from "./storm/similarity";
import { SETTINGS, writtenBy } from "./storm/stories";

const FOLDER = path.join(os.homedir(), ".cache", "throughline-data", "storm");

/** The subjects and objects of a story's facts, from the sentence `from` on. */
async function nodesOf(reader: Reader, story: string[], from: number): Promise<string[]> {
  const facts = (await reader.read(story.join(" ")))
    .sentences()
    .slice(from)
    .flatMap(({ events }) => events.flatMap(factsOf));
  const parts = facts.flatMap(({ subject, object }) => [subject, object].filter(Boolean));
  return parts.map(({ entity, lemma, word }) =>
    entity && (entity.named || word.class === "PRON") ? (entity.words.at(-1) ?? entity.key) : lemma,
  );
}

async function measured(reader: Reader, embed, written: string[][], targets: string[][]) {
  const rows = [];
  for (const [index, added] of written.entries()) {
    const [target, story] = [targets[index], [targets[index][0], ...added]];
    const [ours, theirs, oursAlone, theirsAlone] = [story, target, added, target.slice(1)].map((one) => one.join(" "));
    async function graphOverlap(from: number) {
      const { right, gold } = overlap(await nodesOf(reader, story, from), await nodesOf(reader, target, from));
      return right / (gold || 1);
    }
    const weighed = (sentences: string[]) =>
      Promise.all(sentences.map(async (text) => ({ vector: await embed(text), words: countWords(text) })));
    rows.push({
      Length: added.length / 100,
      "KG-o": await graphOverlap(0),
      "S-M": moversSimilarity(await weighed(story), await weighed(target)),
      "S-F": cosine(await embed(ours), await embed(theirs)),
      "R-1": rougeN(ours, theirs, 1),
      "R-2": rougeN(ours, theirs, 2),
      "R-L": rougeL(ours, theirs),
      "KG-o alone": await graphOverlap(1),
      "S-F alone": cosine(await embed(oursAlone), await embed(theirsAlone)),
      "R-L alone": rougeL(oursAlone, theirsAlone),
    });
  }
  const texts = written.map((sentences) => sentences.join(" "));
  for (const length of [2, 3, 4])
    selfBleu(texts, length).forEach((score, index) => (rows[index][`B-${length}`] = score));
  return rows;
}

function print(title: string, results, columns: string[]): void {
  const cell = (rows, column) =>
    interval(rows.map((row) => row[column]))
      .map((value) => (100 * value).toFixed(1))
      .join(" ± ");
  const lines = Object.entries(results).map(([name, rows]) => [
    name,
    String(rows.length),
    ...columns.map((one) => cell(rows, one)),
  ]);
  console.log(`\n${title}\n${table([["", "Stories", ...columns], ...lines])}`);
}

export async function run() {
  const [engine, job] = [createEngine(homeFolder(), SHIPPED), { signal: new AbortController().signal, report() {} }];
  await engine["models.install"](
    { ids: ["smollm2-360m", "judge", "embedder", "commonsense", "infiller", "filter"] },
    job,
  );
  if (!(await engine["knowledge.state"]({}, job)).sources.some(({ source }) => source === "ConceptNet"))
    await engine["knowledge.import"]({ file: dataFile("conceptnet", "assertions-en-subset.csv.gz") }, job);
  mkdirSync(FOLDER, { recursive: true });
  console.log(`The stories are kept in ${FOLDER}. Delete it to start again.`);

  const targets = heldOutStories(dataFile("rocstories", "train.jsonl.gz"), 50);
  const [reader, embed] = [
    await Reader.load(path.join(SHIPPED, "reader")),
    await embedder(path.join(FOLDER, "embedder")),
  ];
  const results = {};
  for (const setting of Object.keys(SETTINGS)) {
    const written = await writtenBy(engine, setting, targets, path.join(FOLDER, "stories.jsonl"));
    results[setting] = await measured(reader, embed, written, targets);
  }
  print("Table 3: sentences written, and similarity", results, ["Length", "S-F"]);
  print("Table 4: with the prompt", results, ["KG-o", "B-2", "B-3", "B-4", "S-M", "S-F", "R-1", "R-2", "R-L"]);
  print("Without the prompt", results, ["KG-o alone", "S-F alone", "R-L alone"]);
}
