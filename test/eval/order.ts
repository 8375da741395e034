/** How often shuffled goals are put in their right order, with and without the commonsense model. */
import path from "node:path";
import { plansIn } from "../../models/writer/recipe/plans";
import { readGoal } from "../../src/main/engine/goals";
import { waiting } from "../../src/main/engine/models";
import { Resources } from "../../src/main/engine/resources";
import { seeded, shuffled } from "../../src/main/engine/runtime";
import { ModelProposer } from "../../src/main/engine/writer";
import { sensibleOrder } from "../../src/main/engine/writer/order";
import { homeFolder } from "../../src/main/services/folders";
import { SHIPPED } from "../models";
import { printShare } from "./shares";

export async function run() {
  const [resources, { signal }, random] = [new Resources(homeFolder(), SHIPPED), new AbortController(), seeded(1)];
  for (const model of resources.store.wanted())
    await resources.store.install(model, undefined, { signal, report() {} });
  const workers = {
    proposer: new ModelProposer((await resources.models.writer(waiting(signal))).language, { adapted: true }),
    scripts: await resources.scripts(),
  };
  for (const [name, sources] of Object.entries({ With: { comet: await resources.comet() }, Without: {} })) {
    const right = [];
    for (const plan of plansIn(path.join(__dirname, "orders.txt"))) {
      const goals = [];
      for (const text of plan.goals) goals.push(await readGoal(await resources.reader(), text, text));
      const story = [{ text: plan.opening, startsParagraph: true }];
      const order = await sensibleOrder({ ...workers, sources }, story, shuffled(goals, random), signal);
      right.push(order.every((goal, index) => goal === goals[index]));
    }
    printShare(`${name} the commonsense model, wholly in order`, right);
  }
}
