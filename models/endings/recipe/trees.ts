/** Usage: tsx trees.ts DATA > RUN/trees.json. Parses the stories that branch.py trains and tries the RST setting on. */
import path from "node:path";
import { DiscourseParser } from "../../../src/main/engine/endings";
import { Reader } from "../../../src/main/engine/reader";
import { trainingStories } from "../../writer/recipe/rocstories";
import { clozeStories, premiseOf } from "./cloze";

/** As in stories.py. */
const STORIES = 1600;
const SHIPPED = path.resolve(__dirname, "../..");

async function write(data: string): Promise<void> {
  const reader = await Reader.load(path.join(SHIPPED, "reader"));
  const parser = await DiscourseParser.load(path.join(SHIPPED, "discourse"), reader);
  async function treesOf(stories: string[][]) {
    const trees = [];
    for (const story of stories) trees.push((await premiseOf(parser, story.slice(0, 4))).parents);
    return trees;
  }
  const training = await treesOf(trainingStories(path.join(data, "rocstories", "train.jsonl.gz")).slice(-STORIES));
  const cloze = await treesOf(clozeStories(data).map(({ sentences }) => sentences));
  console.log(JSON.stringify({ training, cloze }));
}

void write(process.argv[2]!);
