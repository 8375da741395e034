/** Five ways to ask a large writer for both the page's voice and a goal, printed shuffled so as to be read blind. */
import { waiting } from "../../src/main/engine/models";
import { Resources } from "../../src/main/engine/resources";
import { sample, seeded, shuffled } from "../../src/main/engine/runtime";
import { homeFolder } from "../../src/main/services/folders";
import { SHIPPED } from "../models";

const CASES = [
  [
    "Three hundred years of Ashcombes look down from the staircase, and none of them had to deal with dry rot. Perpetua stands among the buckets with the estimate in her hand. It has a comma in it.",
    "An expert examines a painting.",
    "Perpetua sells the painting.",
  ],
  [
    "I was not supposed to have a favourite cow. But Dandelion had been born in my coat, more or less, and now the lorry from the market was backing into the yard.",
    "I hide the cow in the woods.",
    "My father finds us.",
  ],
  [
    "“He isn't coming,” said Mrs. Okafor, and went on laying his place. It was the third Christmas. Adaeze watched the snow fill the tyre marks in the drive.",
    "Adaeze phones her brother.",
    "Her brother arrives.",
  ],
  [
    "Detective Sorley had a cold, a corpse and a witness who spoke only Hungarian. The rain had been at the footprints all night. Under the bridge, something metal caught the light.",
    "Sorley hires an interpreter.",
    "The witness identifies the killer.",
  ],
];
const ROLE =
  "You are a novelist, writing on from your own page. Keep its voice, its tense and its humour. " +
  "Use plain, exact words. Let people act and speak. Do not explain feelings, sum up or moralise.\n\n";
const SAMPLING = { temperature: 0.75, floor: 0.1 };
const SAMPLES = 2;
const TOKENS = 80;

export async function run() {
  const { models } = new Resources(homeFolder(), SHIPPED);
  const { language, chat } = await models.writer(waiting(new AbortController().signal), "smollm3-3b");
  const { encode, decode, controls } = language.vocabulary;
  const framed = (request, answer) => [...chat.before, ...encode(ROLE + request), ...chat.after, ...encode(answer)];
  const random = seeded(1);
  const key = [];

  for (const [page, goal, later] of CASES) {
    const now = `In the next 50 words, this happens: ${goal}`;
    const plain = encode(`${page}\n\n`);
    const led = framed(now, `${page}\n\n`);
    // Each way is some prompts, and the weights by which their logits are added.
    const ways = {
      plan: [[framed(`Write 120 words in which this happens, in order:\n1. ${goal}\n2. ${later}`, `${page}\n\n`), 1]],
      turn: [[framed(`${page}\n\nWrite what comes next. ${now}`, ""), 1]],
      lead: [[led, 1]],
      blend: [
        [led, 0.6],
        [plain, 0.4],
      ],
      contrast: [
        [led, 1.3],
        [framed("Write the next 50 words.", `${page}\n\n`), -0.8],
        [plain, 0.5],
      ],
    };
    const all = Object.entries(ways).flatMap(([way, prompts]) =>
      Array.from({ length: SAMPLES }, () => ({ way, prompts, tokens: [] })),
    );
    language.keepOnly(all.flatMap(({ prompts }) => prompts.map(([prompt]) => prompt)));
    for (let step = 0; step < TOKENS; step++) {
      const rows = await language.next(
        all.flatMap(({ prompts, tokens }) => prompts.map(([prompt]) => [...prompt, ...tokens])),
      );
      for (const { prompts, tokens } of all) {
        const mixed = new Float32Array(rows[0].length);
        for (const [, weight] of prompts) rows.shift().forEach((logit, token) => (mixed[token] += weight * logit));
        for (const token of controls) mixed[token] = -Infinity;
        tokens.push(sample(mixed, SAMPLING, random));
      }
    }
    console.log(`\n${page}\nGoal: ${goal}`);
    for (const { way, tokens } of shuffled(all, random))
      console.log(`${key.push(way)}. ${decode(tokens).replace(/\n+/g, " ¶ ")}`);
    console.error(`The key: ${key.map((way, index) => `${index + 1} ${way}`).join(", ")}`);
  }
}
