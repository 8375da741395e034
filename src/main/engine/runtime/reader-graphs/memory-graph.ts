import { GraphWriter } from "../graphs/graph-writer";

/** A graph that is small enough to hold its own weights, and so needs no file. */
export class MemoryGraph extends GraphWriter {
  protected override external(values: ArrayBufferView, dataType: number, dims: number[]): Promise<string> {
    const name = `weight${this.initializers.length}`;
    const rawData = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.initializers.push({ name, dataType, dims, rawData });
    return Promise.resolve(name);
  }
}
