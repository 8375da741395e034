/** The speaker model's network (models/speakers/recipe/network.py). It is small enough to need no runtime. */
import { readFile } from "node:fs/promises";
import path from "node:path";
import { dot } from "../../../../shared/lists";

/** Each row of a layer ends with its bias. */
interface Weights<Row> {
  clues: Record<string, Row>;
  own: Row[];
  rivals: Row[];
  out: Row[];
}

/** The file holds whole numbers of this unit. */
const UNIT = 1e-3;
/** No score counts for more than this either way, so that no product of odds is lost to rounding. */
const LIMIT = 15;

const rowOf = (steps: number[]) => Float32Array.from(steps, (step) => step * UNIT);

function through(layer: Float32Array[], input: Float32Array): Float32Array {
  const output = new Float32Array(layer.length);
  layer.forEach((row, index) => (output[index] = dot(input, row) + row[input.length]!));
  return output;
}

/** This and `rectified` work in place, since a typed array's `map` is many times slower than a loop. */
function addTo(total: Float32Array, vector: Float32Array): Float32Array {
  for (let index = 0; index < total.length; index++) total[index]! += vector[index]!;
  return total;
}

function rectified(vector: Float32Array): Float32Array {
  for (let index = 0; index < vector.length; index++) if (vector[index]! < 0) vector[index] = 0;
  return vector;
}

export class SpeakerNetwork {
  private constructor(
    private readonly vectors: Map<string, Float32Array>,
    private readonly layers: Omit<Weights<Float32Array>, "clues">,
  ) {}

  static async load(folder: string): Promise<SpeakerNetwork> {
    const text = await readFile(path.join(folder, "speakers.json"), "utf8");
    const { clues, own, rivals, out } = JSON.parse(text) as Weights<number[]>;
    const vectors = new Map(Object.entries(clues).map(([clue, steps]) => [clue, rowOf(steps)]));
    return new SpeakerNetwork(vectors, { own: own.map(rowOf), rivals: rivals.map(rowOf), out: out.map(rowOf) });
  }

  /** Each candidate's odds, from the turn's clues, their own, and the most that any candidate has of each feature. */
  odds(shared: string[], candidates: string[][]): Float32Array[] {
    const { own, rivals, out } = this.layers;
    const base = this.add(new Float32Array(own[0]!.length - 1), shared);
    const features = candidates.map((clues) => rectified(this.add(base.slice(), clues)));
    const most = new Float32Array(base.length);
    for (const one of features)
      for (let index = 0; index < most.length; index++) most[index] = Math.max(most[index]!, one[index]!);
    const context = through(rivals, most);
    return features.map((one) => {
      const hidden = rectified(addTo(through(own, one), context));
      return through(out, hidden).map((score) => Math.exp(Math.max(-LIMIT, Math.min(LIMIT, score))));
    });
  }

  /** A clue counts once, however often it is found. */
  private add(total: Float32Array, clues: string[]): Float32Array {
    for (const clue of new Set(clues)) {
      const vector = this.vectors.get(clue);
      if (vector) addTo(total, vector);
    }
    return total;
  }
}
