import { at } from "../../../../shared/lists";
import type { Span } from "../../../../shared/story";
import { childOf, childrenOf, isNominal, markerOf, spanOf, type Word } from "../parsing/word";
import { ENDEARMENTS } from "./names";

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
  if (!word.children.some(isPart)) return [word];
  const all = [word, ...word.children.filter(isPart).flatMap(coreOf)].sort((a, b) => a.index - b.index);
  // One word may stand between two parts, such as a hyphen or "de". A part that is further off is the parser's slip.
  const gaps = [...all.keys()].filter((place) => place > 0 && at(all, place).index - at(all, place - 1).index > 2);
  const own = all.indexOf(word);
  return all.slice(
    gaps.findLast((gap) => gap <= own),
    gaps.find((gap) => gap > own),
  );
}

const isCapitalised = ({ text }: Word) => /^\p{Lu}/u.test(text);
const isAfterArticle = (word: Word) => childOf(word, "det")?.lower === "the" && /\p{Ll}/u.test(word.text);

/** A proper noun, or a noun made one by its capital: "the Scarecrow". */
export function isName(word: Word): boolean {
  const core = coreOf(word);
  if (!isCapitalised(word) && !core.some((part) => part.relation === "flat" && isCapitalised(part))) return false;
  return (
    core.some((part) => part.class === "PROPN" && isCapitalised(part)) ||
    (word.class === "NOUN" && isAfterArticle(word))
  );
}

/** A name takes in its capitalised adjectives, and whatever "the" name is of: "the Wicked Witch of the West". */
function extentOfName(word: Word): Span {
  const core = coreOf(word);
  let first = at(core, 0);
  for (const adjective of childrenOf(word, "amod").reverse()) {
    if (adjective.index === first.index - 1 && isCapitalised(adjective) && !ENDEARMENTS.has(adjective.lower))
      first = adjective;
  }
  const isOwn = (one: Word) =>
    markerOf(one) === "of" && isName(one) && childOf(one, "case")?.index === at(core, -1).index + 1;
  const of = isAfterArticle(word) ? childrenOf(word, "nmod").find(isOwn) : undefined;
  const own = core.filter(isCapitalised);
  return { start: isCapitalised(first) ? first.start : at(own, 0).start, end: at(of ? coreOf(of) : own, -1).end };
}

/** Where a mention starts and ends: "old man", "Mr. Okafor", "bag of flour". */
export function extentOf(word: Word): Span {
  if (isName(word)) return extentOfName(word);
  const core = coreOf(word);

  const before = childrenOf(word, "amod").find((one) => one.index === at(core, 0).index - 1);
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

/** Whether a word is how a speaker calls the hearer: "Come in, Tom," or "No, my dear." */
export function isAddress(word: Word, words: Word[]): boolean {
  if (word.relation === "vocative") return true;
  const own = [...coreOf(word), ...childrenOf(word, "amod", "nmod:poss")].map(({ index }) => index);
  const [before, after] = [words[Math.min(...own) - 1]?.text ?? '"', words[Math.max(...own) + 1]?.text ?? "."];
  const isSetOff = /^["',]$/.test(before) && /^[,.!?;]$/.test(after) && (before === "," || after !== ".");
  const isListed = word.relation === "conj" ? isNominal(word.head!) : childOf(word, "conj", "appos", "case", "det");
  const describes = word.relation === "appos" && word.head?.class !== "PRON" && childOf(word.head!, "nmod:poss");
  const isPerson = word.kind === "person" && (isName(word) || (childOf(word, "nmod:poss")?.lower ?? "my") === "my");
  return isSetOff && isPerson && word.class !== "PRON" && !isListed && !describes && word.relation !== "nsubj";
}

/** Whom a name is said to belong to: "a boy called Tom", "his name was Tom". */
export function namedBy(name: Word): Word | undefined {
  const [subject, verb] = [childOf(name, "nsubj"), name.head];
  if (subject?.lemma === "name") return childOf(subject, "nmod:poss");
  if (!verb || !/^(name|call|christen)$/.test(verb.lemma) || verb.tag !== "VBN" || childOf(name, "case"))
    return undefined;
  const noun = verb.relation === "acl" ? verb.head : childOf(verb, "nsubj:pass");
  return noun && childOf(noun, "cop") ? childOf(noun, "nsubj") : noun;
}

/** The "I" of "I am Tom". */
export function claimantOf(name: Word): Word | undefined {
  const subject = childOf(name, "cop") && !childOf(name, "case", "advmod", "aux") && childOf(name, "nsubj");
  return subject && subject.lower === "i" && subject.index < name.index ? subject : undefined;
}

/** The whole noun phrase that a word heads: "the old man at the gate", without its preposition or its clause. */
export function phraseOf(word: Word): Span {
  const isPredicate = childOf(word, "cop") !== undefined;
  const isOutside = (one: Word) =>
    /^(case|cc|cop|aux.*|[nc]subj.*|mark|discourse|vocative|parataxis|expl|advcl|obl.*|conj|appos|dep)$/.test(
      one.relation,
    )
      ? one.tag !== "POS"
      : one.relation === "advmod" && (isPredicate || one.index > word.index || !childOf(word, "det"));
  if (word.class === "PRON" && !/^(one|those|all)$|(one|body)$/.test(word.lower)) return word;
  return spanOf(word, (one) => isOutside(one) || one.tag === "POS");
}
