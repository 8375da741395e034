import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { LRUCache } from "lru-cache";
import { at } from "../../../../shared/lists";
import { integers, loadVocabulary, openSession, type Outputs, type Session, type Vocabulary } from "../../runtime";
import { decodeTree } from "./tree";
import { isNominal } from "./word";

export type Labels = Record<"classes" | "tags" | "relations" | "senses" | "roles" | "kinds", string[]> & {
  rolesets: Record<string, string[]>;
};

/** What the network says of some tokens, small enough to keep. It holds none of their text. */
export interface Analysis extends Record<"classes" | "tags" | "kinds" | "relations" | "heads" | "events", number[]> {
  predicates: { word: number; senses: number[]; roles: { word: number; role: number }[] }[];
  /** For the words that can be linked: signed bytes in base 64, and what one step is worth. */
  vectors: { word: number; bytes: string; scale: number }[];
}

/** As in training. */
const PIECES_A_WORD = 4;

function shapeOf(text: string): number {
  if (!/^\p{Lu}/u.test(text)) return 1;
  return text.length > 1 && text === text.toUpperCase() ? 3 : 2;
}

function packed(vector: Float32Array): { bytes: string; scale: number } {
  const scale = Math.max(1e-6, ...vector.map(Math.abs)) / 127;
  return {
    bytes: Buffer.from(Int8Array.from(vector, (one) => Math.round(one / scale)).buffer).toString("base64"),
    scale,
  };
}

function rowsOf(outputs: Outputs, name: string, size: number): Float32Array[] {
  const cells = outputs.floats(name);
  const width = cells.length / size;
  return Array.from({ length: size }, (_, row) => cells.subarray(row * width, (row + 1) * width));
}

/** The reader's encoder with its heads. */
export class Network {
  private readonly pieces = new LRUCache<string, number[]>({
    max: 50_000,
    memoMethod: (text) => this.vocabulary.encode(text).slice(0, PIECES_A_WORD),
  });

  /** Enough for a short story, whose tree is asked for just after it is read. */
  private readonly recentStates = new LRUCache<string, Float32Array[]>({
    maxSize: 12_000,
    sizeCalculation: (states) => states.length + 1,
  });

  /** @param version Differs between any two trainings. */
  private constructor(
    private readonly session: Session,
    private readonly vocabulary: Vocabulary,
    readonly labels: Labels,
    readonly version: string,
  ) {}

  static async load(folder: string): Promise<Network> {
    const labels = JSON.parse(await readFile(path.join(folder, "labels.json"), "utf8")) as Labels;
    const file = path.join(folder, "reader.onnx");
    const version = createHash("sha1")
      .update(await readFile(file))
      .digest("hex");
    return new Network(await openSession(file), await loadVocabulary(folder), labels, version);
  }

  /** The encoder's last layer, a vector a token. */
  async states(tokens: string[]): Promise<Float32Array[]> {
    return this.recentStates.get(tokens.join(" ")) ?? rowsOf(await this.run(tokens), "states", tokens.length);
  }

  async analyse(tokens: string[]): Promise<Analysis> {
    const [outputs, size] = [await this.run(tokens), tokens.length];
    this.recentStates.set(tokens.join(" "), rowsOf(outputs, "states", size));
    const column = (name: string) => [...outputs.integers(name)];
    const pair = (name: string, from: number, to: number) => at(outputs.integers(name), from * size + to);
    const [classes, heads] = [column("classes"), decodeTree(outputs.floats("arcs"), size)];
    const relations = heads.map((head, word) => pair("relations", word, head));
    const words = tokens.map((text, word) => ({
      text,
      word,
      class: at(this.labels.classes, at(classes, word)),
      relation: at(this.labels.relations, at(relations, word)),
    }));
    const [senses, vectors] = [rowsOf(outputs, "senses", size), rowsOf(outputs, "vectors", size)];
    return {
      classes,
      tags: column("tags"),
      kinds: column("kinds"),
      heads,
      relations,
      events: Array.from(outputs.floats("events"), (chance) => Math.round(100 * chance)),
      predicates: words
        .filter((one) => one.class === "VERB" || one.relation === "cop")
        .map(({ word: verb }) => ({
          word: verb,
          senses: Array.from(at(senses, verb), (score) => Math.round(10 * score)),
          roles: words.map(({ word }) => ({ word, role: pair("roles", verb, word) })).filter(({ role }) => role > 0),
        })),
      vectors: words
        .filter((one) => isNominal(one) || /^["']$|^\p{Lu}/u.test(one.text))
        .map(({ word }) => ({ word, ...packed(at(vectors, word)) })),
    };
  }

  private run(tokens: string[]): Promise<Outputs> {
    const [ids, shapes, firsts] = [[this.vocabulary.control("[CLS]")], [0], [] as number[]];
    for (const text of tokens) {
      const pieces = this.pieces.memo(text);
      firsts.push(ids.length);
      for (const piece of pieces.length > 0 ? pieces : [this.vocabulary.control("[UNK]")]) {
        ids.push(piece);
        shapes.push(shapeOf(text));
      }
    }
    ids.push(this.vocabulary.control("[SEP]"));
    return this.session.run({ ids: integers(ids), shapes: integers([...shapes, 0]), firsts: integers(firsts) });
  }
}
