/** Who was born before whom: "three years older than Tom", a parent, a twin. */
import { childOf, childrenOf, type Sentence, wordSet } from "../../reader";
import { around, inDays, YEAR } from "../gap";
import type { Phrase } from "../phrases";
import { agedOne } from "./ages";
import { headOf, isPerson, partyAt, wordingOf } from "./clauses";
import type { Seniority } from "./cue";

const [PARENTS, CHILDREN] = [wordSet("mother father"), wordSet("son daughter")];
const A_GENERATION = inDays([12 * YEAR, Infinity], 28 * YEAR);

export function seniorityIn(sentence: Sentence, phrase: Phrase): Seniority[] {
  const { olderBy = 0 } = phrase;
  const head = headOf(sentence, phrase);
  const isCompared = sentence.text.startsWith(" than ", phrase.end);
  const after = sentence.mentions.filter(({ word }) => word.start > phrase.end && word.relation !== "nmod:poss");
  const than = isCompared ? after[0]?.word : undefined;
  const [one, other] = [
    agedOne(sentence, { ...phrase, end: phrase.start + 1 }),
    partyAt(sentence, than ?? (head && childOf(head, "nmod:poss"))),
  ];
  const own = than ? agedOne(sentence, phrase) : one;
  if (!isPerson(own) || !isPerson(other) || own.entity.id === other.entity.id) return [];
  const [elder, younger] = olderBy > 0 ? [own, other] : [other, own];
  return [{ elder, younger, by: inDays(around(Math.abs(olderBy) * YEAR, YEAR)), said: wordingOf(sentence, phrase) }];
}

/** What the words for relatives say, in a sentence that gives an age. */
export function generationsIn(sentence: Sentence): Seniority[] {
  return sentence.words.flatMap((word): Seniority[] => {
    const isTwin = word.lemma === "twin" || childrenOf(word, "amod", "compound").some(({ lemma }) => lemma === "twin");
    if (!isTwin && !PARENTS.has(word.lemma) && !CHILDREN.has(word.lemma)) return [];
    const [own, other] = [partyAt(sentence, word), partyAt(sentence, childOf(word, "nmod:poss"))];
    if (!isPerson(own) || !isPerson(other) || sentence.words[word.index + 1]?.text === "-") return [];
    const [elder, younger] = PARENTS.has(word.lemma) ? [own, other] : [other, own];
    return [{ elder, younger, by: isTwin ? inDays([-1, 1]) : A_GENERATION, said: wordingOf(sentence, word) }];
  });
}
