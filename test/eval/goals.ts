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
    Invented: judged.filter(({ novel }) => !novel),
    "From novels": judged.filter(({ novel }) => novel),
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

  console.log("\nThe judge alone on the sealed set, by its training data (models/judge/recipe/curve.py):");
  console.table(curve);
}
