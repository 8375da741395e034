/** The COMET-style model against each relation's commonest answers, on heads that it was not trained on. */
import { tuplesIn } from "../../models/commonsense/recipe/tuples";
import { QUESTIONS } from "../../src/main/engine/commonsense";
import { Resources } from "../../src/main/engine/resources";
import { seeded, shuffled } from "../../src/main/engine/runtime";
import { table } from "../../src/main/hosts/cli/output";
import { homeFolder } from "../../src/main/services/folders";
import { grouped, sum } from "../../src/shared/lists";
import { dataFile } from "../data";
import { SHIPPED } from "../models";
import { interval } from "./shares";
import { rougeN } from "./storm/overlap";

const HEADS = 200;

/** The mean over three answers of each one's word F1 with the nearest true answer. */
const nearness = (answers: string[], tails: string[]) =>
  sum(answers.map((answer) => Math.max(...tails.map((tail) => rougeN(answer, tail, 1))))) / 3;

export async function run() {
  const resources = new Resources(homeFolder(), SHIPPED);
  await resources.store.install(resources.store.model("commonsense"), undefined, {
    signal: new AbortController().signal,
    report() {},
  });
  const [comet, tuples] = [await resources.comet(), tuplesIn(dataFile())];
  const scores = new Map<string, number[][]>();
  for (const question of QUESTIONS) {
    const own = tuples.filter(({ relation }) => relation === question);
    const known = own.filter(({ isHeldOut }) => !isHeldOut).flatMap(({ tails }) => tails);
    const commonest = grouped(known, (tail) => tail)
      .sort((a, b) => b.length - a.length)
      .slice(0, 3)
      .map(([tail]) => tail);
    scores.set(question, []);
    for (const { head, tails } of shuffled(
      own.filter(({ isHeldOut }) => isHeldOut),
      seeded(1),
    ).slice(0, HEADS)) {
      const [answers] = await comet.infer(head, [question]);
      const [ours, theirs] = [nearness(answers, tails), nearness(commonest, tails)];
      const hit = (among: string[]) => Number(among.some((answer) => tails.includes(answer)));
      scores.get(question).push([ours, theirs, ours - theirs, hit(answers), hit(commonest)]);
    }
  }
  scores.set("all", [...scores.values()].flat());
  const cell = (rows: number[][], column: number) =>
    interval(rows.map((row) => row[column]))
      .map((value) => (100 * value).toFixed(1))
      .slice(0, column === 2 ? 2 : 1)
      .join(" ± ");
  const lines = [...scores].map(([name, rows]) => [
    name,
    String(rows.length),
    ...[...rows[0].keys()].map((at) => cell(rows, at)),
  ]);
  console.log(table([["", "Heads", "Word F1", "Commonest", "Gain", "Exact in three", "Commonest"], ...lines]));
}
