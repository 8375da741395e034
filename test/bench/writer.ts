/** Packed decoding, suggestions and a draft with the default writer, and the memory of the processes that do them. */
import path from "node:path";
import { LanguageModel, seeded } from "../../src/main/engine/runtime";
import { homeFolder } from "../../src/main/services/folders";
import { watchedEngine } from "./processes";

const TEXT = "The ferry was late again, so Nora walked along the harbour wall and counted the boats. ";
const GOALS = ["Nora finds a bottle.", "Nora opens the bottle.", "Nora reads a letter."].map((text) => ({
  id: text,
  text,
}));
const [PROMPT_TOKENS, NEW_TOKENS, ROUNDS] = [256, 24, 3];

async function seconds(work) {
  const start = performance.now();
  await work();
  return (performance.now() - start) / 1000;
}

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function throughTheEngine() {
  const { ask, close, peaks } = watchedEngine(homeFolder());
  await ask("models.install", {});
  await ask("knowledge.related", { word: "boat" });
  close();

  const story = { scenes: [{ id: "scene", text: TEXT.repeat(12) + "She was still there at dusk." }], goals: GOALS };
  await ask("story.goals", story);
  const rows = {
    "First suggestions, with loading (s)": await seconds(() => ask("story.suggest", { ...story, seed: 1 })),
    "Three more suggestions (s)": await seconds(() => ask("story.suggest", { ...story, seed: 2 })),
  };
  let draft;
  rows["A guided sentence in a draft (s)"] =
    (await seconds(async () => (draft = await ask("story.draft", { ...story, seed: 1 })))) / draft.sentences.length;
  const [reading, writing] = peaks();
  close();
  return {
    ...rows,
    "Peak memory, reading process (MB)": reading,
    "Peak memory, writing process (MB)": writing,
    "Peak memory, both (MB)": reading + writing,
  };
}

/** Sampling is counted, and no two candidates share a token. */
async function decoding() {
  const model = await LanguageModel.load(path.join(homeFolder(), "models", "smollm2-360m"));
  const prompt = model.vocabulary.encode(TEXT.repeat(20)).slice(0, PROMPT_TOKENS);
  const steer = (logits) => model.vocabulary.controls.forEach((token) => (logits[token] = -Infinity));
  async function speedOf(count) {
    model.keepOnly([prompt]);
    const branch = (_, seed) => ({
      prompt: [...prompt, 1000 + seed],
      mostTokens: NEW_TOKENS,
      temperature: 0.8,
      floor: 0.08,
      random: seeded(seed),
      steer,
    });
    return (count * NEW_TOKENS) / (await seconds(() => model.generate(Array.from({ length: count }, branch))));
  }
  const reading = PROMPT_TOKENS / (await seconds(() => model.next([prompt])));
  const [one, eight] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    one.push(await speedOf(1));
    eight.push(await speedOf(8));
  }
  return {
    [`Reading a prompt on ${model.body.provider} (tokens/s)`]: reading,
    "One candidate (tokens/s)": median(one),
    "Eight candidates (tokens/s)": median(eight),
    "Eight against one": median(eight) / median(one),
  };
}

export async function run() {
  for (const [name, value] of Object.entries({ ...(await throughTheEngine()), ...(await decoding()) })) {
    console.log(name.padEnd(42), value.toFixed(value < 100 ? 1 : 0).padStart(7));
  }
}
