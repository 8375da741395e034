import { onnx } from "onnx-proto";
import { at } from "../../../../shared/lists";
import type { Matrix } from "../graphs/safetensors";

/** The weights of a graph that a recipe exported, from which another can be built. */
export class ExportedWeights {
  private readonly tensors: Map<string, onnx.ITensorProto>;

  constructor(model: Uint8Array) {
    const { initializer } = onnx.ModelProto.decode(model).graph!;
    this.tensors = new Map(initializer!.map((tensor) => [tensor.name!, tensor]));
  }

  dims(name: string): number[] {
    return this.tensor(name).dims!.map(Number);
  }

  bytes(name: string): Int8Array {
    const { buffer, byteOffset, length } = this.tensor(name).rawData!;
    return new Int8Array(buffer, byteOffset, length);
  }

  /** A copy, since a tensor may start at any byte of its file. */
  floats(name: string): Float32Array {
    return new Float32Array(this.bytes(name).slice().buffer);
  }

  /** A weight that was stored in blocks of 8 bits for `MatMulNBits`, with a row an output. */
  matrix(name: string): Matrix {
    const dims = this.dims(`${name}_Q8`);
    const steps = this.tensor(`${name}_Q8`).rawData!;
    const scales = this.floats(`${name}_scales`);
    const blockSize = at(dims, 2);
    const values = new Float32Array(steps.length);
    for (let block = 0; block < scales.length; block++) {
      const scale = scales[block]!;
      for (let cell = block * blockSize; cell < (block + 1) * blockSize; cell++)
        values[cell] = (steps[cell]! - 128) * scale;
    }
    return { rows: at(dims, 0), columns: at(dims, 1) * blockSize, values };
  }

  private tensor(name: string): onnx.ITensorProto {
    const tensor = this.tensors.get(name);
    if (!tensor) throw new Error(`The model has no weight named ${name}.`);
    return tensor;
  }
}
