import type { GraphWriter } from "./graph-writer";

type Heads = Record<"heads" | "keyHeads" | "headWidth", number>;

/** From a layer's queries, keys and values, a row a token, to what each token has gathered. */
export type Attend = (layer: number, projected: Record<"q" | "k" | "v", string>) => string;

/**
 * Attention over any tree of tokens in one flat run, by a mask under which each sees only its ancestors. The cache
 * stays in the caller's buffers, and only the new keys and values come back. The queries must be scaled already.
 */
export function treeAttention(graph: GraphWriter, { heads, keyHeads, headWidth }: Heads): Attend {
  /** Additive. Its columns are the cache's slots and then the new tokens, and `parts` says how many of each. */
  const treeMask = graph.input("mask", ["tokens", "visible"]);
  const parts = graph.input("parts", [2], "int64");
  const mask = graph.op("Tile", [treeMask, graph.integers([heads / keyHeads, 1])]);

  const swap = (value: string, perm = [1, 0, 2]) => graph.op("Transpose", [value], { perm });
  const byHead = (value: string, count: number) => swap(graph.reshape(value, [-1, count, headWidth]));
  const against = (queries: string, keys: string) => graph.op("MatMul", [queries, swap(keys, [0, 2, 1])]);

  return (layer, { q, k, v }) => {
    // The heads that share a key head go through as one run of queries.
    const queries = graph.reshape(byHead(q, heads), [keyHeads, -1, headWidth]);
    const [keys, values] = [byHead(k, keyHeads), byHead(v, keyHeads)];
    graph.output(`new_keys.${layer}`, [keyHeads, "tokens", headWidth], keys);
    graph.output(`new_values.${layer}`, [keyHeads, "tokens", headWidth], values);
    const cached = (name: string) => graph.input(`${name}.${layer}`, [keyHeads, "slots", headWidth]);

    const gathered = (mixed: string) =>
      graph.reshape(swap(graph.reshape(mixed, [heads, -1, headWidth])), [1, -1, heads * headWidth]);
    const sharesOf = (scores: string) => graph.op("Softmax", [graph.op("Add", [scores, mask])], { axis: -1 });

    // Core ML splits only at fixed places, so there the cache is joined to the new tokens instead.
    if (graph.variant === "standard") {
      const joined = (name: string, fresh: string) => graph.op("Concat", [cached(name), fresh], { axis: 1 });
      return gathered(graph.op("MatMul", [sharesOf(against(queries, joined("keys", keys))), joined("values", values)]));
    }
    const scores = graph.op("Concat", [against(queries, cached("keys")), against(queries, keys)], { axis: -1 });
    const { old, fresh } = graph.split(sharesOf(scores), ["old", "fresh"], parts);
    return gathered(
      graph.op("Add", [graph.op("MatMul", [old, cached("values")]), graph.op("MatMul", [fresh, values])]),
    );
  };
}
