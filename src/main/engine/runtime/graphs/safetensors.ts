import { type FileHandle, open } from "node:fs/promises";
import { Float16Array } from "@petamoriken/float16";
import { at } from "../../../../shared/lists";
import { Problem } from "../../../../shared/problem";

/** Row-major. A weight's rows are its layer's outputs. */
export interface Matrix {
  rows: number;
  columns: number;
  values: Float32Array;
}

/** A matrix's rows, some at a time. */
export type Slabs = Matrix[] | AsyncIterable<Matrix>;
export type Rows = [from: number, to: number];

interface Header {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

type Entry = Omit<Header, "data_offsets"> & { file: FileHandle; start: number; end: number };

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

const FLOATS: Record<string, { bytes: number; read: (bytes: ArrayBuffer) => Float32Array }> = {
  F32: { bytes: 4, read: (bytes) => new Float32Array(bytes) },
  BF16: { bytes: 2, read: (bytes) => widen(new Uint16Array(bytes)) },
  F16: { bytes: 2, read: (bytes) => new Float32Array(new Float16Array(bytes)) },
};

/** Where each tensor's bytes are. */
async function entriesIn(file: FileHandle): Promise<[string, Entry][]> {
  const [{ size }, length] = [await file.stat(), Number(new DataView(await bytesAt(file, 0, 8)).getBigUint64(0, true))];
  const cutShort = new Problem(
    "The model's weights are cut short, or are not safetensors: copy them again.",
    "corrupt",
  );
  if (length === 0 || 8 + length > size) throw cutShort;
  const header = JSON.parse(Buffer.from(await bytesAt(file, 8, length)).toString()) as Record<string, Header>;
  delete header.__metadata__;
  return Object.entries(header).map(
    ([
      name,
      {
        dtype,
        shape,
        data_offsets: [start, end],
      },
    ]) => {
      if (8 + length + end > size) throw cutShort;
      return [name, { file, dtype, shape, start: 8 + length + start, end: 8 + length + end }];
    },
  );
}

/** Reads one tensor at a time, so that a model never has to fit in memory unquantised. */
export class Safetensors {
  private readonly files: FileHandle[] = [];
  private readonly entries = new Map<string, Entry>();

  /** Takes in a file, or one shard of several. */
  async open(path: string): Promise<void> {
    this.files.push(await open(path));
    for (const [name, entry] of await entriesIn(at(this.files, -1))) this.entries.set(name, entry);
  }

  has(name: string): boolean {
    return this.entries.has(name);
  }

  /** A vector comes as one row. */
  async read(name: string, [from, to]: Rows = [0, Infinity]): Promise<Matrix> {
    const entry = this.entries.get(name);
    const type = entry && FLOATS[entry.dtype];
    if (!type) throw new Problem(`That model has no 16-bit or 32-bit weights named ${name}: choose another.`);
    const columns = at(entry.shape, -1);
    const offsetOf = (row: number) => Math.min(entry.end, entry.start + row * columns * type.bytes);
    const values = type.read(await bytesAt(entry.file, offsetOf(from), offsetOf(to) - offsetOf(from)));
    return { rows: values.length / columns, columns, values };
  }

  async close(): Promise<void> {
    await Promise.all(this.files.map((file) => file.close()));
  }
}
