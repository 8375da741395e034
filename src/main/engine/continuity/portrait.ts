/** The sentences that describe a member, searched by meaning, so that a fact counts even if no sheet has made a line of it. */
import { at, best, distinct, dot } from "../../../shared/lists";
import { remembered } from "../book";
import type { Embed } from "../models";
import type { Sentence, Word } from "../reader";
import type { Profiled } from "./dossier";
import type { Profile } from "./topics";

/** A long sentence is cut at its pauses into parts of at least this many words, and each is embedded. */
const PART_WORDS = 7;
const LEAST_LIKENESS = 0.3;

export interface Part {
  line: Profiled;
  words: Word[];
  vector: number[];
}

const isTelling = (word: Word) => /^(NOUN|ADJ|VERB|NUM)$/.test(word.class);

/** The embedder makes more of a name or a pronoun than of what is said, so it is given neither. */
export const gistOf = (words: Word[]) => words.flatMap((word) => (isTelling(word) ? word.lower : [])).join(" ");

function partsOf({ words }: Sentence): Word[][] {
  const parts: Word[][] = [[]];
  for (const [place, word] of words.entries()) {
    const part = at(parts, -1);
    if (word.class !== "PUNCT") part.push(word);
    else if (/^([,;:—]|--)$/.test(word.text) && part.length >= PART_WORDS && words.length - place > PART_WORDS / 2)
      parts.push([]);
  }
  return parts.filter((part) => part.some(isTelling));
}

/** By sentence, so that an edit costs only its scene. */
const embeddedParts = remembered((sentence: Sentence) => ({ parts: partsOf(sentence), vectors: [] as number[][] }));

export class Portrait {
  private constructor(private readonly parts: Part[]) {}

  static async of(lines: Profiled[], embed: Embed | undefined): Promise<Portrait> {
    const found: Part[] = [];
    for (const line of embed ? lines : []) {
      const { parts, vectors } = embeddedParts(line.sentence);
      for (const [place, words] of parts.entries()) {
        found.push({ line, words, vector: (vectors[place] ??= await embed!(gistOf(words))) });
      }
    }
    return new Portrait(found);
  }

  /** The parts that are most like a vector, one to a sentence. */
  nearest(vector: number[], isWanted: (line: Profiled) => boolean, most: number): Part[] {
    const alike = this.parts
      .filter(({ line }) => isWanted(line))
      .map((part) => ({ part, likeness: dot(part.vector, vector) }))
      .filter(({ likeness }) => likeness > LEAST_LIKENESS)
      .sort((a, b) => b.likeness - a.likeness);
    return distinct(alike, ({ part }) => part.line)
      .slice(0, most)
      .map(({ part }) => part);
  }
}

/** The word of a part that says most of a later sentence's matters, or else of any matter. */
export function chiefWordOf({ line, words }: Part, { later }: Profile): Word {
  const telling = [...line.profile.first].filter(([, { word }]) => words.includes(word));
  const shared = telling.filter(([matter]) => later.has(matter));
  const weightOf = ([matter, { weight }]: (typeof telling)[number]) => weight * (later.get(matter)?.weight ?? 1);
  return best(shared.length > 0 ? shared : telling, weightOf)?.[1].word ?? at(words, -1);
}
