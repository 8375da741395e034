import { sum } from "../../../shared/lists";
import { straightQuotes } from "../../../shared/quotes";
import { beamSearch, floats, type LanguageModel, openSession, type Session, TextToText } from "../runtime";
import { type Parents, treeMask } from "./tree-mask";

/** As in training. Fewer stand in the last places. */
export const SENTENCES = 4;
const MOST_TOKENS = { given: 72, written: 28 };

/** Up to four sentences, and the tree among them. */
export interface Premise {
  sentences: string[];
  parents: Parents;
}

/** The model was trained on plain marks. */
const plain = (text: string) => straightQuotes(text).replace(/\s+/g, " ");

/**
 * The paper's sentence-level encoder: one vector a sentence, attention under the tree's mask, and the result added
 * back to the words. `lengths` says how many of the words' vectors each sentence has.
 */
export async function enriched(layers: Session, words: Float32Array, lengths: number[], parents: Parents) {
  const [count, empty] = [sum(lengths), SENTENCES - lengths.length];
  const members = new Float32Array(SENTENCES * count);
  lengths.forEach((length, sentence) => {
    const start = (empty + sentence) * count + sum(lengths.slice(0, sentence));
    members.fill(1, start, start + length);
  });
  const placed = [...new Array<null>(empty).fill(null), ...parents.map((one) => (one === null ? null : empty + one))];
  const outputs = await layers.run({
    words: floats(words, [1, count, words.length / count]),
    members: floats(members, [1, SENTENCES, count]),
    mask: floats(Float32Array.from(treeMask(placed).flat()), [1, SENTENCES, SENTENCES]),
  });
  return outputs.floats("enriched");
}

/** The ending model once it has read a premise. */
export class Expectation {
  constructor(
    private readonly t5: TextToText,
    private readonly decoder: LanguageModel,
  ) {}

  /** The likeliest last sentences, best first. */
  async endings(width: number, signal?: AbortSignal): Promise<string[]> {
    const search = { prompts: [[this.t5.config.start]], width, mostTokens: MOST_TOKENS.written };
    const [beams = []] = await beamSearch(this.decoder, search, signal);
    return beams.map(({ tokens }) => this.t5.vocabulary.decode(tokens));
  }

  /** The log probability of each token of each ending. */
  async likelihoods(endings: string[], signal?: AbortSignal): Promise<number[][]> {
    const prompt = [this.t5.config.start];
    const pairs = endings.map((ending) => ({ prompt, tokens: this.t5.tokensOf(plain(ending)) }));
    this.decoder.keepOnly([]);
    return this.decoder.score(pairs, signal);
  }
}

/** Chen et al.'s model, on flan-t5-small. */
export class EndingModel {
  private constructor(
    private readonly t5: TextToText,
    private readonly layers: Session,
  ) {}

  /** @param layers The shipped graph of the sentence-level encoder. */
  static async load(folder: string, layers: string): Promise<EndingModel> {
    return new EndingModel(await TextToText.load(folder), await openSession(layers));
  }

  /** Each sentence is encoded alone, so the mask is the only way from one to another. */
  async read({ sentences, parents }: Premise): Promise<Expectation> {
    const tokens = sentences.map((text) => this.t5.tokensOf(plain(text)).slice(-MOST_TOKENS.given));
    const lengths = tokens.map(({ length }) => length);
    const { width } = this.t5.config;
    const words = new Float32Array(sum(lengths) * width);
    for (const [index, own] of tokens.entries())
      words.set(await this.t5.encode(own), sum(lengths.slice(0, index)) * width);
    return new Expectation(this.t5, await this.t5.given(await enriched(this.layers, words, lengths, parents)));
  }
}
