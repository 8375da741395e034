/** F1, and the measures of a clustering. A cluster is a list of mentions, each a string. */
import { sum } from "../../src/shared/lists";

const harmonic = (precision, recall) =>
  precision + recall === 0 ? 0 : (2 * precision * recall) / (precision + recall);

export const f1 = ({ right, said, gold }) => harmonic(right / (said || 1), right / (gold || 1));

export function overlap(said: string[], gold: string[]) {
  const known = new Set(gold);
  return {
    right: [...new Set(said)].filter((one) => known.has(one)).length,
    said: new Set(said).size,
    gold: known.size,
  };
}

/** For each cluster, the sizes of the parts that the other side cuts it into, by that side's cluster, and how many it lacks. */
function cut(ours: string[][], theirs: string[][]) {
  const place = new Map(theirs.flatMap((cluster, index) => cluster.map((mention) => [mention, index])));
  return ours.map((cluster) => {
    const parts = new Map<number, number>();
    for (const mention of cluster)
      if (place.has(mention)) parts.set(place.get(mention), (parts.get(place.get(mention)) ?? 0) + 1);
    return { size: cluster.length, parts, lacking: cluster.length - sum(parts.values()) };
  });
}

const both = (side) => (said, gold) => harmonic(side(cut(said, gold)), side(cut(gold, said)));

/** Vilain et al. 1995. */
export const muc = both(
  (cuts) =>
    sum(cuts.map(({ size, parts, lacking }) => size - parts.size - lacking)) /
    (sum(cuts.map(({ size }) => size - 1)) || 1),
);

/** Bagga and Baldwin 1998. */
export const bCubed = both(
  (cuts) =>
    sum(cuts.map(({ size, parts }) => sum([...parts.values()].map((part) => part ** 2)) / size)) /
    sum(cuts.map(({ size }) => size)),
);

/** The weight of the best one-to-one pairing of rows with columns, improved along one augmenting path for each row. */
function bestPairing(weights: Map<number, number>[]): number {
  const [owner, own] = [new Map<number, number>(), new Map<number, number>()];
  for (const start of weights.keys()) {
    // The gain from freeing each row to look for another column, by Bellman-Ford. A row may also go without.
    const [gains, from, queue] = [new Map([[start, 0]]), new Map<number, [row: number, column: number]>(), [start]];
    let found: { gain: number; row: number; column?: number } = { gain: 0, row: start };
    for (const row of queue) {
      if (gains.get(row) > found.gain) found = { gain: gains.get(row), row };
      for (const [column, weight] of weights[row]) {
        const holder = owner.get(column);
        const gain = gains.get(row) + weight - (holder === undefined ? 0 : weights[holder].get(column));
        if (holder === undefined && gain > found.gain) found = { gain, row, column };
        if (holder === undefined || holder === row || gain <= (gains.get(holder) ?? -Infinity) + 1e-9) continue;
        gains.set(holder, gain);
        from.set(holder, [row, column]);
        queue.push(holder);
      }
    }
    for (let step: [number, number?] | undefined = [found.row, found.column]; step; step = from.get(step[0])) {
      if (step[1] === undefined) own.delete(step[0]);
      else owner.set(own.set(step[0], step[1]).get(step[0]), step[0]);
    }
  }
  return sum([...own].map(([row, column]) => weights[row].get(column)));
}

/** Luo 2005, by entities. */
export function ceaf(said: string[][], gold: string[][]) {
  const weights = cut(said, gold).map(
    ({ size, parts }) =>
      new Map([...parts].map(([index, shared]) => [index, (2 * shared) / (size + gold[index].length)])),
  );
  const total = bestPairing(weights);
  return harmonic(total / said.length, total / gold.length);
}

export const conll = (said, gold) => (muc(said, gold) + bCubed(said, gold) + ceaf(said, gold)) / 3;

export function clustersOf(pairs: [mention: string, cluster: unknown][]): string[][] {
  const clusters = new Map();
  for (const [mention, cluster] of new Map(pairs)) clusters.set(cluster, [...(clusters.get(cluster) ?? []), mention]);
  return [...clusters.values()];
}
