/**
 * Counts which deeds come before which, in everyday stories and in the written plans, for putting goals in order.
 *
 *   tsx models/writer/recipe/scripts.ts ROCSTORIES.jsonl.gz > models/writer/scripts.json
 */
import path from "node:path";
import { readGoal } from "../../../src/main/engine/goals";
import { lemmaOf, Reader, wordSet } from "../../../src/main/engine/reader";
import { type ScriptCounts, verbOf } from "../../../src/main/engine/writer/scripts";
import { writtenPlans } from "./plans";
import { trainingStories } from "./rocstories";

const AUXILIARIES = wordSet("be have do");
const LEAST = { verb: 8, pair: 3 };
/** A plan's order is one that sense requires, and a story's often mere chance, so a plan counts as several. */
const PLAN_WEIGHT = 3;

/** Past forms are nearly always verbs, so they can be found without parsing. */
function deedsIn(sentence: string): string[] {
  const words = sentence.toLowerCase().match(/[a-z]+/g) ?? [];
  const isPast = (word: string) =>
    /^(put|cut|hit|read|shut|set)$/.test(word) || (!/(s|ing)$/.test(word) && lemmaOf(word, "VBD") !== word);
  return words.filter(isPast).map((word) => lemmaOf(word, "VBD"));
}

const tallies = new Map<string, { earlier: number; later: number; before: Map<string, number> }>();

function tallyOf(verb: string) {
  if (!tallies.has(verb)) tallies.set(verb, { earlier: 0, later: 0, before: new Map() });
  return tallies.get(verb)!;
}

function count(verbs: string[], weight: number): void {
  const deeds = [...new Set(verbs)].filter((verb) => !AUXILIARIES.has(verb));
  deeds.forEach((first, index) => {
    const tally = tallyOf(first);
    for (const second of deeds.slice(index + 1)) {
      tally.before.set(second, (tally.before.get(second) ?? 0) + weight);
      tally.earlier += weight;
      tallyOf(second).later += weight;
    }
  });
}

async function main([rocstories = ""]: string[]): Promise<void> {
  for (const story of trainingStories(rocstories)) count(story.flatMap(deedsIn), 1);
  const reader = await Reader.load(path.join(__dirname, "../../reader"));
  for (const plan of writtenPlans()) {
    const goals = [];
    for (const text of plan.goals) goals.push(await readGoal(reader, text, text));
    count(goals.filter(({ events }) => events.length > 0).map(verbOf), PLAN_WEIGHT);
  }

  const counts: ScriptCounts = {};
  for (const [verb, { earlier, later, before }] of tallies) {
    const isCommon = ([other, seen]: [string, number]) => seen + (tallyOf(other).before.get(verb) ?? 0) >= LEAST.pair;
    if (earlier + later >= LEAST.verb)
      counts[verb] = { earlier, later, before: Object.fromEntries([...before].filter(isCommon)) };
  }
  console.log(JSON.stringify(counts));
}

void main(process.argv.slice(2));
