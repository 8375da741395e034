/** A clause as it would follow "she": "has never learned to swim". */
import { auxiliariesOf, childOf, childrenOf, type Sentence, subjectIn, thirdPerson, type Word } from "../../reader";
import { isFinite, isSetOff, phraseAt } from "./phrases";

/** A word of the sentence, or one that is put in. */
export type Piece = Word | string;

/** In "was born and bred", "bred" has the helpers of "born". */
function verbsOf(clause: Word): Word[] {
  const own = [...auxiliariesOf(clause), ...(childOf(clause, "cop") ? [] : [clause])];
  const shares =
    clause.relation === "conj" && !subjectIn(clause) && !isFinite(clause) && auxiliariesOf(clause).length === 0;
  return shares ? [...auxiliariesOf(clause.head!), ...own] : own;
}

/** The first verb, in the third person. A story's past is a sheet's present, but what a speaker says is past stays so. */
function inflected([first, second, third]: Word[], isShifted: boolean): Piece[] | undefined {
  const { tag, lemma, lower } = first!;
  if (!/^(VB[DGNPZ]|MD)$/.test(tag) || (tag === "VBD" && lemma === lower && /[^e]ed$/.test(lower))) return undefined;
  if (tag === "VBG" && lemma === "be") return undefined;
  if (tag === "VBN") return ["is", first!];
  if (tag === "MD") return [lemma === "could" && isShifted ? "can" : lemma];
  if (lemma === "be" && second?.tag === "VBG") return undefined;
  const isBirth = [second, third].some((verb) => verb?.lower === "born");
  if (tag === "VBD" && (!isShifted || isBirth || lower === "used"))
    return [lemma === "be" ? "was" : lower === "'d" ? "had" : lower];
  return [thirdPerson(lower === "'d" || (lower === "'s" && second?.lower === "been") ? "have" : lemma)];
}

/** The verbs of a clause, with the adverbs that stand among them. */
export function verbGroupOf(clause: Word, { words, narration }: Sentence): Piece[] | undefined {
  const verbs = verbsOf(clause);
  const [first, second] = verbs;
  const opening = first && inflected(verbs, narration.includes(first));
  if (!opening) return undefined;
  const from = subjectIn(clause)?.index ?? first.index - 2;
  const adverbs = [clause, ...auxiliariesOf(clause)]
    .flatMap((word) => childrenOf(word, "advmod"))
    .filter((one) => one.index > from && one.tag !== "WRB" && one.children.length === 0 && !isSetOff(one, words));
  const among = adverbs.filter(({ index }) => first.index < index && index < verbs.at(-1)!.index);
  const before = adverbs.filter(({ index }) => index < first.index);
  const rest = words.filter((word) => among.includes(word) || verbs.indexOf(word) > 0);
  // "Had been a soldier" is "was a soldier".
  const isOver = /^(had|'d)$/.test(first.lower) && second?.lower === "been" && among.length === 0;
  return isOver ? [...before, "was", ...rest.slice(1)] : [...before, ...opening, ...rest];
}

/** What follows the verbs of a clause, from `head` down. */
export function complementOf(clause: Word, head: Word, words: Word[], omit: (part: Word) => boolean): Word[] {
  const verb = childOf(clause, "cop") ?? clause;
  // In "blue were her eyes", the complement comes first.
  const from = verb.index > clause.index ? -1 : verb.index;
  const isOutside = (part: Word) =>
    part.head === head && (part.index <= from || /^(cop|aux.*|mark|cc)$/.test(part.relation));
  return phraseAt(head, words, (part) => isOutside(part) || omit(part)).filter((word) => word !== verb);
}
