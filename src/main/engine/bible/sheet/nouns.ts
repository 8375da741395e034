/** What a noun phrase says of someone by itself: "the one-eyed cook", "her limp", "Dr. Osei". */
import type { Lexicon } from "../../commonsense";
import { childOf, childrenOf, markerOf, type Mention, parseName, type Word, wordSet } from "../../reader";
import { phraseAt } from "./phrases";
import type { Piece } from "./predicates";
import type { Proposal } from "./proposals";

/** Stands for "a" or "an", until the next word is known. */
export const ARTICLE = "a(n)";

/** The common nouns that take no article, and that WordNet does not count as substances or feelings. */
const UNCOUNTED = wordSet(`hair skin flesh blood fur money wealth property land luggage baggage furniture clothing
  jewellery jewelry work health eyesight hearing knowledge experience strength courage English French`);
const SHORT_TITLES: Record<string, string> = {
  dr: "doctor",
  prof: "professor",
  capt: "captain",
  col: "colonel",
  lt: "lieutenant",
  sgt: "sergeant",
  rev: "reverend",
};
/** These say how someone is addressed, and nothing of what they are. */
const COURTESIES = wordSet(`mr mrs ms mx miss master sir lady madam madame monsieur mademoiselle herr frau señor señora
  mlle mme signor signora signorina fräulein fraulein don dona comrade old young little saint aunt auntie uncle cousin
  father mother sister brother grandma grandpa granny nana`);

export function article({ tag, lemma }: Word, lexicon: Lexicon): Piece[] {
  return tag === "NNS" || UNCOUNTED.has(lemma) || lexicon.isIn(lemma, "n", ["substance"]) ? [] : [ARTICLE];
}

/** What joins a noun to the rest of its sentence. */
const isJoint = (part: Word, noun: Word) =>
  part.head === noun && /^(case|cc|conj|appos|advmod|mark|cop|aux|obl|advcl|acl:relcl)$/.test(part.relation);

/** Something that is had, without its owner: "large blue eyes". */
export function havingOf(noun: Word, owner: Word, words: Word[]): Word[] {
  const isOwners = (part: Word) => part === owner || part.lower === "own" || part.relation.startsWith("det");
  return phraseAt(noun, words, (part) => isJoint(part, noun) || (part.head === noun && isOwners(part)));
}

/** @param isMention Whether the noun is what someone is called, rather than what is said of them beside that. */
export function describing(noun: Word, isMention: boolean, words: Word[]): Proposal[] {
  // A name that opens a sentence may be taken for a noun: "Kitty" is no kitty.
  if (isMention && noun.text !== noun.lower && noun.children.length === 0) return [];
  if (noun.class !== "NOUN" && (isMention || !childOf(noun, "det", "nmod:poss"))) return [];
  const isUnique =
    childOf(noun, "nmod:poss", "nummod") !== undefined ||
    childrenOf(noun, "amod").some(({ tag }) => tag === "JJS") ||
    (childOf(noun, "det")?.lower === "the" && childOf(noun, "nmod") !== undefined);
  const isOutside = (part: Word) =>
    isJoint(part, noun) ||
    (part.head === noun && (markerOf(part) === "with" || (part.relation === "det" && !isUnique)));
  const opening = isUnique || noun.tag === "NNS" ? [] : [ARTICLE];
  return [{ way: "noun", pieces: ["is", ...opening, ...phraseAt(noun, words, isOutside)], word: noun }];
}

export function titleOf({ form, text, start, entity }: Mention, words: Word[]): Proposal[] {
  const [title] = form === "name" && entity.kind === "character" ? parseName(text).titles : [];
  const word = words.find((one) => one.start === start);
  return title && word && !COURTESIES.has(title)
    ? [{ way: "title", pieces: ["is", ARTICLE, SHORT_TITLES[title] ?? title], word }]
    : [];
}
