import { floats, type Input, type Outputs } from "../session";

/** Attention costs as much as there are slots, used or not, so they come a few at a time. */
const GROWTH = 64;

/** The sizes that decoding needs to know of a model. */
export type Shape = Record<"width" | "layers" | "keyHeads" | "headWidth" | "vocabulary", number>;

/** The keys and values of every cached token, head by head. A token keeps its slot until it is freed. */
export class KeyValueCache {
  private taken: boolean[] = [];
  private readonly buffers = new Map<string, Float32Array>();

  constructor(private readonly config: Shape) {
    for (let layer = 0; layer < config.layers; layer++) {
      for (const part of ["keys", "values"]) this.buffers.set(`${part}.${layer}`, new Float32Array(0));
    }
    this.resize(GROWTH);
  }

  get slots(): number {
    return this.taken.length;
  }

  inputs(): Record<string, Input> {
    const dims = [this.config.keyHeads, this.slots, this.config.headWidth];
    return Object.fromEntries([...this.buffers].map(([name, buffer]) => [name, floats(buffer, dims)]));
  }

  /** Takes in the keys and values of the first `kept` of a run's tokens, and returns their slots. */
  store(outputs: Outputs, count: number, kept: number): number[] {
    const slots = Array.from({ length: kept }, () => this.take());
    const { keyHeads, headWidth } = this.config;
    for (const [name, buffer] of this.buffers) {
      const fresh = outputs.floats(`new_${name}`);
      for (let head = 0; head < keyHeads; head++) {
        slots.forEach((slot, token) => {
          const from = (head * count + token) * headWidth;
          buffer.set(fresh.subarray(from, from + headWidth), (head * this.slots + slot) * headWidth);
        });
      }
    }
    return slots;
  }

  /** Frees every other slot. */
  keepOnly(slots: Set<number>): void {
    this.taken = this.taken.map((_, slot) => slots.has(slot));
    const needed = GROWTH * (1 + Math.floor(this.taken.lastIndexOf(true) / GROWTH));
    if (needed + GROWTH < this.slots) this.resize(needed + GROWTH);
  }

  private take(): number {
    if (!this.taken.includes(false)) this.resize(this.slots + GROWTH);
    const slot = this.taken.indexOf(false);
    this.taken[slot] = true;
    return slot;
  }

  private resize(slots: number): void {
    const { keyHeads, headWidth } = this.config;
    const kept = Math.min(slots, this.slots) * headWidth;
    for (const [name, old] of this.buffers) {
      const buffer = new Float32Array(keyHeads * slots * headWidth);
      for (let head = 0; head < keyHeads; head++) {
        const from = head * this.slots * headWidth;
        buffer.set(old.subarray(from, from + kept), head * slots * headWidth);
      }
      this.buffers.set(name, buffer);
    }
    this.taken = Array.from({ length: slots }, (_, slot) => this.taken[slot] ?? false);
  }
}
