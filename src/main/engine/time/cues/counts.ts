/** Lengths of time that count from something: "dead for seven years", "their tenth anniversary". */
import { childOf, childrenOf, clauseOver, markerOf, type Sentence, type Word } from "../../reader";
import { ANY_TIME, around, AT_ONCE, inDays, upTo, YEAR } from "../gap";
import { type Phrase, phrasesIn, wordsBefore } from "../phrases";
import { eventOf, isPerfect, isPerson, isPresent, isSpoken, partyAt, wordingOf } from "./clauses";
import { type Claim, type Cue, isTimed, type Occasion } from "./cue";
import { beginningOf, isOnceOnly, nameOf, occasionAfter, occasionOfClause, occasionOfNoun } from "./occasions";
import type { SentenceCues } from "./sentence-cues";

const EVER_SINCE = inDays([0, Infinity], 0);
const CHILD = /^(son|daughter|child|baby)$/;
/** In days. "For a moment" counts nothing. */
const LEAST = 4 / 1440;

function anniversaryOf(sentence: Sentence, phrase: Phrase, head: Word): Occasion | undefined {
  const owner = childOf(head, "nmod:poss");
  if (/^ of (?!\d)/.test(sentence.text.slice(phrase.end))) return occasionAfter(sentence, phrase.end);
  const of = partyAt(sentence, owner);
  const isOfThing = owner?.lower === "its" || /^(thing|place)$/.test(of?.entity.kind ?? "");
  return { name: isOfThing ? "start" : "wedding", of, circumstances: [] };
}

/** What a length is counted from by the words next to it: "ten years since she left", "ten years of marriage". */
function namedAfter(sentence: Sentence, { end }: Phrase, clause: Word): Occasion | undefined {
  const rest = sentence.text.slice(end);
  const since = /^,? (?:now )?since /.exec(rest);
  const isDate =
    since && phrasesIn(rest.slice(0, 30)).some(({ stamp, start }) => stamp && start <= since[0].length + 4);
  if (since) return isDate ? undefined : occasionAfter(sentence, end + since[0].length);
  if (/^['’]? (of )?service\b/.test(rest))
    return { ...occasionOfClause(sentence, clause), name: "start", of: undefined, circumstances: [] };
  const next = sentence.words.find((word) => word.start > end && !/^(ADP|DET)$/.test(word.class));
  const isNext = next && /^ (of (the )?)?$/.test(sentence.text.slice(end, next.start));
  const name = isNext && next.class !== "VERB" ? nameOf(next) : "";
  return /^(wedding|death|leaving)$/.test(name)
    ? { ...occasionOfClause(sentence, clause), name, circumstances: [] }
    : undefined;
}

/** Takes in a length or an anniversary. */
export function addCount(cues: SentenceCues, phrase: Phrase, head: Word): void {
  const { sentence } = cues;
  const [clause, said] = [clauseOver(sentence, head), wordingOf(sentence, phrase)];
  const { anniversary, length: since = inDays(around((anniversary ?? 0) * YEAR, YEAR / 2)) } = phrase;
  const before = wordsBefore(sentence.text, phrase.start);
  const isRate =
    /\b(an?|one|per|each|every|twice|once|times|\d+) $/i.test(before) &&
    !/\w-(minute|hour|day|week|month|year)$/.test(phrase.text);
  const isTaken = /^(take|last)$/.test(clause.lemma) && !isPerfect(clause);
  const cue = since.likely < LEAST || isRate ? undefined : isTaken ? cues.cueAt(clause, "now") : cues.cueOver(head);
  if (!cue) return;
  function count(cue: Cue, occasion: Occasion | undefined): void {
    if (occasion) cue.claims.push({ ...occasion, since, manner: "counted", said });
    const isWhen = childOf(clause, "advmod", "mark")?.lower === "when";
    if (isWhen) cue.lapse ??= ANY_TIME;
    else if (!isTimed(cue) && (!isSpoken(sentence, head) || isPresent(clause))) cue.frame = "now";
    else if (cue.frame === "perfect" && !cue.step) cue.frame = "now";
  }
  const named = anniversary ? anniversaryOf(sentence, phrase, head) : namedAfter(sentence, phrase, clause);
  const isAfter = /\bafter $/i.test(before);
  const isSpent = /^(for)?$/.test(markerOf(head)) && /^(obl.*|obj|advmod|xcomp|nmod.*)$/.test(head.relation);
  const isDone = eventOf(sentence, clause)?.status === "true";
  if (anniversary || isAfter) cue.lapse ??= EVER_SINCE;
  if (named ?? anniversary) count(cue, named);
  else if (isAfter) {
    const within = childrenOf(head, "nmod").map(({ lemma }) => lemma);
    count(cue, { ...occasionOfClause(sentence, clause), name: "start", circumstances: within });
  } else if (isSpent && isPerfect(clause) && since.likely < YEAR && /^,? when /.test(sentence.text.slice(phrase.end))) {
    // "He had walked for an hour when" moves the story on by that hour.
    cue.step ??= { gap: since, from: "story", said };
  } else if (isSpent && isPerfect(clause)) {
    const occasion = beginningOf(sentence, clause);
    count(cue, occasion);
    if (isPerson(occasion.of) && occasion.name !== "death" && since.likely > 5 * YEAR && isDone) {
      const atLeast = inDays([since.days[0], Infinity], since.likely);
      cue.claims.push({ ...occasion, name: "birth", circumstances: [], since: atLeast, manner: "implied", said });
    }
  } else if (isTaken || (cue.frame === "now" && !isSpoken(sentence, head) && !cue.step)) {
    if (isTaken || (isDone && since.days[1] < 3 * since.days[0] + 2)) cue.lasts = { gap: since, said };
    else cue.lapse = { ...upTo(since), likely: 0 };
  }
}

/** Notes what a clause with a time tells of, so that later ones can count from it. */
export function addOccasions(sentence: Sentence, clause: Word, cue: Cue): void {
  const said =
    (cue.stamps.find(({ stamp }) => stamp.year) ?? cue.stamps[0])?.said ?? cue.step?.said ?? cue.claims[0]?.said;
  const isCounting = cue.claims.some(({ name, manner }) => manner === "counted" && name !== "birth");
  if (!said || isCounting) return;
  const isAtOnce = (one: Word) =>
    one.relation === "conj"
      ? !childOf(one, "advmod", "obl")
      : childOf(one, "advmod", "mark")?.lower === "when" || one.head !== clause;
  const times = childrenOf(clause, "obl:unmarked", "obl:tmod", "appos").flatMap((one) => childrenOf(one, "acl:relcl"));
  const others = [...childrenOf(clause, "advcl", "acl:relcl", "conj"), ...times].filter(isAtOnce);
  const hasYear = cue.stamps.some(({ stamp }) => stamp.year);
  const isDated =
    cue.stamps.some(({ stamp }) => stamp.year ?? stamp.date ?? stamp.weekday) ||
    Math.abs(cue.step?.gap.likely ?? 0) >= 2;
  for (const one of [clause, ...others].filter((word) => eventOf(sentence, word)?.status === "true")) {
    const occasion = occasionOfClause(sentence, one);
    const isAgain = one.children.some(({ lower }) => /^(again|too|also)$/.test(lower));
    const isLookingBack =
      isOnceOnly(occasion.name) || cue.frame !== "now" || (one === clause ? cue.step?.from === "speaker" : hasYear);
    const manner =
      isLookingBack && isDated && !isAgain && (one === clause || one.relation !== "conj") ? "dated" : "told";
    const claim: Claim = { ...occasion, since: AT_ONCE, manner, said };
    const happenings = childrenOf(one, "nsubj", "nsubj:pass", "obj").filter(
      (word) => word.class === "NOUN" && word.kind === "other",
    );
    const named = happenings.map((noun) => occasionOfNoun(sentence, noun)).filter(({ name }) => name !== occasion.name);
    cue.claims.push(claim, ...named.map((other): Claim => ({ ...claim, ...other, manner: "told" })));
    const child = one.lemma === "have" ? childrenOf(one, "obj").find(({ lemma }) => CHILD.test(lemma)) : undefined;
    if (child && childOf(child, "nmod:poss"))
      cue.claims.push({ ...claim, name: "birth", of: partyAt(sentence, child), manner: "told" });
    // A birth is told in passing, and the story does not go on from it.
    if (occasion.name === "birth" && one === clause && hasYear) cue.frame = "aside";
    const acts =
      one.class === "VERB" && !childOf(one, "aux:pass", "nsubj:pass") && !/^(birth|death)$/.test(occasion.name);
    if (acts && isPerson(occasion.of) && hasYear && one.relation !== "conj") {
      cue.claims.push({ ...claim, name: "birth", since: EVER_SINCE, manner: "implied" });
      cue.claims.push({ ...claim, name: "death", since: inDays([-Infinity, 0], 0), manner: "implied" });
    }
  }
}
