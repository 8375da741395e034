import { appendFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { Float16Array } from "@petamoriken/float16";
import { onnx } from "onnx-proto";
import type { Matrix, Slabs } from "./safetensors";
import { type Bits, quantise, transposed } from "./weights";

const { FLOAT, FLOAT16, INT8, INT64, UINT8 } = onnx.TensorProto.DataType;
const { AttributeType } = onnx.AttributeProto;

/** Inside Electron, one allocation near 2 GiB kills the process. */
const BYTES_A_FILE = 256 << 20;
const ALIGNMENT = 64;
const MICROSOFT = "com.microsoft";
const MICROSOFT_OPERATORS = new Set([
  "DynamicQuantizeMatMul",
  "MatMulIntegerToFloat",
  "MatMulNBits",
  "RotaryEmbedding",
  "FastGelu",
  "Gelu",
]);

/**
 * How a graph computes. Its inputs and outputs are single precision in all three.
 *
 * - `whole`: quantised weights and single precision, for the CPU.
 * - `half`: quantised weights and half precision, for CUDA and DirectML.
 * - `standard`: half precision throughout, and only standard operators, for Core ML.
 */
export type Variant = "whole" | "half" | "standard";

type Attributes = Record<string, number | number[] | { float: number }>;

function attribute([name, value]: [string, Attributes[string]]): onnx.IAttributeProto {
  if (Array.isArray(value)) return { name, type: AttributeType.INTS, ints: value };
  if (typeof value === "number") return { name, type: AttributeType.INT, i: value };
  return { name, type: AttributeType.FLOAT, f: value.float };
}

function valueInfo(name: string, elemType: number, shape: (number | string)[]): onnx.IValueInfoProto {
  const dim = shape.map((size) => (typeof size === "number" ? { dimValue: size } : { dimParam: size }));
  return { name, type: { tensorType: { elemType, shape: { dim } } } };
}

/** Builds an ONNX graph, a value's name standing for the value. Weights go to disk as they are added. */
export class GraphWriter {
  readonly nodes: onnx.INodeProto[] = [];
  readonly inputs: onnx.IValueInfoProto[] = [];
  readonly outputs: onnx.IValueInfoProto[] = [];
  protected readonly initializers: onnx.ITensorProto[] = [];
  private names = 0;
  private files = 0;
  private written = 0;

  constructor(
    private readonly file: string,
    readonly variant: Variant = "whole",
  ) {}

  input(name: string, shape: (number | string)[], type: "float" | "int64" = "float"): string {
    this.inputs.push(valueInfo(name, type === "float" ? FLOAT : INT64, shape));
    return type === "float" ? this.narrowed(name) : name;
  }

  output(name: string, shape: (number | string)[], value: string): void {
    this.nodes.push({ opType: "Identity", input: [this.widened(value)], output: [name] });
    this.outputs.push(valueInfo(name, FLOAT, shape));
  }

  /** From single precision to the graph's own. */
  narrowed(value: string): string {
    return this.variant === "whole" ? value : this.op("Cast", [value], { to: FLOAT16 });
  }

  widened(value: string): string {
    return this.variant === "whole" ? value : this.op("Cast", [value], { to: FLOAT });
  }

  wideScalar(value: number): string {
    const name = this.fresh();
    this.initializers.push({ name, dataType: FLOAT, dims: [1], floatData: [value] });
    return name;
  }

  op(opType: string, input: string[], attributes: Attributes = {}, output = [this.fresh()]): string {
    const domain = MICROSOFT_OPERATORS.has(opType) ? MICROSOFT : "";
    this.nodes.push({ opType, domain, input, output, attribute: Object.entries(attributes).map(attribute) });
    return output[0]!;
  }

  /** Cuts a value along its last axis into named parts. `sizes` is a value that holds their widths. */
  split<Part extends string>(value: string, parts: Part[], sizes: string): Record<Part, string> {
    const outputs = parts.map(() => this.fresh());
    this.op("Split", [value, sizes], { axis: -1 }, outputs);
    return Object.fromEntries(parts.map((part, index) => [part, outputs[index]])) as Record<Part, string>;
  }

  reshape(value: string, shape: number[]): string {
    return this.op("Reshape", [value, this.integers(shape)]);
  }

  integers(values: number[]): string {
    const name = this.fresh();
    this.initializers.push({ name, dataType: INT64, dims: [values.length], int64Data: values });
    return name;
  }

  floats(values: Float32Array, dims = [values.length], name?: string): Promise<string> {
    if (this.variant === "whole") return this.external(values, FLOAT, dims, name);
    return this.external(new Uint8Array(new Float16Array(values).buffer), FLOAT16, dims, name);
  }

  bytes(values: Int8Array | Uint8Array, dims: number[]): Promise<string> {
    return this.external(values, values instanceof Int8Array ? INT8 : UINT8, dims);
  }

  /** `value` times a weight's transpose. The CPU does it in 8-bit arithmetic. */
  async linear(value: string, weight: Matrix, bits: Bits, output?: string[]): Promise<string> {
    if (this.variant === "standard") {
      const columns = await this.floats(transposed(weight).values, [weight.columns, weight.rows]);
      return this.op("MatMul", [value, columns], {}, output);
    }
    const { packed, scales, blockSize } = quantise(weight, bits);
    const shape = [weight.rows, weight.columns / blockSize, (blockSize * bits) / 8];
    const inputs = [value, await this.bytes(packed, shape), await this.floats(scales)];
    if (this.variant === "half") inputs.push(await this.zeroPoints(weight.rows, weight.columns / blockSize, bits));
    const attributes = { K: weight.columns, N: weight.rows, bits, block_size: blockSize, accuracy_level: 4 };
    return this.op("MatMulNBits", inputs, attributes, output);
  }

  save(): Promise<void> {
    return writeFile(this.file, this.encode());
  }

  encode(): Uint8Array {
    const opsetImport = [
      { domain: "", version: 17 },
      { domain: MICROSOFT, version: 1 },
    ];
    const { nodes: node, inputs: input, outputs: output, initializers: initializer } = this;
    const graph = { name: path.basename(this.file), node, input, output, initializer };
    return onnx.ModelProto.encode({ irVersion: 8, opsetImport, graph }).finish();
  }

  /** The middle step of each block. That is the operator's default, but DirectML is handed none unless it is given. */
  private zeroPoints(rows: number, blocks: number, bits: Bits): Promise<string> {
    const bytesARow = Math.ceil((blocks * bits) / 8);
    return this.bytes(new Uint8Array(rows * bytesARow).fill(bits === 8 ? 0x80 : 0x88), [rows, bytesARow]);
  }

  private fresh(): string {
    return `v${this.names++}`;
  }

  protected async external(values: ArrayBufferView, dataType: number, dims: number[], name = this.fresh()) {
    if (this.written > 0 && this.written + values.byteLength > BYTES_A_FILE)
      [this.files, this.written] = [this.files + 1, 0];
    const file = `${this.file}.${this.files}.weights`;
    const place = { location: path.basename(file), offset: this.written, length: values.byteLength };
    const externalData = Object.entries(place).map(([key, value]) => ({ key, value: String(value) }));
    this.initializers.push({
      name,
      dataType,
      dims,
      externalData,
      dataLocation: onnx.TensorProto.DataLocation.EXTERNAL,
    });

    const padded = new Uint8Array(Math.ceil(values.byteLength / ALIGNMENT) * ALIGNMENT);
    padded.set(new Uint8Array(values.buffer, values.byteOffset, values.byteLength));
    await (this.written === 0 ? writeFile : appendFile)(file, padded);
    this.written += padded.length;
    return name;
  }
}

/** The output layer, as a graph of its own, so that only the wanted rows reach it. It is too sensitive for 4 bits. */
export async function writeHead(folder: string, weight: Slabs, variant?: Variant): Promise<void> {
  const head = new GraphWriter(path.join(folder, "head.onnx"), variant);
  const [states, logits] = [head.input("states", ["rows", "width"]), [] as string[]];
  for await (const slab of weight) logits.push(await head.linear(states, slab, 8));
  head.output(
    "logits",
    ["rows", "vocabulary"],
    logits.length > 1 ? head.op("Concat", logits, { axis: -1 }) : logits[0]!,
  );
  await head.save();
}
