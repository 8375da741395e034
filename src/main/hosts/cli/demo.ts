import type { Command } from "commander";
import { goalsFrom, wholeNumber } from "./cases";
import { withEngine } from "./engine";
import { install } from "./models";
import { tick } from "./output";
import { describeDraft, draftAloud } from "./write";

const OPENING = "A storm had kept the boats in harbour for three days, and Nora was restless.";
const GOALS = [
  "Nora walks to the beach.",
  "Nora finds a bottle.",
  "Nora reads the letter inside the bottle.",
  "Nora writes a reply.",
];

export function addDemo(program: Command): void {
  program
    .command("demo")
    .description("fetch the default writer, and write one story to its goals")
    .option("--seed <n>", "another seed writes another story", wholeNumber, 1)
    .action(({ seed }: { seed: number }) =>
      withEngine(async (ask) => {
        await install(ask, {});
        console.error(`${OPENING}\n\n${GOALS.map((goal) => `${tick(false)} ${goal}`).join("\n")}\n`);
        const draft = await draftAloud(ask, {
          scenes: [{ id: "opening", text: OPENING }],
          goals: goalsFrom(GOALS),
          seed,
        });
        console.log(`\n${describeDraft(OPENING, draft)}`);
      }),
    );
}
