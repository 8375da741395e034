import { readFile } from "node:fs/promises";
import path from "node:path";
import { LRUCache } from "lru-cache";
import { at, best } from "../../../../shared/lists";
import { integers, loadVocabulary, openSession, type Outputs, type Session, type Vocabulary } from "../../runtime";
import { lemmaOf } from "./lemma";
import { type Token, tokenise } from "./tokens";
import { decodeTree } from "./tree";
import { childOf, isNominal, type Word } from "./word";

type Labels = Record<"classes" | "tags" | "relations" | "senses" | "roles" | "kinds", string[]> & {
  rolesets: Record<string, string[]>;
};

/** As in training. A longer sentence is read in parts. */
const MOST_WORDS = 110;
const PIECES_A_WORD = 4;

function shapeOf(text: string): number {
  if (!/^\p{Lu}/u.test(text)) return 1;
  return text.length > 1 && text === text.toUpperCase() ? 3 : 2;
}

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

/** The reader's network. A sentence is read alone, so its words can be cached whatever stands around it. */
export class Parser {
  private readonly cache = new LRUCache<string, Word[]>({
    maxSize: 40_000,
    sizeCalculation: (words) => words.length + 1,
  });

  private constructor(
    private readonly session: Session,
    private readonly vocabulary: Vocabulary,
    private readonly labels: Labels,
  ) {}

  static async load(folder: string): Promise<Parser> {
    const labels = JSON.parse(await readFile(path.join(folder, "labels.json"), "utf8")) as Labels;
    return new Parser(await openSession(path.join(folder, "reader.onnx")), await loadVocabulary(folder), labels);
  }

  async parse(sentence: string): Promise<Word[]> {
    const cached = this.cache.get(sentence);
    if (cached) return cached;
    const words: Word[] = [];
    for (const tokens of parts(tokenise(sentence)))
      words.push(...this.decode(tokens, await this.run(tokens), words.length));
    this.cache.set(sentence, words);
    return words;
  }

  private run(tokens: Token[]): Promise<Outputs> {
    const [ids, shapes, firsts] = [[this.vocabulary.control("[CLS]")], [0], [] as number[]];
    for (const { text } of tokens) {
      const pieces = this.vocabulary.encode(text).slice(0, PIECES_A_WORD);
      firsts.push(ids.length);
      for (const piece of pieces.length > 0 ? pieces : [this.vocabulary.control("[UNK]")]) {
        ids.push(piece);
        shapes.push(shapeOf(text));
      }
    }
    ids.push(this.vocabulary.control("[SEP]"));
    return this.session.run({ ids: integers(ids), shapes: integers([...shapes, 0]), firsts: integers(firsts) });
  }

  private decode(tokens: Token[], outputs: Outputs, offset: number): Word[] {
    const size = tokens.length;
    const label = (name: Exclude<keyof Labels, "rolesets">, cell: number) =>
      at(this.labels[name], at(outputs.integers(name), cell));
    const row = (name: string, index: number) => {
      const width = outputs.floats(name).length / size;
      return outputs.floats(name).slice(index * width, (index + 1) * width);
    };
    const heads = decodeTree(outputs.floats("arcs"), size);
    const words = tokens.map((token, index): Word => {
      const [lower, tag, head] = [token.text.toLowerCase(), label("tags", index), at(heads, index)];
      return {
        ...token,
        index: offset + index,
        lower,
        lemma: lemmaOf(lower, tag),
        class: label("classes", index),
        tag,
        head: undefined,
        relation: head === index ? "root" : label("relations", index * size + head),
        children: [],
        kind: label("kinds", index),

        frame: "",
        roles: NO_ROLES,
        vector: undefined,
      };
    });
    words.forEach((word, index) => {
      if (heads[index] !== index) (word.head = at(words, at(heads, index))).children.push(word);
      if (isNominal(word) || /^["']$/.test(word.text)) word.vector = row("vectors", index);
    });
    words.forEach((word, index) => {
      if (word.class !== "VERB" && word.relation !== "cop") return;
      const roles = words.map((other, column) => [other, label("roles", index * size + column)] as const);
      word.roles = new Map(roles.filter(([, role]) => role !== "none"));
      word.frame = this.rolesetOf(word, row("senses", index));
    });
    return words;
  }

  /** The likeliest of the rolesets known for the verb with its particle, or for the verb alone. */
  private rolesetOf(verb: Word, senses: Float32Array): string {
    const known = Object.hasOwn(this.labels.rolesets, verb.lemma) ? this.labels.rolesets[verb.lemma]! : [];
    const named = (name: string) => known.filter((roleset) => roleset.startsWith(`${name}.`));
    const phrasal = named(`${verb.lemma}_${childOf(verb, "compound:prt")?.lower}`);
    const score = (roleset: string) => senses[this.labels.senses.indexOf(at(roleset.split("."), -1))] ?? -Infinity;
    return best(phrasal.length > 0 ? phrasal : named(verb.lemma), score) ?? `${verb.lemma}.01`;
  }
}

const NO_ROLES = new Map<Word, string>();
