import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";
import { LRUCache } from "lru-cache";
import { at, sum } from "../../../../shared/lists";
import { floats, integers, loadVocabulary, openSession, type Session, type Vocabulary } from "../../runtime";
import { readerGraphs } from "../../runtime/reader-graphs";
import { arcsOf, distanceOf } from "./arcs";
import { inputsFor, type Pieces, widthOf } from "./batches";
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
/** Goes up whenever the same weights are made to give other numbers. */
const ARITHMETIC = 2;

function shapeOf(text: string): number {
  if (!/^\p{Lu}/u.test(text)) return 1;
  return text.length > 1 && text === text.toUpperCase() ? 3 : 2;
}

function packed(vector: Float32Array): { bytes: string; scale: number } {
  let extreme = 1e-6;
  for (let cell = 0; cell < vector.length; cell++) extreme = Math.max(extreme, Math.abs(vector[cell]!));
  const scale = extreme / 127;
  const steps = Buffer.allocUnsafe(vector.length);
  for (let cell = 0; cell < vector.length; cell++) steps[cell] = Math.round(vector[cell]! / scale);
  return { bytes: steps.toString("base64"), scale };
}

/** Two words of a batch, by their places in it. */
type Pair = [source: number, target: number];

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
    private readonly sessions: Record<"words" | "relations" | "roles", Session>,
    private readonly vocabulary: Vocabulary,
    readonly labels: Labels,
    readonly version: string,
  ) {}

  static async load(folder: string): Promise<Network> {
    const labels = JSON.parse(await readFile(path.join(folder, "labels.json"), "utf8")) as Labels;
    const exported = await readFile(path.join(folder, "reader.onnx"));
    const version = `${createHash("sha1").update(exported).digest("hex")} ${ARITHMETIC}`;
    const graphs = await readerGraphs(exported);
    const sessions = {
      words: await openSession(graphs.words),
      relations: await openSession(graphs.relations),
      roles: await openSession(graphs.roles),
    };
    return new Network(sessions, await loadVocabulary(folder), labels, version);
  }

  piecesOf(tokens: string[]): Pieces {
    const sentence: Pieces = { ids: [this.vocabulary.control("[CLS]")], shapes: [0], firsts: [] };
    for (const text of tokens) {
      const pieces = this.pieces.memo(text);
      sentence.firsts.push(sentence.ids.length);
      for (const piece of pieces.length > 0 ? pieces : [this.vocabulary.control("[UNK]")]) {
        sentence.ids.push(piece);
        sentence.shapes.push(shapeOf(text));
      }
    }
    sentence.ids.push(this.vocabulary.control("[SEP]"));
    sentence.shapes.push(0);
    return sentence;
  }

  /** The encoder's last layer, a vector a token. */
  async states(tokens: string[]): Promise<Float32Array[]> {
    return this.recentStates.get(tokens.join(" ")) ?? at((await this.encode([tokens])).sentences, 0).states;
  }

  /** @param batch Sentences that `inBatches` has put together. */
  async analyse(batch: string[][]): Promise<Analysis[]> {
    const { sentences, states } = await this.encode(batch);
    const trees = sentences.map(({ arcs, tokens }) => decodeTree(arcs, tokens.length));
    const attachments = sentences.flatMap(({ first }, line) =>
      at(trees, line).map((head, word): Pair => [first + word, first + head]),
    );
    const relations = await this.label("relations", states, attachments);

    const words = sentences.map(({ first, tokens, classes }) =>
      tokens.map((text, word) => ({
        text,
        word,
        class: at(this.labels.classes, at(classes, word)),
        relation: at(this.labels.relations, at(relations, first + word)),
      })),
    );
    const verbs = words.map((own) => own.filter((one) => one.class === "VERB" || one.relation === "cop"));
    const asked = sentences.flatMap(({ first, tokens }, line) =>
      at(verbs, line).flatMap((verb) => tokens.map((_, word): Pair => [first + verb.word, first + word])),
    );
    const roles = await this.label("roles", states, asked);

    let answered = 0;
    return sentences.map(({ first, tokens, classes, tags, kinds, events, senses, mentions }, line) => ({
      classes,
      tags,
      kinds,
      heads: at(trees, line),
      relations: relations.slice(first, first + tokens.length),
      events: events.map((scores) => Math.round(100 / (1 + Math.exp(at(scores, 0) - at(scores, 1))))),
      predicates: at(verbs, line).map(({ word: verb }) => ({
        word: verb,
        senses: Array.from(at(senses, verb), (score) => Math.round(10 * score)),
        roles: tokens.map((_, word) => ({ word, role: at(roles, answered++) })).filter(({ role }) => role > 0),
      })),
      vectors: at(words, line)
        .filter((one) => isNominal(one) || /^["']$|^\p{Lu}/u.test(one.text))
        .map(({ word }) => ({ word, ...packed(at(mentions, word)) })),
    }));
  }

  /** What the heads say of each word alone. `first` is the place in the batch of a sentence's first word. */
  private async encode(batch: string[][]) {
    const pieces = batch.map((tokens) => this.piecesOf(tokens));
    const outputs = await this.sessions.words.run(inputsFor(pieces));
    const width = widthOf(at(pieces, 0));
    const total = sum(batch.map(({ length }) => length));
    const sentences = batch.map((tokens, line) => {
      const first = sum(batch.slice(0, line).map(({ length }) => length));
      const column = (name: string) => [...outputs.floats(name).subarray(first, first + tokens.length)];
      const rows = (name: string) => {
        const cells = outputs.floats(name);
        const length = cells.length / total;
        return tokens.map((_, word) => cells.subarray((first + word) * length, (first + word + 1) * length));
      };
      const states = rows("states");
      this.recentStates.set(tokens.join(" "), states);
      return {
        tokens,
        first,
        states,
        classes: column("classes"),
        tags: column("tags"),
        kinds: column("kinds"),
        events: rows("events"),
        senses: rows("senses"),
        mentions: rows("mentions"),
        arcs: arcsOf(outputs.floats("arcs").subarray(line * width * width), width, rows("distances")),
      };
    });
    const states = outputs.floats("states");
    return { sentences, states: floats(states, [total, states.length / total]) };
  }

  private async label(
    head: "relations" | "roles",
    states: ReturnType<typeof floats>,
    pairs: Pair[],
  ): Promise<number[]> {
    if (pairs.length === 0) return [];
    const outputs = await this.sessions[head].run({
      states,
      source: integers(pairs.map(([source]) => source)),
      target: integers(pairs.map(([, target]) => target)),
      distance: integers(pairs.map(([source, target]) => distanceOf(source, target))),
    });
    return [...outputs.floats("labels")];
  }
}
