import { at } from "../../../../shared/lists";
import { childOf, childrenOf, isNominal, markerOf, type Word } from "../parsing/word";

/** Whether a word is only a part of its head's name or compound. */
function isPart(word: Word): boolean {
  if (["flat", "compound", "fixed", "goeswith"].includes(word.relation)) return true;
  const isTitle = word.relation === "nmod" && word.head?.index === word.index + 1 && !markerOf(word);
  return isTitle && word.head?.class === "PROPN";
}

export const isRelativePronoun = ({ tag }: Word) => ["WDT", "WP", "WP$"].includes(tag);

/** The words that head a mention. */
export const headsMention = (word: Word) =>
  isNominal(word) && !isPart(word) && !isRelativePronoun(word) && word.relation !== "expl";

/** A head word with the other parts of its name or compound, in order. */
export function coreOf(word: Word): Word[] {
  const parts = word.children.filter(isPart).flatMap(coreOf);
  return [word, ...parts].sort((a, b) => a.index - b.index);
}

/** Where a mention starts and ends: "old man", "Mr. Okafor", "bag of flour". */
export function extentOf(word: Word): { start: number; end: number } {
  const core = coreOf(word);
  const isAdjective = (one: Word) => one.class !== "ADJ" || word.class !== "PROPN" || /^\p{Lu}/u.test(one.text);
  const before = childrenOf(word, "amod").find((one) => one.index === at(core, 0).index - 1 && isAdjective(one));
  const contents = contentsOf(word);
  const first = before ? (childOf(before, "compound", "obl:unmarked") ?? before) : at(core, 0);
  return { start: Math.min(first.start, at(core, 0).start), end: Math.max(contents?.end ?? 0, at(core, -1).end) };
}

/** What a measure or a part is of: "a bag of flour", "one of her lodgers". */
export function contentsOf(word: Word): Word | undefined {
  const isBare = (one: Word) => one.class === "NOUN" && !childOf(one, "det", "nmod:poss");
  return childrenOf(word, "nmod").find((one) => markerOf(one) === "of" && (isBare(one) || !word.tag.startsWith("NN")));
}

export function conjunctsOf(word: Word): Word[] {
  const isClause = (one: Word) => one.class === "VERB" || childOf(one, "cop", "nsubj");
  return [word, ...childrenOf(word, "conj").filter((one) => !isClause(one))];
}
