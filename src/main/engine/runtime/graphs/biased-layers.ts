import type { GraphWriter } from "./graph-writer";
import type { Matrix } from "./safetensors";
import type { Bits, ReadWeight } from "./weights";

const EPSILON = 1e-5;

/** The pieces that GPT-2 and RoBERTa share. `turn` puts a stored weight's outputs in its rows. */
export function biasedLayers(graph: GraphWriter, weight: ReadWeight, bits: Bits, turn = (matrix: Matrix) => matrix) {
  const vector = async (name: string, part: "weight" | "bias") => graph.floats((await weight(name, part)).values);
  return {
    dense: async (value: string, name: string) =>
      graph.op("Add", [await graph.linear(value, turn(await weight(name)), bits), await vector(name, "bias")]),

    normalise: async (value: string, name: string) =>
      graph.op("LayerNormalization", [value, await vector(name, "weight"), await vector(name, "bias")], {
        epsilon: { float: EPSILON },
      }),

    scaled: async (queries: string, headWidth: number) =>
      graph.op("Mul", [queries, await graph.floats(Float32Array.of(headWidth ** -0.5), [])]),

    /** The graph's `embeddings`, with a learned vector added for each of its `positions`. */
    placed: async (table: string) => {
      const { values, rows, columns } = await weight(table);
      const embeddings = graph.input("embeddings", [1, "tokens", columns]);
      const positions = graph.input("positions", [1, "tokens"], "int64");
      return graph.op("Add", [
        embeddings,
        graph.op("Gather", [await graph.floats(values, [rows, columns]), positions]),
      ]);
    },
  };
}
