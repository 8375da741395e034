/** What commonsense adds when the only goal is a story's last sentence, on ROCStories that nothing was trained on. */
import { heldOutStories } from "../../models/writer/recipe/rocstories";
import { waiting } from "../../src/main/engine/models";
import { Resources } from "../../src/main/engine/resources";
import { homeFolder } from "../../src/main/services/folders";
import { dot } from "../../src/shared/lists";
import { dataFile } from "../data";
import { testEngine } from "../main/engine/engine";
import { SHIPPED } from "../models";
import { printShare } from "./shares";

const STORIES = Number(process.env.THROUGHLINE_MOST ?? 8);
const WAYS = {
  "No commonsense": { inference: [], isPlanned: false },
  "Inferences in the score": { inference: ["conceptnet", "comet"], isPlanned: false },
  "Planned steps": { inference: [], isPlanned: true },
};
const WRITER = { model: "smollm2-360m" };

export async function run() {
  const engine = testEngine(homeFolder());
  const embed = new Resources(homeFolder(), SHIPPED).models.embed(waiting(new AbortController().signal));
  const results = Object.fromEntries(Object.keys(WAYS).map((name) => [name, []]));
  for (const story of heldOutStories(dataFile("rocstories", "train.jsonl.gz"), STORIES)) {
    const [opening, far] = [story[0], story.at(-1)];
    console.log(`\n${opening} … ${far}`);
    for (const [name, { inference, isPlanned }] of Object.entries(WAYS)) {
      const steps = isPlanned ? await engine("story.ideas", opening, [], { ...WRITER, toward: far }) : [];
      const goals = [...steps.map(({ text }) => text), far];
      const draft = await engine("story.draft", opening, goals, { ...WRITER, inference, seed: 1 });
      const prose = draft.sentences.map(({ text }) => text).join(" ");
      const likeness = dot(await embed(prose), await embed(story.slice(1).join(" ")));
      results[name].push({ isMet: draft.goals.at(-1).met, likeness });
      console.log(`  ${name}: ${prose}${isPlanned ? ` [${goals.slice(0, -1).join(" ")}]` : ""}`);
    }
  }
  for (const [name, rows] of Object.entries(results)) {
    const column = (key: string) => rows.map((row) => row[key]);
    console.log(`\n${name}`);
    printShare("The goal is reached", column("isMet"));
    printShare("Likeness to the real story", column("likeness"));
  }
}
