/** An age, as a claim about when someone was born. */
import { childOf, childrenOf, clauseOver, type Word } from "../../reader";
import { ANY_TIME, inDays, scaled, YEAR } from "../gap";
import { type Phrase, wordsBefore } from "../phrases";
import { agedOne } from "./ages";
import { eventOf, isPerfect, isPresent, isSpoken, wordingOf } from "./clauses";
import { type Cue, isTimed } from "./cue";
import { generationsIn } from "./kin";
import type { SentenceCues } from "./sentence-cues";

const AT_THAT_AGE = /\b(at|on|by|since|until|from|before|after|for) ((his|her|my|their|its|(the )?\w+'s?) )?$/i;

const isWhen = (clause: Word) =>
  childrenOf(clause, "advmod", "mark").some(({ lower }) => /^(when|until|till|before|since)$/.test(lower));
const isTimeOfIt = (word: Word) =>
  word.relation.startsWith("obl") && /^(time|year|day|night|spring|summer|autumn|winter)$/.test(word.lemma);

/** @param given The cue that it belongs to, where that is not its own clause's. */
export function addAge(cues: SentenceCues, phrase: Phrase, head: Word, given: Cue | undefined): void {
  const { sentence } = cues;
  const [of, clause] = [agedOne(sentence, phrase), clauseOver(sentence, head)];
  const isPredicate =
    clause === head || clause.lemma === "turn" || (clause === head.head && Boolean(childOf(clause, "cop")));
  if (!of || (isPredicate && eventOf(sentence, clause)?.status === "negated")) return;
  // "At twenty she left" and "she was six when he died" say when, and not how old she is by now.
  const saysWhen = isPredicate
    ? [clause, ...childrenOf(clause, "advcl", "acl:relcl")].some(isWhen) ||
      clause.children.some(isTimeOfIt) ||
      (clause.lemma === "turn") !== isPerfect(clause)
    : AT_THAT_AGE.test(wordsBefore(sentence.text, phrase.start));
  const isOfNow = !saysWhen && (isSpoken(sentence, head) ? isPresent(clause) : clause.relation !== "ccomp");
  const found = given ?? cues.cueOver(head);
  // "Tobias, a man of fifty, had never sailed" is fifty now, whenever the clause is.
  const cue =
    found?.frame !== "now" && isOfNow && !given && !found?.step && !found?.stamps.length && (found ?? !isPredicate)
      ? cues.cueAt(head, "now")
      : found;
  if (!cue) return;
  if (cue === found && isOfNow && head === clause && !cue.step && cue.stamps.length === 0) cue.frame = "now";
  const since = inDays(scaled(phrase.age!, YEAR));
  cue.claims.push({
    name: /^(character|group)$/.test(of.entity.kind) ? "birth" : "start",
    of,
    circumstances: [],
    since,
    manner: "counted",
    said: wordingOf(sentence, phrase),
  });
  cue.seniorities.push(...generationsIn(sentence));
  if (saysWhen) cue.lapse ??= ANY_TIME;
  // People lie about their ages. "In the play he was eighty" and "she shut her eyes and was nine" are no age of theirs.
  const followsADeed =
    clause.head?.class === "VERB" && !clause.relation.startsWith("acl") && !/\d{4}/.test(sentence.text);
  const isFramed =
    (followsADeed && Boolean(childOf(clause, "cop"))) ||
    clause.children.some((one) => one.lower === "again" || (one.relation === "obl" && one.index < head.index));
  if (isSpoken(sentence, head) || (isPredicate && isFramed && !isTimed(cue))) cue.isDoubted = true;
}
