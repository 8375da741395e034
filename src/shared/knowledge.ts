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

export const CONCEPTNET = {
  address: "https://s3.amazonaws.com/conceptnet/downloads/2019/edges/conceptnet-assertions-5.7.0.csv.gz",
  bytes: 497_963_447,
  sha256: "accd65fe94038584295574ddc26e1500c1919c8c4532bf771811cafd0948af7e",
};

export const CREDITS = {
  ConceptNet: "ConceptNet 5, by Robyn Speer and the Commonsense Computing Initiative, CC BY-SA 4.0",
  VerbAtlas: "VerbAtlas, by Di Fabio, Conia and Navigli, CC BY-NC-SA 4.0, for non-commercial use only",
};

export interface Imported {
  source: keyof typeof CREDITS;
  rows: number;
  /** For VerbAtlas, the rolesets that it gives a frame. */
  edges: number;
}

export interface KnowledgeProgress {
  phase: "download" | "import";
  done: number;
  total: number;
}

export interface KnowledgeState {
  sources: { source: string; edges: number }[];
  /** Where `knowledge.install` would fetch ConceptNet from, and how much of it is here already. */
  dump: { address: string; fetchedBytes: number };
}
