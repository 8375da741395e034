import type { GraphWriter } from "./graph-writer";
import type { Matrix } from "./safetensors";
import type { Bits, ReadWeight } from "./weights";

interface Manner {
  epsilon?: number;
  /** A value times a stored weight. */
  product?: (value: string, weight: Matrix) => Promise<string>;
  /** The same with a bias added, where that is one operator. */
  layer?: (value: string, weight: Matrix, bias: string) => Promise<string>;
}

/** The pieces that GPT-2 and the BERT family share. */
export function biasedLayers(graph: GraphWriter, weight: ReadWeight, bits: Bits, manner: Manner = {}) {
  const { epsilon = 1e-5, product = (value, matrix) => graph.linear(value, matrix, bits) } = manner;
  const { layer = async (value, matrix, bias) => graph.op("Add", [await product(value, matrix), bias]) } = manner;
  const vector = async (name: string, part: "weight" | "bias") => graph.floats((await weight(name, part)).values);

  const dense = async (value: string, name: string) => layer(value, await weight(name), await vector(name, "bias"));

  const normalise = async (value: string, name: string) =>
    graph.op("LayerNormalization", [value, await vector(name, "weight"), await vector(name, "bias")], {
      epsilon: { float: epsilon },
    });

  const added = async (hidden: string, value: string, name: string) =>
    normalise(graph.op("Add", [hidden, await dense(value, `${name}.dense`)]), `${name}.LayerNorm`);

  return {
    dense,
    normalise,

    scaled: async (queries: string, headWidth: number) =>
      graph.op("Mul", [queries, await graph.floats(Float32Array.of(headWidth ** -0.5), [])]),

    /** The rest of an encoder's layer, once its attention has been gathered. */
    fed: async (hidden: string, gathered: string, own: string) => {
      const attended = await added(hidden, gathered, `${own}.attention.output`);
      return added(attended, graph.op("Gelu", [await dense(attended, `${own}.intermediate.dense`)]), `${own}.output`);
    },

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
