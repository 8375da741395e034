/** `npm run stress -- [kills] [seed]` */
import { stress } from "./kills";

const [kills = 200, seed = Date.now() % 1e6] = process.argv.slice(2).map(Number);
console.log(`Killing a typing process ${kills} times, with seed ${seed}…`);
void stress(kills, seed).then(({ acknowledged, beforePlan, afterPlan, snapshots }) => {
  console.log(`No damage and no loss: ${acknowledged} acknowledged edits and ${snapshots} snapshots were all whole.`);
  console.log(
    `${beforePlan} kills fell while a change was being written, and ${afterPlan} while it was being renamed.`,
  );
});
