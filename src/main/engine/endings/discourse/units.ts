import { at } from "../../../../shared/lists";

/** Some of a sentence's words, by index, without the one at `to`. */
export interface Words {
  from: number;
  to: number;
}

/** A clause or a sentence, as the parser's networks take it. */
export interface Unit {
  vector: Float32Array;
  words: number;
  /** Units with the same number are in one paragraph. */
  paragraph: number;
}

export function joined(vectors: Float32Array[]): Float32Array {
  const width = at(vectors, 0).length;
  const all = new Float32Array(vectors.length * width);
  vectors.forEach((vector, row) => all.set(vector, row * width));
  return all;
}

export function meanOf(vectors: Float32Array[]): Float32Array {
  const mean = new Float32Array(at(vectors, 0).length);
  for (const vector of vectors) for (let i = 0; i < mean.length; i++) mean[i]! += vector[i]! / vectors.length;
  return mean;
}

function unitOf(own: Float32Array[], beside: Float32Array[]): Unit {
  return { vector: joined([meanOf(own), at(own, 0), at(own, -1), meanOf(beside)]), words: own.length, paragraph: 0 };
}

export const clauseUnit = (states: Float32Array[], { from, to }: Words) => unitOf(states.slice(from, to), states);

/** A sentence is seen as a whole, and through the clause that the rest of it depends on. */
export const sentenceUnit = (states: Float32Array[], main: Words) => unitOf(states, states.slice(main.from, main.to));

/** The clauses that begin at these words. */
export const clausesFrom = (starts: number[], words: number): Words[] =>
  starts.map((from, index) => ({ from, to: starts[index + 1] ?? words }));
