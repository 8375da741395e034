/**
 * Makes the adapter's examples for one stage of its training, in the order in which it should see them.
 *
 *   tsx models/writer/recipe/passages.ts prose|orders ROCSTORIES.jsonl.gz LITBANK_FOLDER > passages.jsonl
 */
import path from "node:path";
import { Reader } from "../../../src/main/engine/reader";
import { shuffled } from "../../../src/main/engine/runtime";
import { wordsOf } from "../../../src/main/engine/writer/steer";
import { foundPassages } from "./found";
import { markedPassages } from "./marked";
import { type Passage, random } from "./passage";
import { foundPlans, writtenPlans } from "./plans";

const MARKED = ["everyday", "literary", "scenes"];
/** Each round has every marked passage and this many found ones. It ends on the marked ones' style. */
const FOUND_A_ROUND = [330, 110];
/** The second stage teaches orders, safe details and slow scenes, among other passages so that nothing is forgotten. */
const SECOND_STAGE = { plans: 240, passages: 10, marked: ["grounded", "slow-scenes"] };

const print = (passage: Passage) => passage.map(({ text, steer }) => ({ text, steer: steer && wordsOf(steer) }));

async function main([stage, rocstories = "", litbank = ""]: string[]): Promise<void> {
  const reader = await Reader.load(path.join(__dirname, "../../reader"));
  const passages = async (found: number, marked = markedPassages(MARKED)) =>
    [...marked, ...(await foundPassages(reader, rocstories, litbank, found))].map(print);
  const rounds: object[][] = [];
  if (stage === "prose") for (const found of FOUND_A_ROUND) rounds.push(await passages(found));
  else {
    const plans = shuffled([...writtenPlans(), ...(await foundPlans(reader, rocstories, SECOND_STAGE.plans))], random);
    for (const round of [0, 1]) {
      const isDue = (_: unknown, index: number) => index % 2 === round;
      const marked = [...markedPassages(MARKED).filter(isDue), ...markedPassages(SECOND_STAGE.marked)];
      rounds.push([...plans.filter(isDue), ...(await passages(SECOND_STAGE.passages, marked))]);
    }
  }
  for (const example of rounds.flatMap((round) => shuffled(round, random))) console.log(JSON.stringify(example));
}

void main(process.argv.slice(2));
