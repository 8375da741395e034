/** The words that a project adds to the dictionary: the writer's own, and the names of the cast. */
import { diffChars } from "diff";
import type { StoryGraph } from "../../shared/story";
import { plainForm, stemOf, wordsOf } from "./words";

/** Whether one word becomes the other by changing, adding, dropping or swapping about one letter. */
const isNear = (a: string, b: string) =>
  Math.abs(a.length - b.length) <= 1 &&
  (a[0]?.toLowerCase() === b[0]?.toLowerCase() || a.at(-1) === b.at(-1)) &&
  diffChars(a, b, { maxEditLength: 2, ignoreCase: true }) !== undefined;

/** The reader takes a mistyped name for a new character, so a rare name close to a common one is left out. */
export function castNames(entities: StoryGraph["entities"]): string[] {
  const weights = new Map<string, number>();
  for (const { name, facts } of entities.filter(({ kind }) => kind !== "thing" && kind !== "concept")) {
    const names = wordsOf(name).filter(({ text }) => /^\p{Lu}/u.test(text));
    for (const { text } of names) weights.set(stemOf(text), (weights.get(stemOf(text)) ?? 0) + Math.max(1, facts));
  }
  const common = [...weights].filter(([, weight]) => weight >= 3);
  const isSlip = (name: string, weight: number) =>
    weight <= 3 && common.some(([other, more]) => more >= 3 * weight && isNear(name, other));
  return [...weights].filter(([name, weight]) => !isSlip(name, weight)).map(([name]) => name);
}

export class OwnWords {
  private readonly spellings: Map<string, string>;

  constructor(entries: string[]) {
    const words = entries.flatMap(wordsOf).map(({ text }) => plainForm(text));
    this.spellings = new Map(words.map((word) => [word.toLowerCase(), word]));
  }

  /** In any case, and as a plural or a possessive too. */
  has(word: string): boolean {
    const lower = word.toLowerCase().replace(/'$/, "");
    return [lower, stemOf(lower), lower.replace(/s$/, "")].some((form) => this.spellings.has(form));
  }

  near(word: string): string[] {
    const stem = stemOf(word);
    const near = [...this.spellings.values()].filter((own) => isNear(stem, own));
    return near.map((own) => own + word.slice(stem.length));
  }
}
