/** Lengths of time that count from something: "dead for seven years", "their tenth anniversary". */
import { childOf, childrenOf, markerOf, type Sentence, type Word } from "../../reader";
import { around, AT_ONCE, inDays, upTo, YEAR } from "../gap";
import { type Phrase, wordsBefore } from "../phrases";
import { clauseOver, eventOf, isPerfect, isPerson, isSpoken, partyAt, wordingOf } from "./clauses";
import type { Claim, Cue, Occasion } from "./cue";
import { beginningOf, isOnceOnly, occasionAfter, occasionOfClause } from "./occasions";
import type { SentenceCues } from "./sentence-cues";

const EVER_SINCE = inDays([0, Infinity], 0);

function anniversaryOf(sentence: Sentence, phrase: Phrase, head: Word): Occasion | undefined {
  const owner = childOf(head, "nmod:poss");
  if (/^ of (?!\d)/.test(sentence.text.slice(phrase.end))) return occasionAfter(sentence, phrase.end);
  const of = partyAt(sentence, owner);
  const isOfThing = owner?.lower === "its" || /^(thing|place)$/.test(of?.entity.kind ?? "");
  return { name: isOfThing ? "start" : "wedding", of, circumstances: [] };
}

/** Takes in a length or an anniversary. */
export function addCount(cues: SentenceCues, phrase: Phrase, head: Word): void {
  const { sentence } = cues;
  const [cue, clause, said] = [cues.cueOver(head), clauseOver(sentence, head), wordingOf(sentence, phrase)];
  const { anniversary, length: since = inDays(around((anniversary ?? 0) * YEAR, YEAR / 2)) } = phrase;
  const count = (occasion: Occasion | undefined) => occasion && cue?.claims.push({ ...occasion, since, manner: "counted", said });
  if (!cue || phrase.dayNumber) return;
  if (anniversary) {
    count(anniversaryOf(sentence, phrase, head));
    cue.lapse ??= { ...EVER_SINCE, isGuess: true };
    return;
  }
  const sinceAt = /^ (?:now )?since /.exec(sentence.text.slice(phrase.end));
  if (sinceAt) return void count(occasionAfter(sentence, phrase.end + sinceAt[0].length));
  const isSpent = /^(for)?$/.test(markerOf(head)) && /^(obl.*|obj|advmod|xcomp|nmod.*)$/.test(head.relation);
  const isPlural = /\b(an?|one|per|each|every|twice|once|times|\d+) $/i.test(wordsBefore(sentence.text, phrase.start));
  if (isSpent && isPerfect(clause) && !isPlural) {
    const occasion = beginningOf(sentence, clause);
    count(occasion);
    if (isPerson(occasion.of) && occasion.name !== "death" && since.likely > 5 * YEAR && eventOf(sentence, clause)?.status === "true")
      cue.claims.push({ ...occasion, name: "birth", circumstances: [], since: inDays([since.days[0], Infinity], since.likely), manner: "implied", said });
    if (cue.frame === "perfect" && !cue.step) cue.frame = "now";
  } else if (cue.frame === "now" && !isSpoken(sentence, head) && !cue.step) {
    if (isSpent && markerOf(head) + head.relation !== "nmod" && eventOf(sentence, clause)?.status === "true") cue.lasts = { gap: since, said };
    else cue.lapse = { ...upTo(since), likely: 0 };
  }
}

/** Notes what a clause with a time tells of, so that later ones can count from it. */
export function addOccasion(sentence: Sentence, clause: Word, cue: Cue): void {
  const said = cue.stamps[0]?.said ?? cue.step?.said;
  const isCounting = cue.claims.some(({ name, manner }) => manner === "counted" && name !== "birth");
  if (!said || isCounting) return;
  const whens = childrenOf(clause, "advcl", "acl:relcl").filter((one) => childOf(one, "advmod", "mark")?.lower === "when");
  for (const one of [clause, ...whens].filter((word) => eventOf(sentence, word)?.status === "true")) {
    const occasion = occasionOfClause(sentence, one);
    const isLookingBack = cue.frame !== "now" || cue.step?.from === "speaker" || isOnceOnly(occasion.name);
    const claim: Claim = { ...occasion, since: AT_ONCE, manner: isLookingBack ? "dated" : "told", said };
    cue.claims.push(claim);
    // A birth is told in passing, and the story does not go on from it.
    if (occasion.name === "birth" && one === clause && cue.stamps.some(({ stamp }) => stamp.year)) cue.frame = "aside";
    const acts = one.class === "VERB" && !childOf(one, "aux:pass", "nsubj:pass") && !isOnceOnly(occasion.name);
    if (acts && isPerson(occasion.of) && cue.stamps.some(({ stamp }) => stamp.year)) {
      cue.claims.push({ ...claim, name: "birth", since: EVER_SINCE, manner: "implied" });
      cue.claims.push({ ...claim, name: "death", since: inDays([-Infinity, 0], 0), manner: "implied" });
    }
  }
}
