/**
 * The reader's linker (models/reader/recipe/linker.py), built from the weights in `linker.onnx`, for one asker.
 * A mention stays a candidate for many askers, so its projection is given back, to be passed in as `known`.
 */
import { ExportedWeights } from "./exported-weights";
import { MemoryGraph } from "./memory-graph";

const WIDTH = 256;

export async function linkerGraph(exported: Uint8Array): Promise<Uint8Array> {
  const weights = new ExportedWeights(exported);
  const graph = new MemoryGraph("linker");
  const weight = (name: string) => graph.floats(weights.floats(name), weights.dims(name));
  const dense = async (value: string, name: string) =>
    graph.op("Gemm", [value, await weight(`${name}.weight`), await weight(`${name}.bias`)], { transB: 1 });
  const halves = (value: string) => graph.split(value, ["added", "multiplied"], graph.integers([WIDTH / 2, WIDTH / 2]));

  const projected = await dense(graph.input("fresh", ["fresh", WIDTH]), "other");
  graph.output("projected", ["fresh", WIDTH], projected);
  const others = halves(graph.op("Concat", [graph.input("known", ["known", WIDTH]), projected], { axis: 0 }));
  const asker = halves(await dense(graph.input("asker", [1, WIDTH]), "asker"));
  // A row a candidate, with a 1 for each feature that it has.
  const features = graph.op("MatMul", [
    graph.input("features", ["pairs", "features"]),
    await weight("features.weight"),
  ]);

  const product = graph.op("Mul", [asker.multiplied, others.multiplied]);
  const terms = [asker.added, others.added, features, await dense(product, "mix")];
  const mixed = graph.op("Relu", [terms.reduce((sofar, term) => graph.op("Add", [sofar, term]))]);
  graph.output("scores", ["pairs", 2], await dense(graph.op("Concat", [mixed, product], { axis: -1 }), "out"));
  return graph.encode();
}
