/** The happenings that a story counts from, and the lengths of time that are counted from them. */
import { isOfKind } from "../../kinds";
import { childOf, childrenOf, clauseOver, markerOf, type Sentence, type Word, wordSet } from "../../reader";
import { eventOf, partyAt, subjectOf } from "./clauses";
import type { Occasion } from "./cue";

/** Each has the words for one happening, and for the state that it begins. */
const HAPPENINGS = ["birth", "death", "wedding", "funeral", "start", "leaving"] as const;
/** With these, the subject is what happens: "the flood came". */
const LIGHT = wordSet("be come happen occur take hold strike break");

export const isOnceOnly = (name: string) => name === "birth" || name === "death" || name === "wedding";

export function nameOf(word: Word): string {
  const isPassive = word.tag === "VBN" && !childOf(word, "obj");
  if (isPassive && isOfKind(word.lemma, "killing")) return "death";
  const forms = isPassive ? [word.lower, word.lemma] : [word.lemma];
  return HAPPENINGS.find((kind) => forms.some((form) => isOfKind(form, kind))) ?? word.lemma;
}

function circumstancesOf(clause: Word): string[] {
  const nouns = [clause, ...childrenOf(clause, "obj", "obl", "nmod")].filter(({ class: kind }) =>
    /NOUN|PROPN/.test(kind),
  );
  return nouns.filter(({ kind }) => kind !== "other" && kind !== "none").map(({ lemma }) => lemma);
}

/** The occasion that a noun names: "his father's death". */
export function occasionOfNoun(sentence: Sentence, noun: Word): Occasion {
  const owner =
    childOf(noun, "nmod:poss") ??
    childrenOf(noun, "nmod").find((one) => markerOf(one) === "of" && one.kind === "person");
  return { name: nameOf(noun), of: partyAt(sentence, owner), circumstances: [] };
}

export function occasionOfClause(sentence: Sentence, clause: Word): Occasion {
  const subject = subjectOf(sentence, clause);
  const last = subject?.lemma === "time" ? childOf(subject, "acl:relcl") : undefined;
  if (last) return occasionOfClause(sentence, last);
  const isLight = LIGHT.has(eventOf(sentence, clause)?.verb.split(" ")[0] ?? "") && subject?.class === "NOUN";
  if (isLight && subject.kind === "other") return occasionOfNoun(sentence, subject);
  const isSettingOut = /^set (out|off|sail)$/.test(eventOf(sentence, clause)?.verb ?? "");
  return {
    name: isSettingOut ? "leaving" : nameOf(clause),
    of: partyAt(sentence, subject),
    circumstances: circumstancesOf(clause),
  };
}

/** What the words after "since" or "after" name. @param start Where they start within the sentence. */
export function occasionAfter(sentence: Sentence, start: number): Occasion | undefined {
  const first = sentence.words.findIndex((word) => word.start >= start);
  const next = sentence.words.slice(first, first + 7).filter((word) => /^(NOUN|PROPN|PRON|VERB)$/.test(word.class));
  const head = first < 0 ? undefined : next.find(({ relation }) => !/^(nmod:poss|compound|amod|flat)$/.test(relation));
  if (!head) return undefined;
  const isClause = head.class === "VERB" || head.relation.startsWith("nsubj");
  return isClause ? occasionOfClause(sentence, clauseOver(sentence, head)) : occasionOfNoun(sentence, head);
}

/** What began the state that "had been … for ten years" tells of. */
export function beginningOf(sentence: Sentence, clause: Word): Occasion {
  const own = occasionOfClause(sentence, clause);
  const isStated = /^(death|wedding|leaving)$/.test(own.name) || eventOf(sentence, clause)?.status === "negated";
  if (isStated) return { ...own, circumstances: [] };
  const isQuality = childOf(clause, "cop") && clause.class !== "ADV";
  const circumstances = isQuality && own.circumstances.length === 0 ? [clause.lemma] : own.circumstances;
  return { ...own, name: "start", circumstances };
}
