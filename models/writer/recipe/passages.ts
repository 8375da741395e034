/**
 * Makes the adapter's examples, in the order in which it should see them.
 *
 *   tsx models/writer/recipe/passages.ts ROCSTORIES.jsonl.gz LITBANK_FOLDER > passages.jsonl
 */
import path from "node:path";
import { Reader } from "../../../src/main/engine/reader";
import { shuffled } from "../../../src/main/engine/runtime";
import { wordsOf } from "../../../src/main/engine/writer/steer";
import { foundPassages } from "./found";
import { markedPassages } from "./marked";
import { type Passage, random } from "./passage";

const MARKED = ["everyday", "literary", "scenes"];
/** Each round has every marked passage and this many found ones. It ends on the marked ones' style. */
const FOUND_A_ROUND = [330, 110];

const print = (passage: Passage) => passage.map(({ text, steer }) => ({ text, steer: steer && wordsOf(steer) }));

async function main([rocstories = "", litbank = ""]: string[]): Promise<void> {
  const reader = await Reader.load(path.join(__dirname, "../../reader"));
  for (const found of FOUND_A_ROUND) {
    const round = [...markedPassages(MARKED), ...(await foundPassages(reader, rocstories, litbank, found))];
    for (const passage of shuffled(round, random)) console.log(JSON.stringify(print(passage)));
  }
}

void main(process.argv.slice(2));
