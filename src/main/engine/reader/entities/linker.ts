import path from "node:path";
import { at } from "../../../../shared/lists";
import { floats, integers, openSession, type Session } from "../../runtime";
import type { Word } from "../parsing/word";

/** A mention's head word, or the mark that opens a quotation. */
export interface Anchor {
  word: Word;
  sentence: number;
  quotation: number;
}

/** How many mentions back a link may reach. This and the features are as in training. */
export const WINDOW = 60;
const STEPS = [1, 2, 3, 4, 5, 6, 8, 11, 15, 21, 30, 42];

const bucket = (distance: number) =>
  STEPS.filter((step) => step <= Math.abs(distance)).length + (distance < 0 ? 13 : 0);

function features(asker: Anchor, other: Anchor, apart: number): number[] {
  const together = asker.quotation > 0 && asker.quotation === other.quotation;
  const quoting = together ? 4 : Math.sign(asker.quotation) + 2 * Math.sign(other.quotation);
  const same = Number(asker.word.lower === other.word.lower);
  return [bucket(apart), 26 + bucket(asker.sentence - other.sentence), 52 + quoting, 57 + same];
}

/** The reader's cheap second pass, over the vectors that the first left on the words. */
export class Linker {
  private constructor(private readonly session: Session) {}

  static async load(folder: string): Promise<Linker> {
    return new Linker(await openSession(path.join(folder, "linker.onnx")));
  }

  /** The odds of each candidate, against having none. `before` of them come before the asker. */
  async odds(question: "antecedent" | "speaker", asker: Anchor, candidates: Anchor[], before = candidates.length) {
    if (candidates.length === 0) return [];
    const width = asker.word.vector!.length;
    const vectors = new Float32Array((candidates.length + 1) * width);
    [asker, ...candidates].forEach(({ word }, row) => vectors.set(word.vector!, row * width));
    const rows = candidates.flatMap((other, index) => features(asker, other, before - index - Number(index >= before)));
    const outputs = await this.session.run({
      vectors: floats(vectors, [candidates.length + 1, width]),
      askers: integers(candidates.map(() => 0)),
      others: integers(candidates.map((_, index) => index + 1)),
      features: integers(rows, [candidates.length, 4]),
    });
    return candidates.map((_, index) =>
      Math.exp(at(outputs.floats("scores"), 2 * index + Number(question === "speaker"))),
    );
  }
}
