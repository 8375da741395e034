import type { Span } from "../../../../shared/story";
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
  /** The chance, in percent, that it tells of something that happens in the story: no state, habit or wish. */
  happens: number;

  /** For a predicate, its PropBank roleset and its arguments' roles. */
  frame: string;
  roles: Map<Word, string>;
  /** What the linker compares, as signed bytes. Only nominals, capitalised words and quotation marks keep one. */
  vector: { steps: Uint8Array; scale: number } | undefined;
}

export const childrenOf = (word: Word, ...relations: string[]) =>
  word.children.filter(({ relation }) => relations.includes(relation));

export const childOf = (word: Word, ...relations: string[]) =>
  word.children.find(({ relation }) => relations.includes(relation));

/** The subject that a clause has of its own, and does not share with another. */
export const subjectIn = (clause: Word) => childOf(clause, "nsubj", "nsubj:pass");

export const auxiliariesOf = (clause: Word) => childrenOf(clause, "aux", "aux:pass", "cop");

/** The word that introduces a phrase or a clause: "in", "if", "because". */
export const markerOf = (word: Word) =>
  childrenOf(word, "case", "mark")
    .flatMap((marker) => [marker, ...childrenOf(marker, "fixed")])
    .map(({ lower }) => lower)
    .join(" ");

export const isNominal = (word: Pick<Word, "class" | "relation">) =>
  ["NOUN", "PROPN", "PRON"].includes(word.class) || /^(nsubj|i?obj|obl)/.test(word.relation);

/** Whether a word heads the sentence's own clause, or one that is joined to it by "and" or "but". */
export const isMainClause = ({ relation, head }: Word) =>
  relation === "root" || (relation === "conj" && head?.relation === "root");

/** A closed class of words, written with spaces between them. */
export const wordSet = (words: string) => new Set(words.trim().split(/\s+/));

/** From the first to the last of a word and all that depend on it, but for the dependants that `omit` picks. */
export function spanOf(word: Word, omit: (dependant: Word) => boolean = () => false): Span {
  const spans = word.children.filter((one) => one.class !== "PUNCT" && !omit(one)).map((one) => spanOf(one));
  return {
    start: Math.min(word.start, ...spans.map(({ start }) => start)),
    end: Math.max(word.end, ...spans.map(({ end }) => end)),
  };
}

/** Whether a word tells of something that happens in the story, be it a verb or a noun such as "crash". */
export const isEvent = ({ happens }: Word) => happens >= 40;
