/** Gives a sentence's steps and dates to the clauses that they time. */
import { clauseOver, markerOf, type Sentence, type Word } from "../../reader";
import { ANY_TIME, AT_ONCE, SOME_TIME_LATER } from "../gap";
import { type Phrase, wordsBefore } from "../phrases";
import { bearingOf, isElsewhen } from "./bearing";
import { isPerfect, isSpoken, wordingOf } from "./clauses";
import type { Cue, Occasion } from "./cue";
import { beginningOf, occasionAfter, occasionOfNoun } from "./occasions";
import type { Run } from "./runs";
import type { SentenceCues } from "./sentence-cues";

function addStamps({ sentence }: SentenceCues, cue: Cue, { phrases }: Run): Cue {
  for (const { stamp, isSeason, fault, ...span } of phrases)
    if (stamp) cue.stamps.push({ stamp, isSeason, fault, said: wordingOf(sentence, span) });
  return cue;
}

/** Returns the cue that took it. */
export function addStep(cues: SentenceCues, run: Run, phrase: Phrase, head: Word): Cue | undefined {
  const { sentence } = cues;
  const step = { ...phrase.step!, said: wordingOf(sentence, phrase) };
  const before = wordsBefore(sentence.text, run.start).replace(/\b(about|not) $/i, "");
  const isObject = /^(nmod|nmod:poss|obj)$/.test(head.relation) && /^(of|about)?$/.test(markerOf(head));
  const isThoughtOf = isObject && !/later|after|ago|before|earlier/i.test(phrase.text);
  // "Tomorrow, Friday, she would leave" moves nothing, and still says what day it is.
  const isDated =
    run.phrases.some((one) => one !== phrase && one.stamp) || /^ (would|will) be /.test(sentence.text.slice(run.end));
  const told = isElsewhen(before) || isThoughtOf ? undefined : cues.cueOver(head);
  const cue = told ?? (isDated ? cues.cueAt(clauseOver(sentence, head), "aside") : undefined);
  if (!cue || (cue.step && Math.abs(step.gap.likely) >= 1)) return undefined;
  const spoken = isSpoken(sentence, head);
  if (cue.step) return addStamps(cues, cue, run);
  // A speaker's "next day" counts from wherever their own tale has got to.
  const isAdrift = spoken && step.from === "story";
  const occasion = step.from === "occasion" ? occasionAfter(sentence, phrase.end) : undefined;
  cue.step = isAdrift ? { ...step, gap: ANY_TIME } : { ...step, occasion };
  if (isAdrift || (step.from === "speaker" && (step.gap.likely > 0 || (spoken && step.gap.likely < 0))))
    cue.frame = "aside";
  return addStamps(cues, cue, run);
}

/** A time that is all that someone says, and is said by way of an answer. */
const isAnswer = ({ text }: Sentence, { start, end }: Run, isAsked: boolean) =>
  isAsked && /^["“‘']$/.test(text.slice(0, start)) && /^[,.]["”’']/.test(text.slice(end));

/** Returns the cue that took it. */
export function addDate(cues: SentenceCues, run: Run, head: Word): Cue | undefined {
  const { sentence } = cues;
  const [before, clause] = [wordsBefore(sentence.text, run.start), clauseOver(sentence, head)];
  function dating(word: Word, occasion: Occasion): Cue {
    const cue = cues.cueAt(word, "aside");
    cue.claims.push({ ...occasion, since: AT_ONCE, manner: "dated", said: wordingOf(sentence, run) });
    return addStamps(cues, cue, run);
  }
  if (/\bsince (the )?$/i.test(before) && isPerfect(clause) && head !== clause)
    return dating(head, beginningOf(sentence, clause));
  const bearing = bearingOf(sentence, run, head);
  if (bearing?.on === "noun") return dating(bearing.noun, occasionOfNoun(sentence, bearing.noun));
  const looksAhead = cues.entries().find(([word, { step }]) => word === clause && step)?.[1];
  const cue = bearing && (cues.cueOver(head) ?? looksAhead);
  if (!cue) return undefined;
  if (bearing.on === "remark") cue.isRemark = true;
  const isByThen = /\b(by|now|was|just)\W+(\w+ ){0,2}$/i.test(before) || /\bhad (still|not yet)\b/.test(sentence.text);
  if (cue.frame === "perfect" && isByThen) cue.frame = "now";
  // Only "it is" says what the time is. "The wedding is on Friday" looks ahead.
  if (isSpoken(sentence, head))
    cue.frame = isAnswer(sentence, run, cues.isTimeAsked) ? "now" : bearing.on === "remark" ? cue.frame : "aside";
  if (/\b(one|on a) (\w+ ){0,2}$/i.test(before) && !cue.step) cue.lapse = SOME_TIME_LATER;
  return addStamps(cues, cue, run);
}
