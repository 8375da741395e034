/** Objects that share parts and point at each other, as bytes. JSON rebuilds them several times faster than `v8.deserialize`. */
import { gunzipSync, gzipSync } from "node:zlib";

type Node = Record<string | number, unknown>;

/** Every object, array, map and set with only its plain values, and how to put the rest back. */
interface Flat {
  nodes: Node[];
  /** In threes: a node, its key, and the node that goes there. A negative one is among `UNWRITABLE`. */
  links: (number | string)[];
  maps: number[];
  sets: number[];
}

/** What JSON has no way to write. */
const UNWRITABLE: unknown[] = [undefined, Infinity, -Infinity, NaN];

/** @param omitted A property that is left out wherever it stands. */
export function pack(root: object, omitted?: string): Buffer {
  const flat: Flat = { nodes: [], links: [], maps: [], sets: [] };
  // A Map's iteration takes in what is added to it meanwhile.
  const numbers = new Map<object, number>([[root, 0]]);
  function put(owner: number, node: Node, key: string | number, value: unknown): void {
    const isObject = typeof value === "object" && value !== null;
    if (!isObject && value !== undefined && (typeof value !== "number" || Number.isFinite(value))) {
      node[key] = value;
      return;
    }
    if (isObject && !numbers.has(value)) numbers.set(value, numbers.size);
    node[key] = null;
    flat.links.push(owner, key, isObject ? numbers.get(value)! : ~UNWRITABLE.findIndex((one) => Object.is(one, value)));
  }

  for (const [source, number] of numbers) {
    const isPlain = Object.getPrototypeOf(source) === Object.prototype;
    const node = (isPlain ? {} : []) as Node;
    flat.nodes.push(node);
    if (source instanceof Map) flat.maps.push(number);
    if (source instanceof Set) flat.sets.push(number);
    if (!isPlain) itemsOf(source).forEach((item, index) => put(number, node, index, item));
    else for (const key in source) put(number, node, key, key === omitted ? undefined : (source as Node)[key]);
  }
  return gzipSync(JSON.stringify(flat), { level: 1 });
}

function itemsOf(collection: object): unknown[] {
  if (Array.isArray(collection)) return collection;
  if (collection instanceof Map) return [...collection].flat();
  if (collection instanceof Set) return [...collection];
  throw new TypeError(`A ${collection.constructor.name} cannot be packed.`);
}

/** Throws if the bytes have been damaged. */
export function unpack<Root>(bytes: Buffer): Root {
  const { nodes, links, maps, sets } = JSON.parse(gunzipSync(bytes).toString()) as Flat;
  const made: unknown[] = [...nodes];
  for (const number of maps) made[number] = new Map();
  for (const number of sets) made[number] = new Set();
  for (let at = 0; at < links.length; at += 3) {
    const target = links[at + 2] as number;
    nodes[links[at] as number]![links[at + 1]!] = target < 0 ? UNWRITABLE[~target] : made[target];
  }
  const itemsAt = (number: number) => nodes[number] as unknown as unknown[];
  for (const number of sets) for (const item of itemsAt(number)) (made[number] as Set<unknown>).add(item);
  for (const number of maps) {
    const items = itemsAt(number);
    for (let at = 0; at < items.length; at += 2) (made[number] as Map<unknown, unknown>).set(items[at], items[at + 1]);
  }
  return made[0] as Root;
}
