import { type FileHandle, open } from "node:fs/promises";
import { at } from "../../../../shared/lists";

/** Row-major. A weight's rows are its layer's outputs. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

/** bfloat16 is the upper half of a float32. */
export function widen(halves: Uint16Array): Float32Array {
  const words = new Uint32Array(halves.length);
  for (let i = 0; i < halves.length; i++) words[i] = halves[i]! << 16;
  return new Float32Array(words.buffer);
}

export function narrow({ buffer, byteOffset, length }: Float32Array): Uint16Array {
  const words = new Uint32Array(buffer, byteOffset, length);
  const halves = new Uint16Array(length);
  for (let i = 0; i < length; i++) halves[i] = (words[i]! + 0x8000) >>> 16;
  return halves;
}

async function bytesAt(file: FileHandle, start: number, length: number): Promise<ArrayBuffer> {
  const bytes = new Uint8Array(length);
  await file.read(bytes, 0, length, start);
  return bytes.buffer;
}

/** Reads one tensor at a time, so that a model never has to fit in memory unquantised. */
export class Safetensors {
  private constructor(
    private readonly file: FileHandle,
    private readonly entries: Record<string, Entry>,
    private readonly dataStart: number,
  ) {}

  static async open(path: string): Promise<Safetensors> {
    const file = await open(path);
    const length = Number(new DataView(await bytesAt(file, 0, 8)).getBigUint64(0, true));
    const header = Buffer.from(await bytesAt(file, 8, length)).toString();
    return new Safetensors(file, JSON.parse(header) as Record<string, Entry>, 8 + length);
  }

  has(name: string): boolean {
    return name in this.entries;
  }

  /** A vector comes as one row. */
  async read(name: string): Promise<Matrix> {
    const entry = this.entries[name];
    if (!entry || !["F32", "BF16"].includes(entry.dtype)) throw new Error(`No float32 or bfloat16 tensor ${name}.`);
    const [start, end] = entry.data_offsets;
    const bytes = await bytesAt(this.file, this.dataStart + start, end - start);
    const values = entry.dtype === "F32" ? new Float32Array(bytes) : widen(new Uint16Array(bytes));
    const columns = at(entry.shape, -1);
    return { rows: values.length / columns, columns, values };
  }

  close(): Promise<void> {
    return this.file.close();
  }
}
