/** What the narration says outright of who speaks, and to whom. */
import { best } from "../../../../shared/lists";
import type { Mention } from "../entities/entity";
import { isAddress } from "../entities/phrases";
import type { Parsed } from "../entities/resolver";
import { childOf, childrenOf, markerOf, type Word } from "../parsing/word";
import { isTagVerb } from "./verbs";

export interface Tag {
  speaker: Mention;
  hearer: Mention | undefined;
}

/** The tag nearest to a quotation: "…," Ana said to Bo; or "…," said Ana. */
export function tagOf({ words, quotations }: Parsed, mentions: Mention[], quotation: number): Tag | undefined {
  const own = words.filter((word) => quotations.get(word)?.number === quotation);
  const mentionAt = (word: Word | undefined) => mentions.find((one) => one.word === word && one.quotation === 0);
  const distance = (verb: Word) =>
    Math.min(Math.abs(verb.index - own[0]!.index), Math.abs(verb.index - own.at(-1)!.index));
  const isTied = (verb: Word) =>
    [verb.head, ...verb.children].some((one) => one && one.class !== "PUNCT" && quotations.has(one));

  function subjectOf(verb: Word): Word | undefined {
    const isInverted = isTagVerb(verb.lemma) && quotations.has(words[verb.index - 1]!);
    const next = mentions.find(({ word }) => word.index > verb.index && word.relation !== "nmod:poss")?.word;
    if (isInverted && next && !quotations.has(next) && !childOf(next, "case")) return next;
    const subject = childrenOf(verb, "nsubj").find((one) => !quotations.has(one));
    const shares = verb.head && !quotations.has(verb.head) && ["conj", "advcl", "xcomp"].includes(verb.relation);
    return subject ?? (shares ? subjectOf(verb.head!) : undefined);
  }

  const tags = words.flatMap((verb) => {
    if (verb.class !== "VERB" || quotations.has(verb) || !(isTagVerb(verb.lemma) || isTied(verb))) return [];
    const subject = subjectOf(verb);
    const speaker = mentionAt((subject?.lemma === "voice" && childOf(subject, "nmod:poss")) || subject);
    // Whatever says something is a character, be it a fox or a teapot.
    const speaks = isTagVerb(verb.lemma) && isTied(verb) && speaker?.entity.kind !== "idea";
    if (!speaker || !(speaks || ["character", "group"].includes(speaker.entity.kind))) return [];
    const isTold = (one: Word) => one !== speaker.word && (one.relation !== "obl" || /^(to|of)$/.test(markerOf(one)));
    const told = childrenOf(verb, "iobj", "obj", "obl").filter(isTold).map(mentionAt);
    const hearer = told.find((one) => one?.entity.kind === "character" && one.entity.id !== speaker.entity.id);
    return [{ speaker, hearer, strength: -distance(verb) - (isTagVerb(verb.lemma) ? 0 : 6) }];
  });
  return best(tags, ({ strength }) => strength);
}

/** Whom a quotation calls by name. */
export const addresseeOf = ({ words }: Parsed, mentions: Mention[], quotation: number) =>
  mentions.find((one) => one.quotation === quotation && one.form === "name" && isAddress(one.word, words));

/** The character whose doing a sentence of narration tells. */
export const actorOf = (mentions: readonly Mention[]) =>
  mentions.find(
    ({ word, quotation, entity }) =>
      quotation === 0 && word.relation === "nsubj" && word.head?.relation === "root" && entity.kind === "character",
  );
