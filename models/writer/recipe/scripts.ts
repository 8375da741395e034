/**
 * Counts which deeds come before which in everyday stories, for putting goals in order.
 *
 *   tsx models/writer/recipe/scripts.ts ROCSTORIES.jsonl.gz > models/writer/scripts.json
 */
import { lemmaOf, wordSet } from "../../../src/main/engine/reader";
import type { ScriptCounts } from "../../../src/main/engine/writer/scripts";
import { trainingStories } from "./rocstories";

const AUXILIARIES = wordSet("be have do");
const LEAST = { verb: 8, pair: 3 };

/** Past forms are nearly always verbs, so they can be found without parsing. */
function deedsIn(sentence: string): string[] {
  const words = sentence.toLowerCase().match(/[a-z]+/g) ?? [];
  const isPast = (word: string) =>
    /^(put|cut|hit|read|shut|set)$/.test(word) || (!/(s|ing)$/.test(word) && lemmaOf(word, "VBD") !== word);
  return words
    .filter(isPast)
    .map((word) => lemmaOf(word, "VBD"))
    .filter((verb) => !AUXILIARIES.has(verb));
}

const before = new Map<string, Map<string, number>>();
const totals = new Map<string, [earlier: number, later: number]>();
for (const story of trainingStories(process.argv[2] ?? "")) {
  const deeds = [...new Set(story.flatMap(deedsIn))];
  for (const verb of deeds.filter((one) => !totals.has(one))) {
    totals.set(verb, [0, 0]);
    before.set(verb, new Map());
  }
  deeds.forEach((first, index) => {
    for (const second of deeds.slice(index + 1)) {
      before.get(first)!.set(second, (before.get(first)!.get(second) ?? 0) + 1);
      totals.get(first)![0]++;
      totals.get(second)![1]++;
    }
  });
}

const counts: ScriptCounts = {};
for (const [verb, [earlier, later]] of totals) {
  const isCommon = ([other, count]: [string, number]) => count + (before.get(other)!.get(verb) ?? 0) >= LEAST.pair;
  if (earlier + later >= LEAST.verb)
    counts[verb] = { earlier, later, before: Object.fromEntries([...before.get(verb)!].filter(isCommon)) };
}
console.log(JSON.stringify(counts));
