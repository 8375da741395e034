/**
 * ATOMIC and ConceptNet as heads, each with its answers under one relation of the commonsense model.
 *
 *   tsx models/commonsense/recipe/tuples.ts DATA > tuples.jsonl
 */
import { readFileSync } from "node:fs";
import path from "node:path";
import { crc32, gunzipSync } from "node:zlib";

const RELATIONS: Record<string, string[]> = {
  need: ["xNeed", "HasPrerequisite"],
  intent: ["xIntent", "MotivatedByGoal"],
  effect: ["xEffect", "Causes"],
  reaction: ["xReact"],
  want: ["xWant"],
  before: ["isAfter"],
  after: ["isBefore"],
  place: ["AtLocation"],
  use: ["ObjectUse", "UsedFor"],
};
/** One head in this many is kept out of training. */
const HELD_OUT = 12;
const MOST_WORDS = 7;

export interface Tuple {
  head: string;
  relation: string;
  tails: string[];
  isHeldOut: boolean;
}

const rowsOf = (file: string) =>
  gunzipSync(readFileSync(file))
    .toString()
    .split("\n")
    .map((line) => line.split("\t"));

/** As the 2019 file has them: John and Tom for the people, and nothing for a blank. */
const tidy = (text: string) =>
  text
    .toLowerCase()
    .replace(/person ?x|\bx\b|\bjohn\b/g, "John")
    .replace(/person ?y|\by\b|\btom\b/g, "Tom")
    .replace(/[_\s]+/g, " ")
    .replace(/^ | ?\.? ?$/g, "");

function* sourceRows(data: string): Generator<string[]> {
  yield* rowsOf(path.join(data, "atomic", "atomic2019-part.tsv.gz"));
  for (const [key = "", tails = ""] of rowsOf(path.join(data, "atomic", "atomic2020-sample.tsv.gz")))
    for (const tail of tails.split("|")) yield [...key.split(" @@ "), tail];
  for (const [, relation = "", start = "", end = ""] of rowsOf(
    path.join(data, "conceptnet", "assertions-en-subset.csv.gz"),
  ))
    yield [start.split("/")[3] ?? "", relation.slice(3), end.split("/")[3] ?? ""];
}

export function tuplesIn(data: string): Tuple[] {
  const names = new Map(Object.entries(RELATIONS).flatMap(([ours, theirs]) => theirs.map((one) => [one, ours])));
  const tuples = new Map<string, Tuple>();
  for (const [given = "", name = "", answer = ""] of sourceRows(data)) {
    const [head, relation, tail] = [tidy(given), names.get(name), tidy(answer).replace(/^(John |to )+/, "")];
    if (!relation || /^(none)?$/.test(tail) || tail.split(" ").length > MOST_WORDS) continue;
    const key = `${head}\t${relation}`;
    const tuple = tuples.get(key) ?? { head, relation, tails: [], isHeldOut: crc32(head) % HELD_OUT === 0 };
    tuples.set(key, tuple);
    if (!tuple.tails.includes(tail)) tuple.tails.push(tail);
  }
  return [...tuples.values()];
}

if (require.main === module) for (const tuple of tuplesIn(process.argv[2] ?? "")) console.log(JSON.stringify(tuple));
