import path from "node:path";
import { at } from "../../../../shared/lists";
import type { Provider } from "../../../../shared/providers";
import { readLlamaConfig } from "../graphs";
import { floats, openSession, type Session } from "../session";
import { loadVocabulary, type Vocabulary } from "../tokenizer";
import type { Shape } from "./key-value-cache";
import { normaliser, type Random, sample, type Sampling } from "./sampling";
import { type Placing, TokenTree } from "./token-tree";

const ROWS_A_RUN = 32;

export interface Branch extends Sampling {
  prompt: number[];
  /** Other prompts that the same tokens follow. Their logits are mixed in, and its own have what is left of a weight of 1. */
  mixed?: { prompt: number[]; weight: number }[];
  mostTokens: number;
  /** Its own, so that a branch draws the same tokens whatever runs beside it. */
  random: Random;
  /** Changes the logits in place before each draw. */
  steer?(logits: Float32Array, written: Written): void;
  /** Hears the text each time that it grows by whole characters, and may end the branch. */
  isDone?(text: string): boolean;
}

export interface Written {
  text: string;
  tokens: number[];
}

export const promptsOf = ({ prompt, mixed = [] }: Branch) => [prompt, ...mixed.map((other) => other.prompt)];

/** One row of logits from those of all a branch's prompts. */
function mix({ mixed = [] }: Branch, rows: Float32Array[]): Float32Array {
  const own = at(rows, 0);
  const all = mixed.length > 0 ? own.slice() : own;
  mixed.forEach(({ weight }, index) => {
    const other = at(rows, index + 1);
    for (let token = 0; token < all.length; token++) all[token]! += weight * (other[token]! - own[token]!);
  });
  return all;
}

/** A writer, or the decoder of a text-to-text model. Its calls share one cache, so they must not overlap. */
export class LanguageModel {
  private readonly tree: TokenTree;

  constructor(
    readonly vocabulary: Vocabulary,
    private readonly body: Session,
    private readonly head: Session,
    private readonly config: Shape,
    folder: string,
    placing?: Placing,
  ) {
    this.tree = new TokenTree(body, config, folder, placing);
  }

  static async load(
    folder: string,
    readShape: (folder: string) => Promise<Shape> = readLlamaConfig,
    { graphs, provider, device }: { graphs: string; provider: Provider; device?: number } = {
      graphs: folder,
      provider: "cpu",
    },
  ): Promise<LanguageModel> {
    const body = await openSession(path.join(graphs, "body.onnx"), provider, device);
    const head = await openSession(path.join(graphs, "head.onnx"), provider, device);
    return new LanguageModel(await loadVocabulary(folder, true), body, head, await readShape(folder), folder);
  }

  /** The logits of the token that follows each sequence. */
  async next(sequences: number[][], signal?: AbortSignal): Promise<Float32Array[]> {
    const states = await this.tree.states(sequences, signal);
    return this.logits(states.map((path) => at(path, -1)));
  }

  /** Samples all the branches together. One that ends drops out. */
  async generate(branches: Branch[], signal?: AbortSignal): Promise<Written[]> {
    const all = branches.map((branch) => {
      const written: Written = { text: "", tokens: [] };
      return { branch, written };
    });
    let live = all;
    while (live.length > 0) {
      const sequences = live.flatMap(({ branch, written }) =>
        promptsOf(branch).map((prompt) => [...prompt, ...written.tokens]),
      );
      const rows = await this.next(sequences, signal);
      live = live.filter(({ branch, written }) =>
        this.advance(branch, written, mix(branch, rows.splice(0, promptsOf(branch).length))),
      );
    }
    return all.map(({ written }) => written);
  }

  /** The log probability of each token of each continuation. */
  async score(pairs: { prompt: number[]; tokens: number[] }[], signal?: AbortSignal): Promise<number[][]> {
    const sequences = pairs.map(({ prompt, tokens }) => [...prompt, ...tokens.slice(0, -1)]);
    const paths = await this.tree.states(sequences, signal);
    const scores = pairs.map((): number[] => []);
    const readers = new Map<Float32Array, ((logits: Float32Array, total: number) => void)[]>();
    pairs.forEach(({ prompt, tokens }, pair) =>
      tokens.forEach((token, index) => {
        const state = at(at(paths, pair), prompt.length - 1 + index);
        const note = (logits: Float32Array, total: number) => (at(scores, pair)[index] = at(logits, token) - total);
        readers.set(state, [...(readers.get(state) ?? []), note]);
      }),
    );
    const states = [...readers.keys()];
    for (let start = 0; start < states.length; start += ROWS_A_RUN) {
      signal?.throwIfAborted();
      (await this.logits(states.slice(start, start + ROWS_A_RUN))).forEach((logits, row) => {
        const total = normaliser(logits);
        for (const note of readers.get(at(states, start + row)) ?? []) note(logits, total);
      });
    }
    return scores;
  }

  /** Frees the cache of everything but these sequences, which the next prompts should start with. */
  keepOnly(sequences: number[][]): void {
    this.tree.keepOnly(sequences);
  }

  async close(): Promise<void> {
    await Promise.all([this.body.close(), this.head.close()]);
  }

  /** Whether the branch goes on. */
  private advance(branch: Branch, written: Written, logits: Float32Array): boolean {
    branch.steer?.(logits, written);
    const token = sample(logits, branch, branch.random);
    if (this.vocabulary.controls.includes(token)) return false;
    written.tokens.push(token);

    // A token may end inside a character, which then decodes as the replacement mark until the next completes it.
    const text = this.vocabulary.decode(written.tokens).replace(/\uFFFD+$/u, "");
    const grew = text !== written.text;
    written.text = text;
    return !(grew && branch.isDone?.(text)) && written.tokens.length < branch.mostTokens;
  }

  private async logits(states: Float32Array[]): Promise<Float32Array[]> {
    const { width, vocabulary } = this.config;
    const count = this.head.padded(states.length);
    const rows = new Float32Array(count * width);
    states.forEach((state, row) => rows.set(state, row * width));
    const logits = (await this.head.run({ states: floats(rows, [count, width]) })).floats("logits");
    return states.map((_, row) => logits.subarray(row * vocabulary, (row + 1) * vocabulary));
  }
}
