/** Uniform in [0, 1). */
export type Random = () => number;

export interface Sampling {
  temperature: number;
  /** A token less likely than this share of the likeliest is never drawn. */
  floor: number;
}

/** A counter through a 32-bit mixing function, so that neighbouring seeds are unrelated. */
export function seeded(seed: number): Random {
  let counter = Math.imul(seed, 0x2c1b3c6d);
  return () => {
    let bits = (counter = (counter + 0x9e3779b9) | 0);
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}

function highest(logits: Float32Array): number {
  let top = -Infinity;
  for (let token = 0; token < logits.length; token++) if (logits[token]! > top) top = logits[token]!;
  return top;
}

/** What to take from a logit to get its log probability. Tokens too unlikely to count are skipped. */
export function normaliser(logits: Float32Array): number {
  const top = highest(logits);
  let total = 0;
  for (let token = 0; token < logits.length; token++) {
    if (logits[token]! > top - 14) total += Math.exp(logits[token]! - top);
  }
  return top + Math.log(total);
}

/** Draws a token, without sorting the vocabulary. */
export function sample(logits: Float32Array, { temperature, floor }: Sampling, random: Random): number {
  const top = highest(logits);
  const least = top + Math.log(floor);
  let [drawn, total] = [0, 0];
  for (let token = 0; token < logits.length; token++) {
    if (logits[token]! < least) continue;
    const weight = Math.exp((logits[token]! - top) / temperature);
    total += weight;
    if (random() * total < weight) drawn = token;
  }
  return drawn;
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const drawn = items.map((item) => ({ item, place: random() }));
  return drawn.sort((a, b) => a.place - b.place).map(({ item }) => item);
}
