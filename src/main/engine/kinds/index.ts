/** Kinds of word, such as the verbs of hiding. They are learned from examples: see `models/kinds`. */
import table from "./kinds.json";

export type Kind = keyof typeof table;

const WORDS = new Map(Object.entries(table).map(([kind, words]) => [kind, new Set(words.split(" "))]));

export const isOfKind = (lemma: string, ...kinds: Kind[]) => kinds.some((kind) => WORDS.get(kind)?.has(lemma));
