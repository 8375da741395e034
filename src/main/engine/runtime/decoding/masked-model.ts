import path from "node:path";
import { at, sum } from "../../../../shared/lists";
import { readEmbeddings, readBertConfig, type BertConfig } from "../graphs";
import { floats, integers, openSession, type Session } from "../session";

/** A run cannot be cancelled, and its attention grows with the square of its length. */
const TOKENS_A_RUN = 128;
const HIDDEN = -1e9;

/** A model that guesses the tokens hidden in a text. */
export class MaskedModel {
  private constructor(
    private readonly session: Session,
    private readonly config: BertConfig,
    private readonly folder: string,
  ) {}

  static async load(folder: string): Promise<MaskedModel> {
    return new MaskedModel(await openSession(path.join(folder, "graph.onnx")), await readBertConfig(folder), folder);
  }

  /** The logits at each place where a sequence has the token `blank`, a few sequences at a time. */
  async *guesses(sequences: number[][], blank: number, signal?: AbortSignal) {
    for (let start = 0, end = 1; start < sequences.length; start = end++) {
      const lengthUpTo = (last: number) => sum(sequences.slice(start, last + 1).map(({ length }) => length));
      while (end < sequences.length && lengthUpTo(end) <= TOKENS_A_RUN) end++;
      signal?.throwIfAborted();
      const cells = sequences
        .slice(start, end)
        .flatMap((tokens, index) => tokens.map((token, place) => ({ token, place, sequence: start + index })));
      const wanted = [...cells.keys()].filter((cell) => at(cells, cell).token === blank);
      const logits = await this.run(cells, wanted);
      const { vocabulary } = this.config;
      yield* wanted.map((cell, row) => ({
        ...at(cells, cell),
        logits: logits.subarray(row * vocabulary, (row + 1) * vocabulary),
      }));
    }
  }

  private async run(cells: Record<"token" | "place" | "sequence", number>[], wanted: number[]) {
    const [{ width, firstPosition }, count] = [this.config, cells.length];
    const [tokens, positions] = [cells.map(({ token }) => token), cells.map(({ place }) => firstPosition + place)];
    const mask = cells.flatMap((one) => cells.map((other) => (one.sequence === other.sequence ? 0 : HIDDEN)));
    const outputs = await this.session.run({
      embeddings: floats(readEmbeddings(this.folder, width, tokens), [1, count, width]),
      positions: integers(positions, [1, count]),
      mask: floats(Float32Array.from(mask), [count, count]),
      wanted: integers(wanted),
    });
    return outputs.floats("logits");
  }
}
