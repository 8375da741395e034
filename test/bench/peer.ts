/** Packed decoding beside node-llama-cpp: the same weights, bits, threads and prompt, in turns, with sampling. */
import { existsSync } from "node:fs";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { LanguageModel, ModelStore, seeded } from "../../src/main/engine/runtime";
import { homeFolder } from "../../src/main/services/folders";
import { writeGguf } from "../gguf";
import { SHIPPED } from "../models";
import { median, printFigures, seconds } from "./timing";

const PEER = process.env.THROUGHLINE_PEER ?? path.join(os.homedir(), ".cache", "throughline-peer");
const ENTRY = path.join(PEER, "node_modules", "node-llama-cpp", "dist", "index.js");
const TEXT = "The ferry was late again, so Nora walked along the harbour wall and counted the boats. ";
const WRITER = process.env.THROUGHLINE_WRITER ?? "smollm2-360m";
/** The sentence search proposes eight at a time, and the large writer's suggestions four. */
const CANDIDATES = WRITER === "smollm3-3b" ? 4 : 8;
const [PROMPT_TOKENS, NEW_TOKENS, ROUNDS, THREADS] = [256, 24, 5, 2];
const SAMPLING = { temperature: 0.9, floor: 0.08 };

/** Each candidate starts with a token of its own, so that none shares work with another. */
const startsOf = (count) => Array.from({ length: count }, (_, index) => 1000 + index);

function ours(model: LanguageModel, prompt: number[]) {
  const steer = (logits) => model.vocabulary.controls.forEach((token) => (logits[token] = -Infinity));
  const branch = (start) => ({ ...SAMPLING, prompt: [...prompt, start], mostTokens: NEW_TOKENS, steer });
  return {
    forget: () => model.keepOnly([]),
    read: () => model.next([prompt]),
    rewind: () => model.keepOnly([prompt]),
    write: (count) => model.generate(startsOf(count).map((start) => ({ ...branch(start), random: seeded(start) }))),
  };
}

/** Its candidates each have the prompt cached beforehand, off the clock, and are decoded in one batch. */
async function theirs(file: string, prompt: number[]) {
  const { getLlama } = await import(pathToFileURL(ENTRY).href);
  const llama = await getLlama({ gpu: false, build: "never", maxThreads: THREADS });
  const model = await llama.loadModel({ modelPath: file });
  const context = await model.createContext({ sequences: CANDIDATES, contextSize: 512, threads: THREADS });
  const sequences = Array.from({ length: CANDIDATES }, () => context.getSequence());
  for (const sequence of sequences) await sequence.evaluateWithoutGeneratingNewTokens(prompt);
  const options = { temperature: SAMPLING.temperature, minP: SAMPLING.floor, topK: 0, topP: 1, yieldEogToken: true };
  async function write(start, index) {
    const tokens = [];
    for await (const token of sequences[index].evaluate([start], options)) if (tokens.push(token) === NEW_TOKENS) break;
  }
  const erase = (sequence, start) => sequence.eraseContextTokenRanges([{ start, end: sequence.nextTokenIndex }]);
  return {
    forget: () => erase(sequences[0], 0),
    read: () => sequences[0].evaluateWithoutGeneratingNewTokens(prompt),
    rewind: () => Promise.all(sequences.map((sequence) => erase(sequence, PROMPT_TOKENS))),
    write: (count) => Promise.all(startsOf(count).map(write)),
  };
}

/** In tokens a second. */
const MEASURES = {
  prompt: async (side) => (await side.forget(), PROMPT_TOKENS / (await seconds(side.read))),
  single: async (side) => (await side.rewind(), NEW_TOKENS / (await seconds(() => side.write(1)))),
  candidates: async (side) => (
    await side.rewind(),
    (CANDIDATES * NEW_TOKENS) / (await seconds(() => side.write(CANDIDATES)))
  ),
};

export async function run() {
  if (!existsSync(ENTRY)) {
    const binary = `@node-llama-cpp/${process.platform}-${process.arch}`.replace("win32", "win");
    const packages = `node-llama-cpp@3.22 ${binary.replace("darwin-arm64", "mac-arm64-metal")}@3.22`;
    return console.log(
      `The peer is missing. Run: npm install --prefix ${PEER} --ignore-scripts --omit=optional ${packages}`,
    );
  }
  process.env.THROUGHLINE_THREADS = String(THREADS);
  const store = new ModelStore(path.join(homeFolder(), "models"), SHIPPED);
  const writer = store.model(WRITER);
  await store.install(writer, undefined, { signal: new AbortController().signal, report() {} });
  const file = path.join(PEER, `${writer.id}-${writer.bits}.gguf`);
  if (!existsSync(file)) await writeGguf(store.folderOf(writer), file, writer.bits);

  const model = await LanguageModel.load(store.folderOf(writer));
  const prompt = model.vocabulary.encode(TEXT.repeat(20)).slice(0, PROMPT_TOKENS);
  const sides = [ours(model, prompt), await theirs(file, prompt)];
  const ratios = {};
  for (const [name, measure] of Object.entries(MEASURES)) {
    const speeds = sides.map(() => []);
    for (let round = 0; round < ROUNDS; round++)
      for (const [index, side] of sides.entries()) speeds[index].push(await measure(side));
    const [own, other] = speeds.map(median);
    printFigures({ [`${writer.id}, ${name} (tokens/s)`]: own, "  the peer": other });
    ratios[name] = Number((own / other).toFixed(2));
  }
  console.log(JSON.stringify({ candidates: ratios.candidates, single: ratios.single, prompt: ratios.prompt }));
}
