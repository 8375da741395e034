/** `npx tsx models/referents/recipe/train.ts FOLDER`, given the unpacked novels, writes the weights of the choices. */
import { writeFileSync } from "node:fs";
import path from "node:path";
import { type Clues, Reader, type Word } from "../../../src/main/engine/reader";
import { type Referent, weigherOf } from "../../../src/main/engine/reader/entities/referents";
import { homeFolder } from "../../../src/main/services/folders";
import { fitChoices, rounded } from "../../choices";
import { type Examples, examplesIn } from "./examples";
import { DATA, filesIn, labelledScenes, writtenScenes } from "./labels";

const WEIGHTS = path.join(__dirname, "../../../src/main/engine/reader/entities/referents.json");
/** These follow the linker, and training is pulled toward them. */
const START: Record<keyof Examples, Clues> = {
  pronoun: { share: 1, "anyone at all": 3 },
  noun: { share: 1, "anyone at all": 0.5 },
};
const DECAY = 6;
/** The second round learns from the choices that follow the first's, slips and all. */
const ROUNDS = 2;

async function main([folder = "."]: string[]): Promise<void> {
  const scenes = [...(await labelledScenes(folder, filesIn(DATA))), ...writtenScenes()];
  const weights = { ...START };
  const asked = new Map<Word, Referent[]>();
  const weigh = weigherOf(weights);
  const reader = await Reader.load(
    path.join(__dirname, "../../reader"),
    path.join(homeFolder(), "cache"),
    (phrase, all) => {
      asked.set(phrase.word, all);
      return weigh(phrase, all);
    },
  );
  for (let round = 0; round < ROUNDS; round++) {
    const found: Examples[] = [];
    for (const scene of scenes) {
      asked.clear();
      found.push(examplesIn(scene, (await reader.read(scene.text)).sentences(), asked));
    }
    for (const part of ["pronoun", "noun"] as const) {
      const examples = found.flatMap((one) => one[part]);
      weights[part] = rounded(fitChoices(examples, { decayOf: () => DECAY, start: START[part] }));
      console.log(`Round ${round + 1}: ${examples.length} examples of a ${part}`);
    }
  }
  writeFileSync(WEIGHTS, `${JSON.stringify(weights, null, 2)}\n`);
}

void main(process.argv.slice(2));
