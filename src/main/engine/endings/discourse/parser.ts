import path from "node:path";
import { LRUCache } from "lru-cache";
import { type Link, type Relation, RELATIONS } from "../../../../shared/endings";
import { at, grouped } from "../../../../shared/lists";
import type { Reader, Sentence, Word } from "../../reader";
import { floats, integers, openSession, type Session } from "../../runtime";
import { ownSigns, poolsOf, type SentenceUnit, signsOf, spokenShares, topicsOf } from "./signs";
import { across, type Scores, treeOf } from "./tree";
import { clausesFrom, clauseUnit, joined, sentenceUnit, type Unit, type Words } from "./units";

/** Sentences that have been read already bring their words. */
export type Passage = (Pick<Sentence, "text" | "startsParagraph"> & Partial<Pick<Sentence, "words">>)[];

export type Clause = Words & Link;

type Networks = Record<"segmenter" | "clauses" | "sentences" | "stories", Session>;
type Reading = Pick<Reader, "statesOf" | "parser">;

interface Read {
  clauses: Clause[];
  unit: Unit & Pick<SentenceUnit, "pools">;
}

/** Decoding takes time by the cube, so anything longer is parsed in parts. */
const MOST_UNITS = 200;

const matrixOf = (rows: Float32Array[]) => floats(joined(rows), [rows.length, at(rows, 0).length]);

async function scored(network: Session, units: Unit[], more: Parameters<Session["run"]>[0]): Promise<Scores> {
  const vectors = matrixOf(units.map(({ vector }) => vector));
  const outputs = await network.run({
    vectors,
    paragraphs: integers(units.map(({ paragraph }) => paragraph)),
    ...more,
  });
  const relations = outputs.integers("relations");
  return {
    arcs: outputs.floats("arcs"),
    relationOf: (child, parent) => at(RELATIONS, at(relations, child * units.length + parent)),
  };
}

const scoredAsGum = (network: Session, units: Unit[]) =>
  scored(network, units, { lengths: integers(units.map(({ words }) => words)) });

/** RST dependencies, from four small networks over the reader's word vectors. */
export class DiscourseParser {
  private readonly cache = new LRUCache<string, Read>({ max: 4000 });

  private constructor(
    private readonly reader: Reading,
    private readonly networks: Networks,
  ) {}

  static async load(folder: string, reader: Reading): Promise<DiscourseParser> {
    const open = (name: string) => openSession(path.join(folder, `${name}.onnx`));
    return new DiscourseParser(reader, {
      segmenter: await open("segmenter"),
      clauses: await open("clauses"),
      sentences: await open("sentences"),
      stories: await open("stories"),
    });
  }

  /** A sentence's clauses, as a tree. */
  async clausesOf(sentence: string): Promise<Clause[]> {
    return (await this.read(sentence, await this.reader.parser.parse(sentence))).clauses;
  }

  /** One tree over the sentences of all the scenes. `most` is the longest run of sentences to parse whole. */
  async parse(scenes: Passage[], signal?: AbortSignal, most = MOST_UNITS): Promise<Link[]> {
    const groups: SentenceUnit[][] = [];
    for (const scene of scenes) groups.push(await this.unitsOf(scene, signal));
    return across({ score: (units) => this.scoredAsStory(units), most, signal }, groups);
  }

  /** For each sentence of a passage but the last, the log probability that the last depends on it, and how it would. */
  async attachmentsOfLast(passage: Passage): Promise<{ score: number; relation: Relation }[]> {
    const last = passage.length - 1;
    const scores = await this.scoredAsStory(await this.unitsOf(passage));
    return Array.from({ length: last }, (_, parent) => ({
      score: at(scores.arcs, last * passage.length + parent),
      relation: scores.relationOf(last, parent),
    }));
  }

  /** What the story network is given for a passage, for its recipe. */
  async inputsOf(passage: Passage) {
    const units = await this.unitsOf(passage);
    return { units, signs: signsOf(units), usual: (await scoredAsGum(this.networks.sentences, units)).arcs };
  }

  /** The network that knows fiction picks the main event, and corrects the one that knows every other kind of text. */
  private async scoredAsStory(units: SentenceUnit[]): Promise<Scores> {
    const { arcs } = await scoredAsGum(this.networks.sentences, units);
    const usual = floats(arcs, [units.length, units.length]);
    const pools = matrixOf(units.map((unit) => unit.pools));
    return scored(this.networks.stories, units, { pools, signs: matrixOf(signsOf(units)), usual });
  }

  private async unitsOf(passage: Passage, signal?: AbortSignal): Promise<SentenceUnit[]> {
    const units: SentenceUnit[] = [];
    let starts = 0;
    const paragraphs = grouped(passage, ({ startsParagraph }) => (starts += Number(startsParagraph)));
    for (const [paragraph, sentences] of paragraphs.entries()) {
      const spoken = spokenShares(sentences.map(({ text }) => text));
      for (const [place, sentence] of sentences.entries()) {
        signal?.throwIfAborted();
        const words = sentence.words ?? (await this.reader.parser.parse(sentence.text));
        const { unit } = await this.read(sentence.text, words);
        units.push({ ...unit, paragraph, own: ownSigns(words, at(spoken, place)), topics: topicsOf(words) });
      }
    }
    return units;
  }

  private async read(sentence: string, words: Word[]): Promise<Read> {
    const cached = this.cache.get(sentence);
    if (cached) return cached;
    const states = await this.reader.statesOf(sentence);
    const chances = (await this.networks.segmenter.run({ states: matrixOf(states) })).floats("starts");
    const starts = [...chances.keys()].filter((word) => word === 0 || at(chances, word) > 0.5);
    const spans = clausesFrom(starts, states.length);
    const links = await treeOf(
      { score: (units) => scoredAsGum(this.networks.clauses, units), most: MOST_UNITS },
      spans.map((span) => clauseUnit(states, span)),
    );
    const clauses = spans.map((span, index) => ({ ...span, ...at(links, index) }));
    const main = clauses.find(({ parent }) => parent === null)!;
    const read = { clauses, unit: { ...sentenceUnit(states, main), pools: poolsOf(states, words) } };
    this.cache.set(sentence, read);
    return read;
  }
}
