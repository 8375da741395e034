/** What the narration says outright of who speaks, and to whom. */
import { at, best } from "../../../../shared/lists";
import type { Mention } from "../entities/entity";
import type { Parsed } from "../entities/resolver";
import { childOf, childrenOf, markerOf, type Word } from "../parsing/word";
import { isTagVerb } from "./verbs";

export interface TagWords {
  verb: Word;
  speaker: Mention;
  hearer: Mention | undefined;
}

/** How many words further off a verb that is not of speech counts as being. */
const UNLIKELY_VERB = 6;

/** The tag nearest to a quotation: "…," Ana said to Bo; or "…," said Ana. */
export function tagOf({ words, quotations }: Parsed, mentions: Mention[], own: Word[]): TagWords | undefined {
  const mentionAt = (word: Word | undefined) => mentions.find((one) => one.word === word && one.quotation === 0);
  const distance = (verb: Word) =>
    Math.min(Math.abs(verb.index - at(own, 0).index), Math.abs(verb.index - at(own, -1).index));
  const isTied = (verb: Word) =>
    [verb.head, ...verb.children].some((one) => one && one.class !== "PUNCT" && quotations.has(one));

  /** In "said Ana" and "put in Ana's aunt", the parser often takes the speaker for an object. */
  function invertedSubjectOf(verb: Word): Word | undefined {
    const isInverted = quotations.has(words[verb.index - 1]!) && verb.tag !== "VBG" && verb.text === verb.lower;
    const next = mentions.find(({ word }) => word.index > verb.index && word.relation !== "nmod:poss")?.word;
    if (!isInverted || !next || quotations.has(next)) return undefined;
    const marker = childrenOf(next, "case").find(({ tag }) => tag !== "POS");
    return !marker || (marker.index === verb.index + 1 && /^(in|on|out)$/.test(marker.lower)) ? next : undefined;
  }

  function subjectOf(verb: Word): Word | undefined {
    const subject = invertedSubjectOf(verb) ?? childrenOf(verb, "nsubj").find((one) => !quotations.has(one));
    const shares = verb.head && !quotations.has(verb.head) && ["conj", "advcl", "xcomp"].includes(verb.relation);
    return subject ?? (shares ? subjectOf(verb.head!) : undefined);
  }

  const tags = words.flatMap((verb) => {
    if (verb.class !== "VERB" || quotations.has(verb)) return [];
    if (!isTagVerb(verb.lemma) && !isTied(verb) && !invertedSubjectOf(verb)) return [];
    const subject = subjectOf(verb);
    const speaker = mentionAt((subject?.lemma === "voice" && childOf(subject, "nmod:poss")) || subject);
    // Whatever says something is a character, be it a fox or a teapot.
    const speaks =
      isTagVerb(verb.lemma) && isTied(verb) && (speaker?.entity.kind !== "idea" || speaker.form === "name");
    if (!speaker || !(speaks || ["character", "group"].includes(speaker.entity.kind))) return [];
    const isTold = (one: Word) => one !== speaker.word && (one.relation !== "obl" || /^(to|of)$/.test(markerOf(one)));
    const told = childrenOf(verb, "iobj", "obj", "obl").filter(isTold).map(mentionAt);
    const hearer = told.find((one) => one?.entity.kind === "character" && one.entity.id !== speaker.entity.id);
    return [{ verb, speaker, hearer }];
  });
  return best(tags, ({ verb }) => -distance(verb) - (isTagVerb(verb.lemma) ? 0 : UNLIKELY_VERB));
}
