/** Cuts a short, whole phrase out of a sentence's tree. */
import { childOf, markerOf, subjectIn, type Word } from "../../reader";

/** A phrase takes in no further part that would bring it past this many words. */
const LONGEST = 11;

/** Without these a phrase is broken. */
const NEEDED =
  /^(det|det:predet|amod|compound|compound:prt|flat|fixed|goeswith|nummod|nmod:poss|case|mark|cc|cop|aux|aux:pass|obj|iobj|xcomp|advmod)$/;
/** These are taken while there is room, from left to right. */
const FURTHER = /^(nmod|obl|acl|conj|advcl|appos)/;

export const isFinite = (clause: Word) =>
  /^(VB[DZP]|MD)$/.test((childOf(clause, "aux", "aux:pass", "cop") ?? clause).tag);

const isClause = (word: Word) => Boolean(subjectIn(word)) || (!/^(amod|aux|cop)/.test(word.relation) && isFinite(word));

const allBelow = (word: Word): Word[] => [word, ...word.children.flatMap(allBelow)];

const firstOf = (word: Word) => Math.min(...allBelow(word).map(({ index }) => index));

/** Whether a pause stands before a part, which is then an aside or the next in a list. */
export function isSetOff(part: Word, words: Word[]): boolean {
  const first = firstOf(part);
  return [words[first - 1], words[first]].some((word) => /^([,;:(—–]|--+)$/.test(word?.text ?? ""));
}

function isNeeded(part: Word, head: Word, words: Word[]): boolean {
  if (part.class === "PUNCT" || isClause(part)) return false;
  const isBefore = part.index < head.index;
  // "As soon" and "so hard" lean on a clause that is left out.
  if (part.relation === "advmod" && part.children.some(({ lower }) => /^(as|so)$/.test(lower))) return false;
  if (/^(advmod|amod|xcomp)$/.test(part.relation) && !isBefore) return !isSetOff(part, words);
  if (NEEDED.test(part.relation)) return true;
  if (part.relation === "conj") return /^(amod|nummod|compound)$/.test(head.relation);
  return isBefore ? /^(obl|nmod)/.test(part.relation) && !markerOf(part) : markerOf(part) === "of";
}

function isFurther(part: Word, head: Word, words: Word[]): boolean {
  if (!FURTHER.test(part.relation) || part.index < head.index || isSetOff(part, words)) return false;
  if (part.relation === "acl:relcl") return true;
  if (part.relation === "conj" && part.class === "VERB" && head.relation !== "xcomp") return false;
  return !isClause(part) && (part.relation !== "advcl" || /^(to|of|at|in|for|as)$/.test(markerOf(part)));
}

/**
 * A word with what depends on it, in the sentence's order.
 * @param omit Picks dependants to leave out, with all that hangs on them.
 */
export function phraseAt(head: Word, words: Word[], omit: (part: Word) => boolean = () => false): Word[] {
  const partsOf = (word: Word) => word.children.filter((part) => !omit(part));
  const coreOf = (word: Word): Word[] => [
    word,
    ...partsOf(word)
      .filter((part) => isNeeded(part, word, words))
      .flatMap(coreOf),
  ];
  const taken = new Set(coreOf(head));
  for (const part of words) {
    if (!part.head || taken.has(part) || !taken.has(part.head) || omit(part)) continue;
    if (!isFurther(part, part.head, words)) continue;
    const more = part.relation === "acl:relcl" ? allBelow(part).filter((one) => one.class !== "PUNCT") : coreOf(part);
    if (taken.size + more.length > LONGEST) break;
    for (const word of more) taken.add(word);
  }
  // In "a job connected with the mill", "connected" cannot stand if the mill has no room.
  const isCutShort = (word: Word) =>
    word !== head && /^(acl|advcl)$/.test(word.relation) && childOf(word, "obl") && !taken.has(childOf(word, "obl")!);
  for (const word of [...taken].filter(isCutShort)) for (const part of allBelow(word)) taken.delete(part);
  // Nor can "and-white" without its "brown".
  for (const word of words) {
    const [left, hyphen] = [words[word.index - 2], words[word.index - 1]];
    const isJoined = hyphen?.text === "-" && left?.end === hyphen.start && hyphen.end === word.start;
    if (isJoined && !taken.has(left) && word !== head) taken.delete(word);
  }
  return words.filter((word) => taken.has(word));
}
