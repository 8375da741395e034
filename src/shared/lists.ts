/** The item at an index that the caller knows to be there. */
export function at<Item>(list: ArrayLike<Item>, index: number): Item {
  const item = list[index < 0 ? list.length + index : index];
  if (item === undefined) throw new RangeError(`No item ${index} in a list of ${list.length}.`);
  return item;
}

/** The first item with the highest score. */
export function best<Item>(items: Iterable<Item>, score: (item: Item) => number): Item | undefined {
  let [found, highest]: [Item | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const value = score(item);
    if (value > highest) [found, highest] = [item, value];
  }
  return found;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The first item for each key, in order. */
export function distinct<Item>(items: readonly Item[], key: (item: Item) => unknown): Item[] {
  const seen = new Set();
  return items.filter((item) => seen.size < seen.add(key(item)).size);
}

/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    (groups.get(key) ?? groups.set(key, []).get(key)!).push(item);
  }
  return groups;
}

/** The groups alone, each in order and none empty. */
export const grouped = <Item>(items: Iterable<Item>, keyOf: (item: Item) => unknown) => [
  ...groupBy(items, keyOf).values(),
];

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i]! * b[i]!;
  return total;
}
