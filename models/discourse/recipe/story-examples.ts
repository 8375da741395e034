/** Usage: tsx story-examples.ts NOVELS OUT. Writes the story network's inputs, and the labels, for stories.py. */
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { DiscourseParser } from "../../../src/main/engine/endings";
import { joined } from "../../../src/main/engine/endings/discourse/units";
import { Reader } from "../../../src/main/engine/reader";
import { homeFolder } from "../../../src/main/services/folders";
import { type Relation, RELATIONS } from "../../../src/shared/endings";
import { labelledEvents, labelledTrees } from "./novels";

async function write(novels: string, out: string): Promise<void> {
  const reader = await Reader.load(path.resolve(__dirname, "../../reader"), path.join(homeFolder(), "cache"));
  const parser = await DiscourseParser.load(path.resolve(__dirname, ".."), reader);
  const [passages, vectors] = [[] as unknown[], [] as Float32Array[]];
  const labelled = [...labelledTrees(novels), ...labelledEvents(novels).map((one) => ({ ...one, links: [] }))];
  for (const { sentences, links, main } of labelled) {
    const read = [];
    for (const sentence of sentences) read.push({ ...sentence, words: await reader.parser.parse(sentence.text, true) });
    const { units, signs, usual } = await parser.inputsOf(read);
    vectors.push(...units.flatMap(({ vector, pools }) => [vector, pools]));
    passages.push({
      signs: signs.map((row) => [...row]),
      usual: [...usual],
      paragraphs: units.map(({ paragraph }) => paragraph),
      // A root is its own parent, and has no relation.
      parents: links.map(({ parent }, index) => parent ?? index),
      relations: links.map(({ relation }) => RELATIONS.indexOf(relation as Relation)),
      main,
    });
  }
  mkdirSync(out, { recursive: true });
  writeFileSync(path.join(out, "vectors"), new Uint8Array(joined(vectors).buffer));
  writeFileSync(path.join(out, "passages.json"), JSON.stringify({ relations: RELATIONS.length, passages }));
}

void write(process.argv[2]!, process.argv[3]!);
