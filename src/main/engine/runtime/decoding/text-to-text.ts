import path from "node:path";
import { readEmbeddings, readT5Config, type T5Config } from "../graphs";
import { floats, type Input, openSession, type Session } from "../session";
import { loadVocabulary, type Vocabulary } from "../tokenizer";
import { LanguageModel } from "./language-model";

/** Short distances each have a bucket, and longer ones share them on a log scale. */
function bucketOf(distance: number, buckets: number, farthest: number): number {
  const exact = buckets / 2;
  if (distance < exact) return distance;
  const share = Math.fround(Math.log(distance / exact) / Math.log(farthest / exact));
  return Math.min(buckets - 1, exact + Math.floor(share * exact));
}

/** A T5 model. Its encoder and decoder are apart, so that a caller may change the vectors between them. */
export class TextToText {
  private constructor(
    readonly vocabulary: Vocabulary,
    readonly config: T5Config,
    private readonly sessions: Record<"encoder" | "source" | "decoder" | "head", Session>,
    private readonly folder: string,
  ) {}

  static async load(folder: string): Promise<TextToText> {
    const open = (name: string) => openSession(path.join(folder, `${name}.onnx`));
    const sessions = {
      encoder: await open("encoder"),
      source: await open("source"),
      decoder: await open("decoder"),
      head: await open("head"),
    };
    return new TextToText(await loadVocabulary(folder), await readT5Config(folder), sessions, folder);
  }

  /** With the closing token, as both stacks were trained. */
  tokensOf(text: string): number[] {
    const { encode, control, controls } = this.vocabulary;
    // This vocabulary spells its control tokens, so a text could hold one.
    return [...encode(text).map((token) => (controls.includes(token) ? control("<unk>") : token)), this.config.end];
  }

  /** A vector for each token, one after another. */
  async encode(tokens: number[]): Promise<Float32Array> {
    const [{ width, buckets, farthest }, count] = [this.config, tokens.length];
    const mask = Float32Array.from({ length: count * count }, (_, cell) => {
      const ahead = (cell % count) - Math.floor(cell / count);
      return (ahead > 0 ? buckets / 2 : 0) + bucketOf(Math.abs(ahead), buckets / 2, farthest);
    });
    const embeddings = floats(readEmbeddings(this.folder, width, tokens), [1, count, width]);
    return (await this.sessions.encoder.run({ embeddings, mask: floats(mask, [count, count]) })).floats("states");
  }

  /** The decoder, looking at these vectors. Its prompts begin with `config.start`. */
  async given(states: Float32Array): Promise<LanguageModel> {
    const { config, sessions } = this;
    const count = states.length / config.width;
    const outputs = await sessions.source.run({ states: floats(states, [1, count, config.width]) });
    const source: Record<string, Input> = {};
    for (let layer = 0; layer < config.layers; layer++) {
      for (const name of [`source_keys.${layer}`, `source_values.${layer}`])
        source[name] = floats(outputs.floats(name), [config.keyHeads, count, config.headWidth]);
    }
    const placing = {
      inputs: () => source,
      cell: (distance: number) => bucketOf(distance, config.buckets, config.farthest),
    };
    return new LanguageModel(this.vocabulary, sessions.decoder, sessions.head, config, this.folder, placing);
  }
}
