/** Which clause a word of time belongs to, and whether that clause tells of the story's present. */
import type { Span } from "../../../../shared/story";
import { childOf, childrenOf, clauseOver, inSlot, isSure, markerOf, type Sentence, type Word } from "../../reader";
import type { Cue, Party, Wording } from "./cue";

const depthOf = (word: Word): number => (word.head ? 1 + depthOf(word.head) : 0);

/** The word within a span on which the others depend. */
export function headOf({ words }: Sentence, { start, end }: Span): Word | undefined {
  const within = words.filter((word) => word.start < end && start < word.end && word.class !== "PUNCT");
  return within.reduce<Word | undefined>((top, word) => (top && depthOf(top) <= depthOf(word) ? top : word), undefined);
}

export const wordingOf = (sentence: Sentence, span: Span): Wording => ({
  text: sentence.text.slice(span.start, span.end),
  sentence: sentence.index,
  word: headOf(sentence, span)?.index ?? 0,
});

export const eventOf = ({ events }: Sentence, clause: Word) => events.find((event) => event.clause === clause);

export function subjectOf(sentence: Sentence, clause: Word): Word | undefined {
  const own = childrenOf(clause, "nsubj", "nsubj:pass", "expl").at(-1);
  const event = eventOf(sentence, clause);
  return own && !own.tag.startsWith("W") ? own : event && inSlot(event, "subject", "object")[0]?.word;
}

export function partyAt({ mentions }: Sentence, word: Word | undefined): Party | undefined {
  const named = word && childrenOf(word, "appos").find((one) => one.class === "PROPN");
  const mention = mentions.find((one) => one.word === named) ?? mentions.find((one) => one.word === word);
  if (!mention) return undefined;
  const isPlain =
    mention.form === "name" ||
    mention.pinned ||
    (mention.form === "pronoun" && isSure(mention) && (!mention.quotation || /^(i|my)$/i.test(mention.text)));
  return { entity: mention.entity, isPlain };
}

export const isPerson = (party: Party | undefined): party is Party =>
  party?.entity.kind === "character" && !party.entity.plural;

export const isSpoken = ({ narration }: Sentence, word: Word) => !narration.includes(word);

const auxiliariesOf = (clause: Word): Word[] => {
  const own = childrenOf(clause, "aux", "aux:pass", "cop");
  const isShared = clause.relation === "conj" && own.length === 0 && clause.tag !== "VBD" && !childOf(clause, "nsubj");
  return isShared ? auxiliariesOf(clause.head!) : own;
};

export const isPerfect = (clause: Word) =>
  auxiliariesOf(clause).some(({ lower }) => /^(ha(d|s|ve)|'d|'ve)$/.test(lower));

export const isPresent = (clause: Word) => /^VB[ZP]$/.test((auxiliariesOf(clause)[0] ?? clause).tag);

/** "When the clock struck" and "as the sun set" are at the time of the clause that they hang on. */
export function timedWith(sentence: Sentence, clause: Word): Word {
  const isWhen = /^(when|as|while)$/.test(markerOf(clause)) || childOf(clause, "advmod")?.lower === "when";
  const isOfATime = /^(clock|watch|year|spring|summer|autumn|winter|day|night|time)$/.test(clause.head?.lemma ?? "");
  const hasTense = [clause, ...auxiliariesOf(clause)].some(({ tag }) => /^(VB[DZP]|MD)$/.test(tag));
  const hangs = /^(advcl|xcomp)$/.test(clause.relation)
    ? isWhen || !hasTense
    : clause.relation === "acl:relcl" && (isWhen || isOfATime);
  const isPlanned = !hasTense && clause.relation === "xcomp" && eventOf(sentence, clause)?.status === "unreal";
  return hangs && !isPlanned && clause.head ? timedWith(sentence, clauseOver(sentence, clause.head)) : clause;
}

const isMain = (clause: Word): boolean =>
  !clause.head || (/^(conj|parataxis)$/.test(clause.relation) && isMain(clause.head));

/** Undefined for what is only planned, asked, supposed or compared. */
export function frameOf(sentence: Sentence, clause: Word): Cue["frame"] | undefined {
  const event = eventOf(sentence, clause);
  const isAble =
    isMain(clause) && /\b(could|would not|wouldn[’']t)\b/.test(sentence.text) && !/\?|\bif\b/i.test(sentence.text);
  if ((event?.status === "unreal" && !isAble) || /^(as if|as though|like|than)$/.test(markerOf(clause)))
    return undefined;
  if (event?.claimedBy && !isSpoken(sentence, clause)) return undefined;
  if (isSpoken(sentence, clause)) {
    const isOutermost = !clause.head || isMain(clause) || !isSpoken(sentence, clause.head);
    return isOutermost && isPresent(clause) && (childOf(clause, "cop") || isPerfect(clause)) ? "now" : "aside";
  }
  return !isMain(clause) ? "aside" : isPerfect(clause) ? "perfect" : "now";
}
