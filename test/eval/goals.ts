/** Goals on the sealed set, whose misses are never shown. With TUNING=1, on the tuning set, whose misses are. */
import curve from "../../models/judge/curve.json";
import { testEngine } from "../main/engine/engine";
import { testHome } from "../models";
import { goalCases } from "./goal-cases";
import { printShare } from "./shares";

const isTuning = Boolean(process.env.TUNING);

export async function run() {
  const engine = testEngine(await testHome());
  const stateOf = async (text, goal) => (await engine("story.goals", text, [{ text: goal, sceneId: "0" }]))[0];

  const judged = [];
  for (const one of goalCases(isTuning ? "goals.jsonl" : "sealed/goals.jsonl")) {
    const { metBy, doubt } = await stateOf(one.text, one.goal);
    judged.push({ ...one, isTicked: metBy !== null, isAsked: doubt !== null });
    if (isTuning && one.met !== (metBy !== null))
      console.error(`${one.met ? "Missed" : "Fooled"}: ${one.goal}\n${one.text}\n`);
  }
  const kinds = {
    All: judged,
    Invented: judged.filter(({ before }) => before === undefined),
    "From novels": judged.filter(({ before }) => before !== undefined),
  };
  for (const [name, cases] of Object.entries(kinds)) {
    const met = cases.filter(({ met }) => met);
    const unmet = cases.filter(({ met }) => !met);
    printShare(
      `${name}: noticed`,
      met.map(({ isTicked }) => isTicked),
    );
    printShare(
      `${name}: noticed, or asked about`,
      met.map(({ isTicked, isAsked }) => isTicked || isAsked),
    );
    printShare(
      `${name}: fooled`,
      unmet.map(({ isTicked }) => isTicked),
    );
    printShare(
      `${name}: asked about in vain`,
      unmet.map(({ isAsked }) => isAsked),
    );
  }

  // What leads up to a passage is not labelled, so a tick there may be right or wrong.
  const placed = [];
  for (const { before, text, goal } of kinds["From novels"].filter(({ met }) => met)) {
    const { metBy } = await stateOf(`${before}\n\n${text}`, goal);
    placed.push(metBy && (metBy.end > before.length ? "there" : "earlier"));
  }
  printShare(
    "After 3,000 words: ticked at its passage",
    placed.map((place) => place === "there"),
  );
  printShare(
    "After 3,000 words: ticked earlier",
    placed.map((place) => place === "earlier"),
  );

  console.log("\nThe judge alone on the sealed set, by its training data (models/judge/recipe/curve.py):");
  console.table(curve);
}
