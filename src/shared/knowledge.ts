export interface Edge {
  start: string;
  relation: string;
  end: string;
  weight: number;
  source: string;
}

export type PartOfSpeech = "noun" | "verb" | "adjective" | "adverb";

/** One meaning of a word in WordNet, with the other words that share it. */
export interface Sense {
  partOfSpeech: PartOfSpeech;
  gloss: string;
  words: string[];
}
