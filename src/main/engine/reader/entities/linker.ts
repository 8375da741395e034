import { readFile } from "node:fs/promises";
import path from "node:path";
import { LRUCache } from "lru-cache";
import { at } from "../../../../shared/lists";
import { floats, openSession, type Session } from "../../runtime";
import { linkerGraph } from "../../runtime/reader-graphs";
import type { Word } from "../parsing/word";
import type { Weigh } from "./referents";

/** A mention's head word. */
export interface Anchor {
  word: Word;
  sentence: number;
  quotation: number;
}

/** How many mentions back a link may reach. This and the features are as in training. */
export const WINDOW = 60;
const WIDTH = 256;
const FEATURES = 64;
const FEATURES_A_PAIR = 4;
const STEPS = [1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 30, 42];

/** By distance. Those past the last step are all alike. */
const BUCKETS = Array.from(
  { length: at(STEPS, -1) },
  (_, distance) => STEPS.findLastIndex((step) => step <= distance) + 1,
);
const bucket = (distance: number) => BUCKETS[distance] ?? STEPS.length;

/** The features of each candidate in turn. It is done for every pronoun of a scene at each edit, so it makes one array. */
function featuresOf(asker: Anchor, candidates: Anchor[]): number[] {
  const features: number[] = [];
  candidates.forEach((other, index) => {
    const together = asker.quotation > 0 && asker.quotation === other.quotation;
    const quoting = together ? 4 : Math.sign(asker.quotation) + 2 * Math.sign(other.quotation);
    const same = Number(asker.word.lower === other.word.lower);
    features.push(
      bucket(candidates.length - index),
      26 + bucket(asker.sentence - other.sentence),
      52 + quoting,
      57 + same,
    );
  });
  return features;
}

function vectorsOf(words: Word[]): Float32Array {
  const vectors = new Float32Array(words.length * WIDTH);
  words.forEach(({ vector }, row) => {
    if (!vector) return;
    const { steps, scale } = vector;
    for (let cell = 0; cell < WIDTH; cell++) vectors[row * WIDTH + cell] = ((steps[cell]! << 24) >> 24) * scale;
  });
  return vectors;
}

/** The reader's cheap second pass, over the vectors that the first left on the words. */
export class Linker {
  /** The last answer for each word, so that after an edit only the links near it go through the network again. */
  private readonly asked = new WeakMap<Word, { words: Word[]; rows: string; odds: Float32Array }>();
  /** What the network has made of the latest candidates, whoever asks. */
  private readonly projections = new LRUCache<Word, Float32Array>({ max: 4 * WINDOW });

  /** @param weigh Has the last word on people, given these odds and more. */
  private constructor(
    private readonly session: Session,
    readonly weigh: Weigh,
  ) {}

  static async load(folder: string, weigh: Weigh): Promise<Linker> {
    return new Linker(await openSession(await linkerGraph(await readFile(path.join(folder, "linker.onnx")))), weigh);
  }

  /** The odds that each of the mentions before one is its antecedent, against its having none. */
  async odds(asker: Anchor, candidates: Anchor[]) {
    if (candidates.length === 0) return new Float32Array(0);
    const words = candidates.map(({ word }) => word);
    const features = featuresOf(asker, candidates);
    const [rows, last] = [String.fromCharCode(...features), this.asked.get(asker.word)];
    if (last?.rows === rows && last.words.every((word, index) => word === words[index])) return last.odds;

    const scores = await this.scores(asker.word, words, features);
    const odds = new Float32Array(words.length);
    for (let index = 0; index < odds.length; index++) odds[index] = Math.exp(scores[2 * index]!);
    this.asked.set(asker.word, { words, rows, odds });
    return odds;
  }

  /** Two for each candidate. The first is as an antecedent; the second, as a speaker, served only to train the encoder. */
  private async scores(asker: Word, words: Word[], features: number[]): Promise<Float32Array> {
    const kept = words.map((word) => this.projections.get(word));
    const firstFresh = kept.includes(undefined) ? kept.indexOf(undefined) : words.length;
    const known = new Float32Array(firstFresh * WIDTH);
    for (let row = 0; row < firstFresh; row++) known.set(kept[row]!, row * WIDTH);
    const fresh = words.slice(firstFresh);
    const marks = new Float32Array(words.length * FEATURES);
    features.forEach((feature, place) => (marks[Math.floor(place / FEATURES_A_PAIR) * FEATURES + feature] = 1));

    const outputs = await this.session.run({
      asker: floats(vectorsOf([asker]), [1, WIDTH]),
      known: floats(known, [firstFresh, WIDTH]),
      fresh: floats(vectorsOf(fresh), [fresh.length, WIDTH]),
      features: floats(marks, [words.length, FEATURES]),
    });
    const projected = outputs.floats("projected");
    fresh.forEach((word, row) => this.projections.set(word, projected.subarray(row * WIDTH, (row + 1) * WIDTH)));
    return outputs.floats("scores");
  }
}
