/** What a date or an hour is said of. "On Sunday she left" dates the leaving, and "the Sunday paper" dates nothing. */
import { isOfKind } from "../../kinds";
import { childOf, markerOf, type Sentence, type Word, wordSet } from "../../reader";
import { wordsBefore } from "../phrases";
import { subjectOf } from "./clauses";
import { isOnceOnly, nameOf } from "./occasions";
import type { Run } from "./runs";

/** It dates its clause, says what the time is, or dates the occasion that a noun names. */
export type Bearing = { on: "clause" | "remark" } | { on: "noun"; noun: Word };

/** After these, a time is another than the one in hand. */
const ELSEWHEN =
  /\b(since|for|from|before|after|every|each|like|than|as|to|between|about|against|not|or|no|any|such an?|other|last) (?:(?:the|an?|that|this|one|some) )?$/i;
const TIMES = wordSet(`day morning afternoon evening night week weekend month year time date hour o'clock today tonight
  spring summer autumn fall winter dawn dusk twilight noon midnight middle end beginning start rest half part whole`);
const NAMES_TOO = /^(April|May|June|August)$/;
const AT_A_TIME =
  /\b(on|in|at|by|around|until|till|towards?|all(?: of)?|whole of) (?:(?:the|an?|just|exactly|precisely) )?$/i;

const isAtATime = (word: Word) =>
  /^((on|in|at|by|during|around|towards?|until|till|through(out)?|upon|near) ?)*$/.test(markerOf(word));

function asPredicate(sentence: Sentence, word: Word): Bearing | undefined {
  const subject = subjectOf(sentence, word);
  if (markerOf(word).match(/\b(on|in|at)$/)) return { on: "clause" };
  return !subject || /^(it|this|that|to-?morrow|yesterday|which)$/.test(subject.lower) || TIMES.has(subject.lemma)
    ? { on: "remark" }
    : undefined;
}

function asModifier(sentence: Sentence, word: Word, noun: Word): Bearing | undefined {
  // Weather is of the time at which it is seen: "the sun of July beat down".
  if (isOfKind(noun.lemma, "weather") && noun.relation.startsWith("nsubj")) return { on: "clause" };
  // "On the night of the storm of 1953"
  if (noun.relation === "nmod" && TIMES.has(noun.head!.lemma)) return bySyntax(sentence, noun.head!);
  if (TIMES.has(noun.lemma) && (markerOf(word) === "of" || !childOf(noun, "det")?.lower.startsWith("a")))
    return bySyntax(sentence, noun) ?? { on: "noun", noun };
  if (TIMES.has(noun.lemma)) return bySyntax(sentence, noun);
  const isOwn = markerOf(word) === "of" || isOnceOnly(nameOf(noun)) || !isAtATime(noun);
  const isOfOccasion = noun.kind === "other" && isOwn && !childOf(noun, "cop");
  return isOfOccasion ? { on: "noun", noun } : /^(on|in|at)$/.test(markerOf(word)) ? { on: "clause" } : undefined;
}

function bySyntax(sentence: Sentence, word: Word): Bearing | undefined {
  const { head, relation } = word;
  if (childOf(word, "cop") || !head) return asPredicate(sentence, word);
  if (/^(compound|amod|nmod:poss|nummod|flat)$/.test(relation)) {
    const isOfNow =
      isOfKind(head.lemma, "weather") && head.lower !== "lights" && !/^(like|than|as|of)$/.test(markerOf(head));
    return isOfNow ? { on: "remark" } : TIMES.has(head.lemma) ? bySyntax(sentence, head) : undefined;
  }
  if (relation === "nmod") return asModifier(sentence, word, head);
  if (relation === "nsubj") return isOfKind(head.lemma, "dawning") ? { on: "clause" } : undefined;
  if (/^(obj|xcomp)$/.test(relation) && isOfKind(head.lemma, "telling")) return { on: "clause" };
  if (relation === "obj" && isOfKind(head.lemma, "remembering")) return { on: "noun", noun: word };
  if (relation === "conj") return undefined;
  return /^(obl.*|nmod:.*|advmod|appos|dep|parataxis|list|advcl|vocative)$/.test(relation) && isAtATime(word)
    ? { on: "clause" }
    : undefined;
}

/** Whether the words before a time put it out of the present: "since Monday", "as cold as November". */
export const isElsewhen = (before: string) => ELSEWHEN.test(before);

/** The words next to a time count for more than the parse, which is often wrong about times. */
export function bearingOf(sentence: Sentence, { start, end, phrases }: Run, head: Word): Bearing | undefined {
  const before = wordsBefore(sentence.text, start);
  const [first] = phrases;
  const preposition = AT_A_TIME.exec(before);
  if (
    phrases.length === 1 &&
    NAMES_TOO.test(first!.text) &&
    !preposition &&
    !/^(compound|amod|nmod)$/.test(head.relation)
  )
    return childOf(head, "cop") && head.kind !== "person" ? asPredicate(sentence, head) : undefined;
  if (
    /^(spring|fall)$/i.test(first!.text) &&
    (head.class === "VERB" || /\b(at|by|on|near|an?|his|her) (the )?$/i.test(before))
  )
    return undefined;
  if (first!.figure === undefined && isElsewhen(before)) return undefined;
  if (/\bthe sun\b/i.test(first!.text)) return { on: "clause" };
  const parsed = bySyntax(sentence, head);
  const isWhole =
    (/^ ([A-Z]|s?he\b|we\b|they\b|the\b)/.test(sentence.text.slice(end)) && Boolean(preposition) && start < 12) ||
    !head.head ||
    head.head.start < end ||
    !/^(compound|amod|nmod:poss|nummod)$/.test(head.relation);
  if (!isWhole || (!preposition && first!.figure === undefined)) return parsed;
  const prior = sentence.words.filter((word) => word.end <= start - (preposition?.[0].length ?? 0)).at(-1);
  const isDated = prior?.class === "NOUN" && /^(since|after|before)$/.test(markerOf(prior)) && !TIMES.has(prior.lemma);
  return isDated ? { on: "noun", noun: prior } : (parsed ?? { on: "clause" });
}
