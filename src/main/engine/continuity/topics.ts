/** Which sentences are worth comparing, by a learned table of words. models/topics/README.md says how it is made. */
import { readFile } from "node:fs/promises";
import { at, best, sum } from "../../../shared/lists";
import type { Word } from "../reader";

interface Table {
  topics: number;
  bias: number;
  /** A place among a word's weights, then its hundredths, and so on. */
  words: Record<string, number[]>;
}

/** The word that speaks most strongly of each matter. A matter is a topic's number, or the stem of a word. */
type Matters = Map<number | string, { weight: number; word: Word }>;

/** What some words could contradict when they come first, and what they could be contradicted by when they come later. */
export interface Profile {
  first: Matters;
  later: Matters;
}

const formsOf = ({ lower }: Word) => lower.replace(/\d+/g, "forty").match(/[a-z]+/g) ?? [];
const stemOf = (form: string) => form.replace(/s$/, "").slice(0, 5);

export class Topics {
  private readonly rows: Map<string, number[]>;

  private constructor(private readonly table: Table) {
    this.rows = new Map(Object.entries(table.words));
  }

  static async load(file: string): Promise<Topics> {
    return new Topics(JSON.parse(await readFile(file, "utf8")) as Table);
  }

  profileOf(words: Word[]): Profile {
    const { topics } = this.table;
    const profile: Profile = { first: new Map(), later: new Map() };
    function raise(matters: Matters, matter: number | string, weight: number, word: Word) {
      if (weight > (matters.get(matter)?.weight ?? 0)) matters.set(matter, { weight, word });
    }
    for (const word of words) {
      for (const form of formsOf(word)) {
        const row = this.rows.get(form) ?? [];
        for (let cell = 0; cell < row.length; cell += 2) {
          const [place, weight] = [at(row, cell), at(row, cell + 1) / 100];
          const matter = place < 2 * topics ? place % topics : stemOf(form);
          if (place < topics || typeof matter === "string") raise(profile.first, matter, weight, word);
          if (place >= topics) raise(profile.later, matter, weight, word);
        }
      }
    }
    return profile;
  }

  /** The log odds that the later words speak to something that the earlier ones settle. */
  odds(earlier: Profile, later: Profile): number {
    let odds = -this.table.bias;
    for (const [matter, { weight }] of later.later) odds += weight * (earlier.first.get(matter)?.weight ?? 0);
    return odds;
  }
}

/** The word on each side that does most to make the two worth comparing. */
export function wordsAtOdds(earlier: Profile, later: Profile): [earlier: Word, later: Word] | undefined {
  const shared = [...later.later].flatMap(([matter, theirs]) => {
    const ours = earlier.first.get(matter);
    return ours ? [{ words: [ours.word, theirs.word] as [Word, Word], weight: ours.weight * theirs.weight }] : [];
  });
  const weightOf = (word: Word) => sum(shared.filter(({ words }) => words.includes(word)).map(({ weight }) => weight));
  return best(shared, ({ words, weight }) => weight + weightOf(words[0]) + weightOf(words[1]))?.words;
}
