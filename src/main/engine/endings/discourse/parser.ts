import path from "node:path";
import { LRUCache } from "lru-cache";
import { type Link, type Relation, RELATIONS } from "../../../../shared/endings";
import { at } from "../../../../shared/lists";
import type { Reader, Sentence } from "../../reader";
import { floats, integers, openSession, type Session } from "../../runtime";
import { bestTree } from "./eisner";
import { clausesFrom, clauseUnit, joined, sentenceUnit, type Unit, type Words } from "./units";

type Passage = Pick<Sentence, "text" | "startsParagraph">[];

export type Clause = Words & Link;

/** Decoding takes time by the cube, so anything longer is parsed in parts. */
const MOST_UNITS = 200;

async function scored(network: Session, units: Unit[]) {
  const outputs = await network.run({
    vectors: floats(joined(units.map(({ vector }) => vector)), [units.length, at(units, 0).vector.length]),
    lengths: integers(units.map(({ words }) => words)),
    paragraphs: integers(units.map(({ paragraph }) => paragraph)),
  });
  const relationOf = (child: number, parent: number): Relation =>
    at(RELATIONS, at(outputs.integers("relations"), child * units.length + parent));
  return { arcs: outputs.floats("arcs"), relationOf };
}

/** Parses each group of units, then across the groups, each of which is stood for by its root. */
async function across(network: Session, groups: Unit[][], most: number, signal?: AbortSignal): Promise<Link[]> {
  const [links, roots] = [[] as Link[], [] as number[]];
  for (const group of groups) {
    const offset = links.length;
    for (const { parent, relation } of await treeOf(network, group, most, signal)) {
      if (parent === null) roots.push(links.length);
      links.push({ parent: parent === null ? null : offset + parent, relation });
    }
  }
  const units = groups.flat();
  const heads = roots.map((root, paragraph) => ({ ...at(units, root), paragraph }));
  (await treeOf(network, heads, most, signal)).forEach(({ parent, relation }, index) => {
    links[at(roots, index)] = { parent: parent === null ? null : at(roots, parent), relation };
  });
  return links;
}

/** A long run goes by paragraph. Where that would not shorten it, it is cut into even lengths. */
function partsOf(units: Unit[], most: number): Unit[][] {
  const starts = [...units.keys()].filter((index) => units[index]?.paragraph !== units[index - 1]?.paragraph);
  const count = Math.ceil(units.length / most);
  const even = Array.from({ length: count }, (_, part) => Math.floor((part * units.length) / count));
  const cuts = starts.length > 1 && starts.length < units.length ? starts : even;
  return cuts.map((start, index) => units.slice(start, cuts[index + 1]));
}

async function treeOf(network: Session, units: Unit[], most: number, signal?: AbortSignal): Promise<Link[]> {
  signal?.throwIfAborted();
  if (units.length < 2) return units.map(() => ({ parent: null, relation: "root" }));
  if (units.length > most) return across(network, partsOf(units, most), most, signal);
  const { arcs, relationOf } = await scored(network, units);
  return bestTree(arcs, units.length).map((parent, child) => ({
    parent,
    relation: parent === null ? "root" : relationOf(child, parent),
  }));
}

/** RST dependencies, from three small networks over the reader's word vectors. */
export class DiscourseParser {
  private readonly cache = new LRUCache<string, { clauses: Clause[]; unit: Unit }>({ max: 4000 });

  private constructor(
    private readonly reader: Pick<Reader, "statesOf">,
    private readonly networks: Record<"segmenter" | "clauses" | "sentences", Session>,
  ) {}

  static async load(folder: string, reader: Pick<Reader, "statesOf">): Promise<DiscourseParser> {
    const open = (name: string) => openSession(path.join(folder, `${name}.onnx`));
    const [segmenter, clauses, sentences] = [await open("segmenter"), await open("clauses"), await open("sentences")];
    return new DiscourseParser(reader, { segmenter, clauses, sentences });
  }

  /** A sentence's clauses, as a tree. */
  async clausesOf(sentence: string): Promise<Clause[]> {
    return (await this.read(sentence)).clauses;
  }

  /** One tree over the sentences of all the scenes. `most` is the longest run of sentences to parse whole. */
  async parse(scenes: Passage[], signal?: AbortSignal, most = MOST_UNITS): Promise<Link[]> {
    const groups: Unit[][] = [];
    for (const scene of scenes) groups.push(await this.unitsOf(scene, signal));
    return across(this.networks.sentences, groups, most, signal);
  }

  /** For each sentence of a passage but the last, the log probability that the last depends on it, and how it would. */
  async attachmentsOfLast(passage: Passage): Promise<{ score: number; relation: Relation }[]> {
    const last = passage.length - 1;
    const { arcs, relationOf } = await scored(this.networks.sentences, await this.unitsOf(passage));
    return Array.from({ length: last }, (_, parent) => ({
      score: at(arcs, last * passage.length + parent),
      relation: relationOf(last, parent),
    }));
  }

  private async unitsOf(passage: Passage, signal?: AbortSignal): Promise<Unit[]> {
    const units: Unit[] = [];
    let paragraph = 0;
    for (const { text, startsParagraph } of passage) {
      signal?.throwIfAborted();
      units.push({ ...(await this.read(text)).unit, paragraph: (paragraph += Number(startsParagraph)) });
    }
    return units;
  }

  private async read(sentence: string): Promise<{ clauses: Clause[]; unit: Unit }> {
    const cached = this.cache.get(sentence);
    if (cached) return cached;
    const states = await this.reader.statesOf(sentence);
    const input = floats(joined(states), [states.length, at(states, 0).length]);
    const chances = (await this.networks.segmenter.run({ states: input })).floats("starts");
    const starts = [...chances.keys()].filter((word) => word === 0 || at(chances, word) > 0.5);
    const spans = clausesFrom(starts, states.length);
    const units = spans.map((span) => clauseUnit(states, span));
    const links = await treeOf(this.networks.clauses, units, MOST_UNITS);
    const clauses = spans.map((span, index) => ({ ...span, ...at(links, index) }));
    const main = clauses.find(({ parent }) => parent === null)!;
    const read = { clauses, unit: sentenceUnit(states, main) };
    this.cache.set(sentence, read);
    return read;
  }
}
