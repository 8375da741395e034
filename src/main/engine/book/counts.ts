import { best } from "../../../shared/lists";

/** How often each of a few things occurs. A scene has hundreds of these, and a Map takes five times the room. */
export type Counts<Key> = [Key, number][];

export function note<Key>(counts: Counts<Key>, key: Key): void {
  const own = counts.find(([other]) => other === key);
  if (own) own[1]++;
  else counts.push([key, 1]);
}

export function add<Key>(counts: Map<Key, number>, key: Key, count = 1): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

export const commonest = <Key>(counts: Iterable<[Key, number]>) => best(counts, ([, count]) => count)?.[0];

/** Adds an item to the list that a key has. */
export function file<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}
