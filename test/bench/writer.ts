/** Packed decoding, suggestions and a draft with the default writer, and the memory of the processes that do them. */
import { execFileSync, fork } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { LanguageModel, seeded } from "../../src/main/engine/runtime";
import { engineService } from "../../src/main/services/engine";
import { homeFolder } from "../../src/main/services/folders";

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

/** Linux keeps each process's peak. Elsewhere its present size has to do. */
function megabytesOf(pid) {
  if (process.platform === "linux")
    return Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1.024e-3;
  return process.platform === "win32" ? NaN : Number(execFileSync("ps", ["-o", "rss=", "-p", String(pid)])) * 1.024e-3;
}

async function throughTheEngine() {
  const children = [];
  function startProcess(script, env) {
    const child = children[children.push(fork(script, { env, execArgv: [] })) - 1];
    return {
      send: (message) => child.send(message),
      listen: (listener) => child.on("message", listener),
      onExit: (listener) => child.once("exit", listener),
      kill: () => child.kill(),
    };
  }
  const { ask, close } = engineService({ home: homeFolder(), startProcess });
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
  const [reading, writing] = children.slice(-2).map(({ pid }) => megabytesOf(pid));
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
