/** `npm run stress -- [kills] [seed] [actions]` */
import { launch } from "../e2e/driver";
import { stress } from "./kills";
import { writeAtRandom } from "./writing";

const [kills = 200, seed = Date.now() % 1e6, actions = 2000] = process.argv.slice(2).map(Number);

async function kill(): Promise<void> {
  console.log(`Killing a typing process ${kills} times, with seed ${seed}…`);
  const { acknowledged, beforePlan, afterPlan, snapshots } = await stress(kills, seed);
  console.log(`No damage and no loss: ${acknowledged} acknowledged edits and ${snapshots} snapshots were all whole.`);
  console.log(
    `${beforePlan} kills fell while a change was being written, and ${afterPlan} while it was being renamed.`,
  );
}

async function write(): Promise<void> {
  console.log(`Doing ${actions} random things in the window, with seed ${seed}…`);
  const app = await launch();
  const { typed, displaced, done } = await writeAtRandom(app, actions, seed).finally(() => app.quit());
  console.log(`None of ${typed} words was lost or doubled. ${displaced} were displaced, and are in History.`);
  for (const [name, count] of Object.entries(done)) console.log(`${String(count).padStart(5)} snapshots: ${name}`);
}

async function main(): Promise<void> {
  if (kills > 0) await kill();
  if (actions > 0) await write();
}

void main();
