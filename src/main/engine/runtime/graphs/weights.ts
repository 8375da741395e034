import { at, sum } from "../../../../shared/lists";
import type { Matrix, Rows } from "./safetensors";

export type Bits = 4 | 8;
export type ReadWeight = (name: string, part?: "weight" | "bias", rows?: Rows) => Promise<Matrix>;

export interface Quantised {
  blockSize: number;
  packed: Uint8Array;
  scales: Float32Array;
}

/** Rounds each block of a row to whole steps of its own scale, laid out as `MatMulNBits` reads them. */
export function quantise({ values, columns }: Matrix, bits: Bits): Quantised {
  const blockSize = bits === 8 ? 64 : 32;
  if (columns % blockSize !== 0) throw new Error(`A row of ${columns} weights is not whole blocks of ${blockSize}.`);
  const zero = 1 << (bits - 1);
  const packed = new Uint8Array((values.length * bits) / 8);
  const scales = new Float32Array(values.length / blockSize);
  for (let start = 0; start < values.length; start += blockSize) {
    let extreme = 0;
    for (let i = start; i < start + blockSize; i++) if (Math.abs(values[i]!) > Math.abs(extreme)) extreme = values[i]!;
    // There is one more step below zero than above it, so the extreme weight goes there.
    const scale = (scales[start / blockSize] = extreme / -zero);
    const inverse = scale === 0 ? 0 : 1 / scale;
    for (let i = start; i < start + blockSize; i++) {
      const step = Math.min(2 * zero - 1, (values[i]! * inverse + zero + 0.5) | 0);
      if (bits === 8) packed[i] = step;
      else packed[i >> 1]! |= step << ((i & 1) * 4);
    }
  }
  return { blockSize, packed, scales };
}

/** Adds a low-rank adapter, `up` times `down`, to a weight in place. */
export function mergeAdapter({ values, rows, columns }: Matrix, up: Matrix, down: Matrix): void {
  for (let row = 0; row < rows; row++) {
    for (let rank = 0; rank < down.rows; rank++) {
      const factor = up.values[row * up.columns + rank]!;
      for (let i = 0; i < columns; i++) values[row * columns + i]! += factor * down.values[rank * columns + i]!;
    }
  }
}

/** Layers with one input, as one layer. */
export function stack(matrices: Matrix[]): Matrix {
  const { columns } = at(matrices, 0);
  const rows = sum(matrices.map((matrix) => matrix.rows));
  const values = new Float32Array(rows * columns);
  let filled = 0;
  for (const matrix of matrices) {
    values.set(matrix.values, filled);
    filled += matrix.values.length;
  }
  return { rows, columns, values };
}

export function transposed({ rows, columns, values }: Matrix): Matrix {
  const turned = values.map((_, cell) => values[(cell % rows) * columns + Math.floor(cell / rows)]!);
  return { rows: columns, columns: rows, values: turned };
}
