import path from "node:path";
import { LRUCache } from "lru-cache";
import { at, best } from "../../../../shared/lists";
import { DiskCache } from "../../storage";
import { attach } from "./attach";
import { inBatches } from "./batches";
import { lemmaOf } from "./lemma";
import { type Analysis, Network } from "./network";
import { asNetworkSees, type Token, tokenise } from "./tokens";
import { childOf, type Word } from "./word";

/** As in training. A longer sentence is read in parts. */
const MOST_WORDS = 110;
const NO_ROLES = new Map<Word, string>();

/** Cuts an overlong sentence at its last semicolon or comma that fits. */
function parts(tokens: Token[]): Token[][] {
  const cut: Token[][] = [];
  for (let start = 0; start < tokens.length; start += at(cut, -1).length) {
    const next = tokens.slice(start, start + MOST_WORDS);
    const after = (mark: string) => next.findLastIndex(({ text }) => text === mark) + 1;
    cut.push(next.length < MOST_WORDS ? next : next.slice(0, after(";") || after(",") || MOST_WORDS));
  }
  return cut;
}

/** About twenty novels' worth are kept on disk. */
const MOST_SENTENCES = 120_000;

/** Work that is done when it is first asked for. */
function once<Result>(work: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => (result ??= work());
}

/** Turns a sentence into words. They never depend on another sentence, and so can be cached whatever stands around it. */
export class Parser {
  private readonly recent = new LRUCache<string, () => Promise<Word[]>>({
    maxSize: 200_000,
    sizeCalculation: (_, sentence) => sentence.length + 1,
  });

  private constructor(
    private readonly network: Network,
    private readonly cache: DiskCache | undefined,
  ) {}

  static async load(folder: string, cacheFolder?: string): Promise<Parser> {
    const network = await Network.load(folder);
    const file = cacheFolder && path.join(cacheFolder, "sentences-1.sqlite");
    return new Parser(network, file ? await DiskCache.open(file, MOST_SENTENCES) : undefined);
  }

  /** Says which of the writer's sentences will be parsed next, so that they can share the network's runs. */
  expect(sentences: string[]): void {
    const fresh = [...new Set(sentences)].filter((sentence) => !this.recent.has(sentence));
    const plans = this.plan(fresh.map(tokenise), true);
    for (const [place, sentence] of fresh.entries()) this.recent.set(sentence, at(plans, place));
  }

  /** @param lasting Whether it is the writer's text, and so worth keeping on disk. */
  parse(sentence: string, lasting = false): Promise<Word[]> {
    const plan = this.recent.get(sentence) ?? at(this.plan([tokenise(sentence)], lasting), 0);
    this.recent.set(sentence, plan);
    const words = plan();
    words.catch(() => this.recent.delete(sentence));
    return words;
  }

  parseTokens(tokens: Token[], lasting = false): Promise<Word[]> {
    return at(this.plan([tokens], lasting), 0)();
  }

  async states(sentence: string): Promise<Float32Array[]> {
    const states: Float32Array[] = [];
    for (const tokens of parts(tokenise(sentence))) states.push(...(await this.network.states(asNetworkSees(tokens))));
    return states;
  }

  /** A way to get each sentence's words. A batch is run when the first of its sentences is asked for. */
  private plan(sentences: Token[][], lasting: boolean): (() => Promise<Word[]>)[] {
    const cut = sentences.map((all) => parts(all).map((tokens) => ({ tokens, seen: asNetworkSees(tokens) })));
    const analyses = new Map<Token[], () => Promise<Analysis>>();
    for (const batch of inBatches(cut.flat(), ({ seen }) => this.network.piecesOf(seen))) {
      const seen = batch.map((part) => part.seen);
      const run = once(() => this.analyse(seen, lasting));
      for (const [line, { tokens }] of batch.entries()) analyses.set(tokens, async () => at(await run(), line));
    }
    return cut.map((own) =>
      once(async () => {
        const words: Word[] = [];
        for (const { tokens } of own) words.push(...this.decode(tokens, await analyses.get(tokens)!(), words.length));
        return words;
      }),
    );
  }

  private analyse(batch: string[][], lasting: boolean): Promise<Analysis[]> {
    const { network, cache } = this;
    const questionOf = (seen: string[]) => `${network.version} ${seen.join(" ")}`;
    const work = (some: string[][]) => network.analyse(some);
    return lasting && cache ? cache.throughAll(batch, questionOf, work) : work(batch);
  }

  private decode(tokens: Token[], analysis: Analysis, offset: number): Word[] {
    const { labels } = this.network;
    const words = tokens.map(({ text, start, end }, index): Word => {
      const label = (name: "classes" | "tags" | "kinds" | "relations") => at(labels[name], at(analysis[name], index));
      const [lower, tag] = [text.toLowerCase(), label("tags")];
      return {
        text,
        start,
        end,
        index: offset + index,
        lower,
        lemma: lemmaOf(lower, tag),
        class: label("classes"),
        tag,
        head: undefined,
        relation: analysis.heads[index] === index ? "root" : label("relations"),
        children: [],
        kind: label("kinds"),
        happens: at(analysis.events, index),
        frame: "",
        roles: NO_ROLES,
        vector: undefined,
      };
    });
    attach(words, analysis.heads);
    for (const { word, bytes, scale } of analysis.vectors) {
      at(words, word).vector = { steps: Buffer.from(bytes, "base64"), scale };
    }
    for (const { word, senses, roles } of analysis.predicates) {
      const verb = at(words, word);
      verb.roles = new Map(roles.map(({ word, role }) => [at(words, word), at(labels.roles, role)]));
      verb.frame = this.rolesetOf(verb, senses);
    }
    return words;
  }

  /** The likeliest of the rolesets known for the verb with its particle, or for the verb alone. */
  private rolesetOf(verb: Word, senses: number[]): string {
    const { labels } = this.network;
    const known = Object.hasOwn(labels.rolesets, verb.lemma) ? labels.rolesets[verb.lemma]! : [];
    const named = (name: string) => known.filter((roleset) => roleset.startsWith(`${name}.`));
    const phrasal = named(`${verb.lemma}_${childOf(verb, "compound:prt")?.lower}`);
    const score = (roleset: string) => senses[labels.senses.indexOf(at(roleset.split("."), -1))] ?? -Infinity;
    return best(phrasal.length > 0 ? phrasal : named(verb.lemma), score) ?? `${verb.lemma}.01`;
  }
}
