/**
 * The reader's network (models/reader/recipe/network.py) as three graphs, built from the weights in `reader.onnx`.
 * The first takes several sentences in a run. The others label only the pairs of words that are asked about.
 *
 * A sentence's numbers do not depend on the others in its run, to the last bit: every product is scaled row by row,
 * and attention runs on a grid with a line a sentence, whose width follows from the sentence's own length.
 */
import { onnx } from "onnx-proto";
import { integerProduct } from "../graphs/integer-product";
import { stack, transposed } from "../graphs/weights";
import { ExportedWeights } from "./exported-weights";
import { MemoryGraph } from "./memory-graph";

const { FLOAT } = onnx.TensorProto.DataType;
const LAYERS = 6;
const WIDTH = 384;
const HEADS = 12;
const PAIR_WIDTH = 160;
const EPSILON = 1e-12;
/** The exporter gave these weights no names of their own. */
const UNNAMED: Record<string, string> = {
  "embeddings.first_type": "onnx::Add_534",
  "relations.out.weight": "onnx::MatMul_537",
  "roles.out.weight": "onnx::MatMul_538",
};

const stored = (name: string) => UNNAMED[name] ?? `reader.${name}`;

class ReaderGraph extends MemoryGraph {
  constructor(private readonly weights: ExportedWeights) {
    super("reader");
  }

  weight(name: string): Promise<string> {
    return this.floats(this.weights.floats(stored(name)), this.weights.dims(stored(name)));
  }

  async rowsOf(table: string, rows: string): Promise<string> {
    return this.op("Gather", [await this.weight(table), rows]);
  }

  async embedded(ids: string): Promise<string> {
    const table = stored("embeddings.word_embeddings.values");
    const steps = this.op("Gather", [await this.bytes(this.weights.bytes(table), this.weights.dims(table)), ids]);
    const scales = await this.rowsOf("embeddings.word_embeddings.scales", ids);
    return this.op("Mul", [this.op("Cast", [steps], { to: FLOAT }), scales]);
  }

  /** A head's layer, in single precision. */
  async dense(value: string, name: string): Promise<string> {
    const { rows, columns, values } = transposed(this.weights.matrix(stored(`${name}.weight`)));
    const product = this.op("MatMul", [value, await this.floats(values, [rows, columns])]);
    return this.op("Add", [product, await this.weight(`${name}.bias`)]);
  }

  /** Some of the encoder's layers side by side, in integers. */
  async quick(value: string, ...names: string[]): Promise<string> {
    const weight = stack(names.map((name) => this.weights.matrix(stored(`${name}.weight`))));
    const bias = Float32Array.from(names.flatMap((name) => [...this.weights.floats(stored(`${name}.bias`))]));
    return this.op("Add", [await integerProduct(this, value, weight), await this.floats(bias)]);
  }

  async normalised(name: string, ...terms: string[]): Promise<string> {
    const sum = terms.reduce((sofar, term) => this.op("Add", [sofar, term]));
    const learned = [await this.weight(`${name}.LayerNorm.weight`), await this.weight(`${name}.LayerNorm.bias`)];
    return this.op("LayerNormalization", [sum, ...learned], { axis: -1, epsilon: { float: EPSILON } });
  }

  /** The place of each row's highest score. */
  likeliest(scores: string): string {
    return this.op("Cast", [this.op("ArgMax", [scores], { axis: -1, keepdims: 0 })], { to: FLOAT });
  }
}

/** A row for each piece of some sentences, which are given end to end. */
async function encoded(graph: ReaderGraph): Promise<string> {
  const ids = graph.input("ids", ["pieces"], "int64");
  const shapes = graph.input("shapes", ["pieces"], "int64");
  const positions = graph.input("positions", ["pieces"], "int64");
  // The piece in each cell of the grid, the cell of each piece, and what shuts out the cells that are spare.
  const grid = graph.input("grid", ["sentences", "width"], "int64");
  const cells = graph.input("cells", ["pieces"], "int64");
  const mask = graph.input("mask", ["sentences", 1, 1, "width"]);
  const swap = (value: string, perm: number[]) => graph.op("Transpose", [value], { perm });

  const given = await graph.normalised(
    "embeddings",
    await graph.embedded(ids),
    await graph.rowsOf("embeddings.position_embeddings.weight", positions),
    await graph.rowsOf("shapes.weight", shapes),
    await graph.weight("embeddings.first_type"),
  );
  let hidden = graph.reshape(given, [1, -1, WIDTH]);
  for (let layer = 0; layer < LAYERS; layer++) {
    const own = `layers.${layer}`;
    const parts = ["query", "key", "value"].map((part) => `${own}.attention.self.${part}`);
    const projected = graph.reshape(await graph.quick(hidden, ...parts), [-1, 3 * HEADS, WIDTH / HEADS]);
    const byHead = swap(graph.op("Gather", [projected, grid]), [0, 2, 1, 3]);
    const [query, key, value] = [`${own}.query`, `${own}.key`, `${own}.value`];
    graph.op("Split", [byHead], { axis: 1 }, [query, key, value]);

    const products = graph.op("MatMul", [query, swap(key, [0, 1, 3, 2])]);
    const scores = graph.op("Mul", [products, await graph.floats(Float32Array.of((WIDTH / HEADS) ** -0.5), [])]);
    const shares = graph.op("Softmax", [graph.op("Add", [scores, mask])], { axis: -1 });
    const onGrid = graph.reshape(swap(graph.op("MatMul", [shares, value]), [0, 2, 1, 3]), [-1, WIDTH]);
    const mixed = await graph.quick(graph.op("Gather", [onGrid, cells]), `${own}.attention.output.dense`);
    hidden = await graph.normalised(`${own}.attention.output`, mixed, hidden);

    const widened = graph.op("Gelu", [await graph.quick(hidden, `${own}.intermediate.dense`)]);
    hidden = await graph.normalised(`${own}.output`, await graph.quick(widened, `${own}.output.dense`), hidden);
  }
  return graph.reshape(hidden, [-1, WIDTH]);
}

/** All that is said of single words. `arcs` has a square for each line of the grid, with a row a dependant. */
async function wordGraph(graph: ReaderGraph): Promise<Uint8Array> {
  const words = graph.op("Gather", [await encoded(graph), graph.input("firsts", ["words"], "int64")]);
  graph.output("states", ["words", WIDTH], words);
  for (const name of ["classes", "tags", "kinds"])
    graph.output(name, ["words"], graph.likeliest(await graph.dense(words, `heads.${name}`)));
  for (const name of ["events", "senses", "mentions"])
    graph.output(name, ["words", name], await graph.dense(words, `heads.${name}`));
  graph.output("distances", ["words", "distances"], await graph.dense(words, "arcs.distance"));

  const grid = graph.input("wordGrid", ["sentences", "width"], "int64");
  const side = async (name: string) => graph.op("Gelu", [await graph.dense(words, name)]);
  const dependants = graph.op("Gather", [await graph.dense(await side("arcs.dependant.0"), "arcs.dependant.2"), grid]);
  const heads = graph.op("Transpose", [graph.op("Gather", [await side("arcs.head.0"), grid])], { perm: [0, 2, 1] });
  graph.output("arcs", ["sentences", "width", "width"], graph.op("MatMul", [dependants, heads]));
  return graph.encode();
}

/** The relation or the role that joins each pair of words. */
async function pairGraph(graph: ReaderGraph, name: "relations" | "roles"): Promise<Uint8Array> {
  const words = graph.input("states", ["words", WIDTH]);
  const halves = async (end: "source" | "target") => {
    const rows = graph.op("Gather", [await graph.dense(words, `${name}.${end}`), graph.input(end, ["pairs"], "int64")]);
    return graph.split(rows, ["added", "multiplied"], graph.integers([PAIR_WIDTH, PAIR_WIDTH]));
  };
  const source = await halves("source");
  const target = await halves("target");
  const distance = await graph.rowsOf(`${name}.distance.weight`, graph.input("distance", ["pairs"], "int64"));
  const sum = graph.op("Relu", [graph.op("Add", [graph.op("Add", [source.added, target.added]), distance])]);
  const both = graph.op("Concat", [sum, graph.op("Mul", [source.multiplied, target.multiplied])], { axis: -1 });
  graph.output("labels", ["pairs"], graph.likeliest(await graph.dense(both, `${name}.out`)));
  return graph.encode();
}

export async function readerGraphs(exported: Uint8Array) {
  const weights = new ExportedWeights(exported);
  return {
    words: await wordGraph(new ReaderGraph(weights)),
    relations: await pairGraph(new ReaderGraph(weights), "relations"),
    roles: await pairGraph(new ReaderGraph(weights), "roles"),
  };
}
