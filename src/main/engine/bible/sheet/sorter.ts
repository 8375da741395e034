/** Says which field of a sheet a line belongs in, or that it is only of the moment. See `models/sheets`. */
import { readFile } from "node:fs/promises";
import { LRUCache } from "lru-cache";
import { at, sum } from "../../../../shared/lists";
import { type Field, FIELDS } from "../../../../shared/sheet";
import type { Lexicon } from "../../commonsense";
import { lemmaOf } from "../../reader";

export const CLASSES = [...FIELDS, "passing"] as const;

/** One hidden layer, over a line's cues and the embedder's vector of it. It is trained to do without the vector too. */
export interface SorterWeights {
  /** Each row is as long as the hidden layer. */
  cues: Record<string, number[]>;
  vector: number[][];
  classes: number[][];
}

export interface Sorted {
  /** The likeliest, should it last. */
  field: Field;
  /** How likely it is to belong on a sheet, from 0 to 1. */
  lasting: number;
}

const LONG = 10;
/** A line of up to this many words is a cue in itself, for a book has "she has hair" a hundred times. */
const SHORT = 4;
export const WHOLE = "=";
const wordCues = new LRUCache<string, string[]>({ max: 30_000 });

function cuesOfWord(word: string, lexicon: Lexicon): string[] {
  if (/^\d/.test(word)) return [word.length === 4 ? "(year)" : "(number)"];
  const lower = word.toLowerCase();
  const [noun, verb] = [lemmaOf(lower, "NNS"), lemmaOf(lower, lower.endsWith("s") ? "VBZ" : "VBD")];
  const kinds = [
    ...lexicon.kindsOf(noun, "n").map((kind) => `n:${kind}`),
    ...lexicon.poles(lower, 1).map((pole) => `a:${pole}`),
  ];
  if (word !== lower) return ["(name)", ...kinds.map((kind) => `N${kind}`)];
  return [lower, ...kinds, ...(verb === lower ? [] : lexicon.kindsOf(verb, "v").map((kind) => `v:${kind}`))];
}

/** A line's words, their pairs, what WordNet says that they are kinds of, and its length. */
export function cuesOf(gist: string, lexicon: Lexicon): string[] {
  const each = (gist.match(/[\p{L}\d]+|’s/gu) ?? []).map((word) => {
    if (!wordCues.has(word)) wordCues.set(word, cuesOfWord(word, lexicon));
    return wordCues.get(word)!;
  });
  const words = each.map((cues) => at(cues, 0));
  const pairs = ["^", ...words].map((word, place) => `${word} ${words[place] ?? "$"}`);
  const whole = words.length <= SHORT ? [`${WHOLE}${words.join(" ")}`] : [];
  return [...new Set(["(any)", ...whole, `(${Math.min(LONG, words.length)} words)`, ...pairs, ...each.flat()])];
}

/** The hidden layer, and the chance of each class. */
export function forward(weights: SorterWeights, cues: string[], vector: number[] = []) {
  const hidden = at(weights.classes, 0).map(() => 0);
  const addRow = (row: number[], times: number) => {
    for (let unit = 0; unit < row.length; unit++) hidden[unit]! += times * row[unit]!;
  };
  for (const cue of cues) if (Object.hasOwn(weights.cues, cue)) addRow(weights.cues[cue]!, 1);
  vector.forEach((value, place) => addRow(weights.vector[place]!, value));
  const active = hidden.map((value) => Math.max(0, value));
  const scores = weights.classes.map((row) => sum(row.map((weight, unit) => weight * active[unit]!)));
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = sum(odds);
  return { active, chances: odds.map((one) => one / total) };
}

export class Sorter {
  constructor(
    private readonly weights: SorterWeights,
    private readonly lexicon: Lexicon,
  ) {}

  static async load(file: string, lexicon: Lexicon): Promise<Sorter> {
    return new Sorter(JSON.parse(await readFile(file, "utf8")) as SorterWeights, lexicon);
  }

  sort(gist: string, vector?: number[]): Sorted {
    const chances = forward(this.weights, cuesOf(gist, this.lexicon), vector).chances.slice(0, FIELDS.length);
    return { field: at(FIELDS, chances.indexOf(Math.max(...chances))), lasting: sum(chances) };
  }
}
