/** Two of ONNX Runtime's own operators, spelled out in the standard ones that Core ML has. */
import type { GraphWriter } from "./graph-writer";

/** The squares would overflow half precision. */
export function normalised(graph: GraphWriter, value: string, gains: string, epsilon: number): string {
  const wide = graph.widened(value);
  const meanSquare = graph.op("ReduceMean", [graph.op("Mul", [wide, wide])], { axes: [-1] });
  const size = graph.op("Sqrt", [graph.op("Add", [meanSquare, graph.wideScalar(epsilon)])]);
  return graph.op("Mul", [graph.narrowed(graph.op("Div", [wide, size])), gains]);
}

/** Turns each head's two halves by its token's position. `tables` are the cosines and the sines, a row a position. */
export function rotation(graph: GraphWriter, positions: string, tables: string[], headWidth: number) {
  const half = headWidth / 2;
  const [cos = "", sin = ""] = tables.map((table) =>
    graph.reshape(graph.op("Gather", [table, positions]), [-1, 1, half]),
  );
  const times = (value: string, wave: string) => graph.op("Mul", [value, wave]);
  return (value: string, heads: number) => {
    const each = graph.reshape(value, [-1, heads, headWidth]);
    const { low, high } = graph.split(each, ["low", "high"], graph.integers([half, half]));
    const turned = [
      graph.op("Sub", [times(low, cos), times(high, sin)]),
      graph.op("Add", [times(high, cos), times(low, sin)]),
    ];
    return graph.reshape(graph.op("Concat", turned, { axis: -1 }), [1, -1, heads * headWidth]);
  };
}
