/** Where the time of a guided step goes. */
import { createEngine } from "../../src/main/engine";
import { Comet } from "../../src/main/engine/commonsense";
import { Models } from "../../src/main/engine/models";
import { Reader } from "../../src/main/engine/reader";
import { ModelProposer } from "../../src/main/engine/writer";
import { homeFolder } from "../../src/main/services/folders";
import { engineCalls } from "../../src/shared/calls/engine";
import { sum } from "../../src/shared/lists";
import { SHIPPED } from "../models";
import { printFigures, seconds } from "./timing";

const STORIES = [
  ["Nora walked along the harbour wall.", "Nora finds a bottle.", "Nora opens the bottle.", "Nora reads a letter."],
  ["The mill had been silent for a year.", "Osk mends the wheel.", "A farmer brings wheat.", "Osk sells the flour."],
  ["I had never been asked to a ball.", "I borrow a dress.", "I dance with the captain.", "I miss the last train."],
];

export async function run() {
  let spent = {};
  const timed = (name, work) =>
    async function (...given) {
      let result;
      const took = await seconds(async () => (result = await work.apply(this, given)));
      spent[name] = (spent[name] ?? 0) + took;
      return result;
    };
  const watch = (name, { prototype }, method) => (prototype[method] = timed(name, prototype[method]));
  watch("Proposing", ModelProposer, "propose");
  watch("Weighing fluency", ModelProposer, "likelihood");
  watch("Reading candidates", Reader, "readOn");
  watch("Commonsense inference", Comet, "infer");
  const { judge } = Models.prototype;
  Models.prototype.judge = function (asking) {
    return timed("Judging", judge.call(this, asking));
  };

  const [engine, job] = [createEngine(homeFolder(), SHIPPED), { signal: new AbortController().signal, report() {} }];
  await engine["models.install"]({}, job);
  let steps = 0;
  async function draft([text, ...goals]) {
    const input = { scenes: [{ id: "scene", text }], goals: goals.map((goal) => ({ id: goal, text: goal })), seed: 1 };
    steps += (await engine["story.draft"](engineCalls["story.draft"].input.parse(input), job)).sentences.length;
  }
  await draft(["Ada was cold.", "Ada lights a fire."]);
  [spent, steps] = [{}, 0];
  const total = await seconds(async () => {
    for (const story of STORIES) await draft(story);
  });
  const shares = Object.entries({ ...spent, "The rest": total - sum(Object.values(spent)) });
  printFigures({
    "A step (s)": total / steps,
    ...Object.fromEntries(shares.map(([name, took]) => [`${name} (%)`, (100 * took) / total])),
  });
}
