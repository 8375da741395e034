/** Usage: tsx ranker.ts DATA. Writes ranker.json. The judge and the ending model must be installed. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { meanOf } from "../../../src/main/engine/endings/discourse";
import { SIGNS, type Signs, weigherOf } from "../../../src/main/engine/endings/fit";
import { waiting } from "../../../src/main/engine/models";
import { Resources } from "../../../src/main/engine/resources";
import { homeFolder } from "../../../src/main/services/folders";
import { at } from "../../../src/shared/lists";
import { trainingStories } from "../../writer/recipe/rocstories";
import { clozeStories, premiseOf, TUNING_STORIES } from "./cloze";
import { less, preferenceWeights } from "./logistic";

const CLOSURE_STORIES = 1500;
const SHIPPED = path.resolve(__dirname, "../..");

async function write(data: string): Promise<void> {
  const resources = new Resources(homeFolder(), SHIPPED);
  const ranker = await resources.endingRanker(waiting(new AbortController().signal));
  if (!ranker.judge || !ranker.model) throw new Error("Run “throughline models install judge endings” first.");
  const vectorOf = async (sentence: string) => meanOf(await ranker.reader.statesOf(sentence));

  const lastLessMiddle: number[][] = [];
  const stories = trainingStories(path.join(data, "rocstories", "train.jsonl.gz")).slice(0, CLOSURE_STORIES);
  for (const [index, story] of stories.entries())
    lastLessMiddle.push(less(await vectorOf(at(story, 4)), await vectorOf(at(story, 1 + (index % 3)))));
  const closure = preferenceWeights(lastLessMiddle, 0.1);

  const rightLessWrong: number[][] = [];
  const listed = (signs: Signs) => SIGNS.map((name) => signs[name]);
  for (const { sentences, right, wrong } of clozeStories(data).slice(0, TUNING_STORIES)) {
    const premise = await premiseOf(await resources.discourse(), sentences);
    const { signsOf } = await weigherOf({ ...ranker, weights: { ...ranker.weights, closure } }, premise);
    rightLessWrong.push(less(listed(await signsOf(right)), listed(await signsOf(wrong))));
  }
  const weights = preferenceWeights(rightLessWrong, 0.01);
  const signs = Object.fromEntries(SIGNS.map((name, index) => [name, weights[index]]));
  writeFileSync(path.join(SHIPPED, "endings", "ranker.json"), JSON.stringify({ signs, closure }));
}

void write(process.argv[2]!);
