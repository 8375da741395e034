/**
 * Objects that share parts and point at each other, as bytes. Unlike `v8.serialize`, it writes each string and each
 * set of keys once, and what it gives back shares them, which is most of the size of a parsed sentence.
 */
import { gunzipSync, gzipSync } from "node:zlib";

/** A cell is one value: a number, times four, plus what the number stands for. */
const CELL = { integer: 0, object: 1, atom: 2, unwritable: 3 };
const LARGEST_INTEGER = 2 ** 28;
/** What JSON has no way to write. */
const UNWRITABLE: unknown[] = [undefined, Infinity, -Infinity, NaN];
/** The first shapes. The others are plain objects', one for each list of keys. */
const COLLECTION = { array: 0, map: 1, set: 2 };

interface Header {
  keys: string[][];
  atoms: unknown[];
  /** Each object's shape. The cells hold their values in the same order, a collection's after its length. */
  shapes: number[];
}

/** A thing's number in a table, to which it is added if it is new. */
function numberIn<Thing>(table: Map<Thing, number>, thing: Thing): number {
  const number = table.get(thing);
  return number ?? table.set(thing, table.size).size - 1;
}

function itemsOf(collection: object): [shape: number, items: unknown[]] {
  if (Array.isArray(collection)) return [COLLECTION.array, collection];
  if (collection instanceof Map) return [COLLECTION.map, collection.size > 0 ? [...collection].flat() : []];
  if (collection instanceof Set) return [COLLECTION.set, [...collection]];
  throw new TypeError(`A ${collection.constructor.name} cannot be packed.`);
}

/** @param omitted A property that is left out wherever it stands. */
export function pack(root: object, omitted?: string): Buffer {
  // A Map's iteration takes in what is added to it meanwhile.
  const objects = new Map<object, number>([[root, 0]]);
  const atoms = new Map<unknown, number>();
  const header: Omit<Header, "atoms"> = { keys: Object.values(COLLECTION).map(() => []), shapes: [] };
  const cells: number[] = [];

  function cellOf(value: unknown): number {
    if (typeof value === "object" && value !== null)
      return 4 * (numberIn(objects, value) - header.shapes.length) + CELL.object;
    if (Number.isInteger(value) && Math.abs(value as number) < LARGEST_INTEGER)
      return 4 * (value as number) + CELL.integer;
    const isWritable = value !== undefined && (typeof value !== "number" || Number.isFinite(value));
    return isWritable
      ? 4 * numberIn(atoms, value) + CELL.atom
      : 4 * UNWRITABLE.findIndex((one) => Object.is(one, value)) + CELL.unwritable;
  }
  function shapeOf(keys: string[]): number {
    const isSame = (others: string[]) => others.length === keys.length && others.every((key, at) => key === keys[at]);
    const shape = header.keys.findLastIndex(isSame);
    return shape > COLLECTION.set ? shape : header.keys.push(keys) - 1;
  }

  for (const object of objects.keys()) {
    if (Object.getPrototypeOf(object) === Object.prototype) {
      const keys = Object.keys(object);
      const values: unknown[] = Object.values(object);
      for (let at = 0; at < keys.length; at++) cells.push(cellOf(keys[at] === omitted ? undefined : values[at]));
      header.shapes.push(shapeOf(keys));
    } else {
      const [shape, items] = itemsOf(object);
      cells.push(items.length);
      for (const item of items) cells.push(cellOf(item));
      header.shapes.push(shape);
    }
  }
  const text = Buffer.from(JSON.stringify({ ...header, atoms: [...atoms.keys()] }));
  const numbers = new Int32Array(cells.length + 1);
  numbers.set([cells.length]);
  numbers.set(cells, 1);
  return gzipSync(Buffer.concat([Buffer.from(numbers.buffer), text]), { level: 1 });
}

/** What it gives is not to be changed, for its empty arrays are one. Throws if the bytes have been damaged. */
export function unpack<Root>(packed: Buffer): Root {
  const bytes = gunzipSync(packed);
  const end = 4 * (1 + bytes.readInt32LE());
  const cells = new Int32Array(new Uint8Array(bytes.subarray(4, end)).buffer);
  const { keys, atoms, shapes } = JSON.parse(bytes.toString("utf8", end)) as Header;
  // Only parsing makes an object with room for just its keys, when those are not known beforehand.
  const blanks = keys.map((own, shape) =>
    shape > COLLECTION.set ? JSON.stringify(Object.fromEntries(own.map((key) => [key, null]))) : "null",
  );
  const objects = JSON.parse(`[${shapes.map((shape) => blanks[shape]).join()}]`) as unknown[];
  const none: unknown[] = [];
  let at = 0;
  shapes.forEach((shape, number) => {
    const length = shape > COLLECTION.set ? keys[shape]!.length : cells[at++]!;
    if (shape === COLLECTION.array) objects[number] = length > 0 ? new Array(length) : none;
    else objects[number] ??= shape === COLLECTION.map ? new Map() : new Set();
    at += length;
  });

  at = 0;
  function next(owner: number): unknown {
    const cell = cells[at++]!;
    const [kind, number] = [cell & 3, cell >> 2];
    if (kind === CELL.integer) return number;
    return kind === CELL.object ? objects[owner + number] : (kind === CELL.atom ? atoms : UNWRITABLE)[number];
  }
  objects.forEach((object, number) => {
    const length = shapes[number]! > COLLECTION.set ? 0 : cells[at++]!;
    if (Array.isArray(object)) for (let index = 0; index < length; index++) object[index] = next(number);
    else if (object instanceof Map)
      for (let index = 0; index < length; index += 2) object.set(next(number), next(number));
    else if (object instanceof Set) for (let index = 0; index < length; index++) object.add(next(number));
    else for (const key of keys[shapes[number]!]!) (object as Record<string, unknown>)[key] = next(number);
  });
  return objects[0] as Root;
}
