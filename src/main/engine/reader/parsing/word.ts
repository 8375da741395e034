import type { Token } from "./tokens";

/** A token with all that the network says of it. Its span is within its sentence. */
export interface Word extends Token {
  index: number;
  lower: string;
  lemma: string;
  /** Its Universal Dependencies class, such as "NOUN". */
  class: string;
  /** Its Penn Treebank tag, such as "VBD". */
  tag: string;
  head: Word | undefined;
  relation: string;
  children: Word[];
  /** What it names: "person", "animal", "group", "place", "thing", "other" or "none". */
  kind: string;

  /** For a predicate, its PropBank roleset and its arguments' roles. */
  frame: string;
  roles: Map<Word, string>;
  /** What the linker compares. Only nominals and quotation marks keep one. */
  vector: Float32Array | undefined;
}

export const childrenOf = (word: Word, ...relations: string[]) =>
  word.children.filter(({ relation }) => relations.includes(relation));

export const childOf = (word: Word, ...relations: string[]) =>
  word.children.find(({ relation }) => relations.includes(relation));

/** The word that introduces a phrase or a clause: "in", "if", "because". */
export const markerOf = (word: Word) =>
  childrenOf(word, "case", "mark")
    .flatMap((marker) => [marker, ...childrenOf(marker, "fixed")])
    .map(({ lower }) => lower)
    .join(" ");

export const isNominal = (word: Word) =>
  ["NOUN", "PROPN", "PRON"].includes(word.class) || /^(nsubj|i?obj|obl)/.test(word.relation);

/** A closed class of words, written with spaces between them. */
export const wordSet = (words: string) => new Set(words.trim().split(/\s+/));
