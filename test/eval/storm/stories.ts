/** Writes each setting's stories. Each is kept as it is finished, so that a run resumes. */
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { engineCalls } from "../../../src/shared/calls/engine";

const ablation = (options) => ({ count: 20, options: { alpha: 0.5, stop: 0.8, ...options } });

export const SETTINGS = {
  Guided: { count: 50, options: { alpha: 0.1 } },
  Outline: { count: 50, options: { method: "outline" } },
  Templates: { count: 10, options: { method: "templates", alpha: 0.5, stop: 0.8 } },
  "α = 0.5": ablation({}),
  "α = 1": ablation({ alpha: 1 }),
  "α = 0.25": ablation({ alpha: 0.25 }),
  "COMET only": ablation({ inference: ["comet"] }),
  "ConceptNet only": ablation({ inference: ["conceptnet"] }),
  "No inference": ablation({ inference: [] }),
};

/** As in the paper. */
const MOST_SENTENCES = 10;

export async function writtenBy(engine, setting: string, targets: string[][], log: string): Promise<string[][]> {
  const { count, options } = SETTINGS[setting];
  const stories: string[][] = [];
  for (const [index, [prompt, ...rest]] of targets.slice(0, count).entries()) {
    const lines = existsSync(log) ? readFileSync(log, "utf8").trim().split("\n") : [];
    let done = lines.map((line) => JSON.parse(line)).find((one) => one.setting === setting && one.index === index);
    if (!done) {
      console.error(`${setting}: story ${index + 1} of ${count}`);
      const input = { scenes: [{ id: "prompt", text: prompt }], goals: [], goalStory: rest.join(" "), ...options };
      const { sentences } = await engine["story.draft"](
        engineCalls["story.draft"].input.parse({ ...input, ordered: false, seed: 1, limit: MOST_SENTENCES }),
        { signal: new AbortController().signal, report() {} },
      );
      done = { setting, index, sentences: sentences.map(({ text }) => text) };
      appendFileSync(log, `${JSON.stringify(done)}\n`);
    }
    stories.push(done.sentences);
  }
  return stories;
}
