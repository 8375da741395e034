/** A model's embedding table stays on disk, as bfloat16: a text needs a few of its rows, and memory none. */
import { closeSync, openSync, readSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import path from "node:path";
import { narrow, type Slabs, widen } from "./safetensors";

const fileIn = (folder: string) => path.join(folder, "embeddings.bf16");

export function writeEmbeddings(folder: string, table: Slabs): Promise<void> {
  async function* narrowed() {
    for await (const { values } of table) yield new Uint8Array(narrow(values).buffer);
  }
  return writeFile(fileIn(folder), narrowed());
}

export function readEmbeddings(folder: string, width: number, tokens: number[]): Float32Array {
  const rows = new Uint16Array(tokens.length * width);
  const [file, bytes] = [openSync(fileIn(folder), "r"), 2 * width];
  try {
    tokens.forEach((token, row) => readSync(file, rows, row * bytes, bytes, token * bytes));
  } finally {
    closeSync(file);
  }
  return widen(rows);
}
