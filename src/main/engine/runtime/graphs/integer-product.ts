/**
 * A writer's linear layers as plain integer products, which a CPU does far faster than blockwise ones.
 *
 * Those have one scale for a whole row, and a few huge cells would use it up. So both sides are first turned by the
 * same rotation, which spreads each cell over its neighbours and leaves the product as it was (as in QuaRot, Ashkboos
 * et al. 2024). Each token has its own scale, so none depends on what runs beside it.
 */
import type { GraphWriter } from "./graph-writer";
import type { Matrix } from "./safetensors";

const BLOCK = 64;
/** AVX2 adds two products in 16 bits, which full 8-bit weights would overflow. */
const WEIGHT_STEPS = 63;
const INPUT_STEPS = 127;

/** The fast Walsh-Hadamard transform of each block, in place. Done twice, it multiplies by `BLOCK`. */
function turn(cells: Float32Array): Float32Array {
  for (let half = 1; half < BLOCK; half *= 2)
    for (let start = 0; start < cells.length; start += 2 * half)
      for (let cell = start; cell < start + half; cell++) {
        const other = cells[cell + half]!;
        cells[cell + half] = cells[cell]! - other;
        cells[cell]! += other;
      }
  return cells;
}

const TURN = turn(Float32Array.from({ length: BLOCK * BLOCK }, (_, cell) => Number(cell % (BLOCK + 1) === 0)));

/** The weight turned, rounded and transposed, and what a step of each output is worth. */
function rounded({ rows, columns, values }: Matrix) {
  if (columns % BLOCK !== 0) throw new Error(`A row of ${columns} weights is not whole blocks of ${BLOCK}.`);
  const [steps, scales] = [new Int8Array(values.length), new Float32Array(rows)];
  for (let row = 0; row < rows; row++) {
    const cells = turn(values.slice(row * columns, (row + 1) * columns));
    let extreme = Number.MIN_VALUE;
    for (let column = 0; column < columns; column++) extreme = Math.max(extreme, Math.abs(cells[column]!));
    for (let column = 0; column < columns; column++)
      steps[column * rows + row] = Math.floor((cells[column]! / extreme) * WEIGHT_STEPS + 0.5);
    scales[row] = extreme / WEIGHT_STEPS / BLOCK;
  }
  return { steps, scales };
}

async function turnedIn(graph: GraphWriter, value: string, columns: number): Promise<string> {
  const blocks = graph.op("MatMul", [graph.reshape(value, [-1, BLOCK]), await graph.floats(TURN, [BLOCK, BLOCK])]);
  return graph.reshape(blocks, [1, -1, columns]);
}

/** `value`, of shape [1, tokens, columns], times a weight's transpose. */
export async function integerProduct(graph: GraphWriter, value: string, weight: Matrix): Promise<string> {
  const { rows, columns } = weight;
  const turned = await turnedIn(graph, value, columns);
  const extremes = graph.op("ReduceMax", [graph.op("Abs", [turned])], { axes: [-1] });
  const [step, zero] = [graph.wideScalar(1 / INPUT_STEPS), await graph.bytes(Uint8Array.of(128), [1])];
  const input = graph.op("QuantizeLinear", [graph.op("Div", [turned, extremes]), step, zero]);

  const { steps, scales } = rounded(weight);
  const operands = [input, await graph.bytes(steps, [columns, rows]), step, await graph.floats(scales), zero];
  return graph.op("Mul", [graph.op("MatMulIntegerToFloat", operands), extremes]);
}

/**
 * Layers with a bias, for a graph that is given one text a run. Its tokens can then share a scale, and the runtime does
 * in one operator what takes six above, which in a narrow model cost as much as the product.
 */
export function oneTextLayers(graph: GraphWriter) {
  const turned = new Map<string, string>();
  return async (value: string, weight: Matrix, bias: string): Promise<string> => {
    const { rows, columns } = weight;
    if (!turned.has(value)) turned.set(value, await turnedIn(graph, value, columns));
    const { steps, scales } = rounded(weight);
    const operands = [turned.get(value)!, await graph.bytes(steps, [columns, rows]), await graph.floats(scales)];
    return graph.op("DynamicQuantizeMatMul", [...operands, "", bias]);
  };
}
