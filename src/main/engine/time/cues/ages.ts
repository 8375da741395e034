/** Whose an age is, and what a bare number means: "at twelve" is an age after "ten years later", and else an hour. */
import { childOf, childrenOf, clauseOver, markerOf, type Sentence, type Word } from "../../reader";
import { ageFrom, hourFrom, type Phrase, wordsBefore } from "../phrases";
import { headOf, isPerson, isSpoken, partyAt, subjectOf } from "./clauses";
import type { Party } from "./cue";

const HEDGES =
  "(?:(?:now|then|only|just|barely|already|still|but|about|nearly|almost|past|over|under|not|yet|quite|exactly|gone|after|before|shortly) )*";
const endsWith = (words: string) => new RegExp(`(?:^|\\W)(?:${words}) ${HEDGES}$`, "i");

const AFTER_BEING = endsWith("was|is|am|were|are|been|\\w+'[ms]|\\w+'re|turn(?:ed|s|ing)");
const AFTER_AT = endsWith("at");
const AFTER_A_CLOCK = endsWith("at|by|until|till|struck|strikes|striking|chimed|chimes|before|after");
const AFTER_A_NOUN = endsWith("of");
const AFTER_A_COMMA = endsWith("[\\w.]+,");
/** A number that counts something has a noun after it, or "of". */
const STANDS_ALONE =
  /^ ?($|[,.;:!?"”’)—–]|-[- ]|(and|but|now|then|when|that|this|last|in|on|at|with|today|sharp|s?he|I|we|they|it|the|his|her)\b)/i;

/** Who someone is said to be: the subject, for "Ana was a girl of nine". */
function describedBy(sentence: Sentence, word: Word): Party | undefined {
  const isSaidOf = childOf(word, "cop") ? subjectOf(sentence, word) : word.relation === "appos" ? word.head : undefined;
  const party = partyAt(sentence, isSaidOf ?? word);
  const isSetOff =
    !isSaidOf && childOf(word, "det")?.lower === "a" && !/^(nsubj|i?obj)/.test(word.relation) && !markerOf(word);
  return isSetOff ? partyAt(sentence, subjectOf(sentence, clauseOver(sentence, word))) : party;
}

/** Whose age some words give. A bare number is only ever a person's. */
export function agedOne(sentence: Sentence, phrase: Phrase): Party | undefined {
  const head = headOf(sentence, phrase);
  if (!head) return undefined;
  const owner = childOf(head, "nmod:poss");
  const isOfNoun = !childOf(head, "cop") && /^(amod|compound|nmod|appos|acl|nummod|flat)/.test(head.relation);
  const noun =
    isOfNoun && !AFTER_AT.test(wordsBefore(sentence.text, phrase.start)) && /^(NOUN|PROPN|PRON)$/.test(head.head!.class)
      ? head.head
      : undefined;
  const clause = clauseOver(sentence, head);
  const isSeeming = /^(look|feel|seem|appear|act|sound|pass)$/.test(clause.lemma) && clause.index < head.index;
  const bySubject = () => (isSeeming ? undefined : partyAt(sentence, subjectOf(sentence, clause)));
  const party = owner
    ? partyAt(sentence, owner)
    : noun && noun.kind !== "other"
      ? describedBy(sentence, noun)
      : bySubject();
  // "They were five" may count them, but "they turned five" does not.
  const isOfPeople = (clause.lemma === "turn" && party?.entity.plural === true) || isPerson(party);
  return party?.entity.animal || (phrase.figure !== undefined && !isOfPeople) ? undefined : party;
}

/**
 * A bare number as an age or an hour, where it is one.
 * @param countsYears Whether its sentence speaks of years.
 */
export function readFigure(sentence: Sentence, phrase: Phrase, countsYears: boolean): Phrase[] {
  const { figure, start, end } = phrase;
  const word = headOf(sentence, phrase);
  if (figure === undefined) return [phrase];
  if (
    !word ||
    !(STANDS_ALONE.test(sentence.text.slice(end)) || (start < 4 && /^ \p{Lu}/u.test(sentence.text.slice(end)))) ||
    /^(and|or) (a half|\w+ (?:pounds|shillings|pence))/.test(sentence.text.slice(end + 1))
  )
    return [];
  const before = wordsBefore(sentence.text, start);
  const asAge = [{ ...phrase, age: ageFrom(figure, before) }].filter(
    (one) => figure > 1 && figure < 115 && agedOne(sentence, one),
  );
  const asHour = figure >= 1 && figure <= 12 ? [{ ...phrase, stamp: { hour: hourFrom(figure, before) } }] : [];
  if (AFTER_BEING.test(before)) {
    const subject = subjectOf(sentence, clauseOver(sentence, word));
    return /^(it|time)$/.test(subject?.lower ?? "") ? asHour : /\bnot $/.test(before) ? [] : asAge;
  }
  const isSetOff = /(^|[,;—] ?|\b(but|and|died|married|retired) )at [^,]*$/i.test(before);
  if (AFTER_AT.test(before) && (figure > 12 || (countsYears && isSetOff)))
    return /^\d/.test(phrase.text) && !isSetOff ? [] : asAge;
  if (AFTER_A_CLOCK.test(before)) return asHour;
  const owner = word.head;
  if (AFTER_A_NOUN.test(before))
    return owner?.kind === "person" && owner.tag === "NN" && figure > 2 && !/^(as|like|than|for)$/.test(markerOf(owner))
      ? asAge
      : [];
  const isListed =
    childrenOf(word, "conj").some((one) => one.class === "NUM") || (word.relation === "conj" && owner?.class === "NUM");
  const isApposed = AFTER_A_COMMA.test(before) && /^([,.]| and | now)/.test(sentence.text.slice(end)) && !isListed;
  return isApposed &&
    !isSpoken(sentence, word) &&
    ((figure > 12 && !/^\d/.test(phrase.text)) ||
      /^(PROPN|PRON)$/.test(owner?.class ?? "") ||
      owner?.kind === "person" ||
      / now $/.test(before))
    ? asAge
    : [];
}
