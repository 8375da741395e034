/** Whether a clause is so, is not so, or is only wanted, planned, feared, asked or supposed. */
import type { Status } from "../../../../shared/story";
import { auxiliariesOf, childOf, childrenOf, markerOf, subjectIn, type Word, wordSet } from "../parsing/word";
import { isClaimVerb, isSpeechVerb } from "../speech/verbs";
import { headsClause } from "./clauses";

/** If these are so, then so is the deed after them: "managed to leave", "saw him leave". */
const IMPLY = wordSet(`manage begin start continue keep finish stop resume happen proceed help make let force compel
  cause see hear watch feel notice catch find spot get dare bother remember recall enjoy admit confess regret spend use
  able succeed end set stand sit lie come go leave send turn glad happy sorry surprised relieved delighted lucky first`);
/** If these are so, the deed is not: "failed to leave". */
const DENY = wordSet("fail forget refuse neglect decline avoid unable prevent omit");
/** What follows these is taken for granted: "knew that he had left". */
const PRESUPPOSE = wordSet(`know realise realize discover see notice learn remember recall forget find admit confess
  reveal regret understand show prove hear mention explain turn confirm glad happy sorry surprised relieved angry aware
  proud clear obvious fact news matter mind care mean be`);
const PERCEIVE = wordSet("see hear feel smell taste");
const SUPPOSING = /\b(if|unless|whether|lest|in case|as though|supposing|provided)\b/;
const NEGATORS = wordSet("not never neither nor nobody nothing none nowhere almost nearly");

const isFinite = (clause: Word) => [clause, ...auxiliariesOf(clause)].some(({ tag }) => /^(VB[DZP]|MD)$/.test(tag));

function isNegative(word: Word): boolean {
  const determiners = childrenOf(word, "det", "cc", "advmod").map(({ lemma }) => lemma);
  return (
    (word.class !== "VERB" && NEGATORS.has(word.lemma)) || determiners.some((one) => ["no", "neither"].includes(one))
  );
}

function isDenied(clause: Word): boolean {
  const adverbs = [clause, ...auxiliariesOf(clause)].flatMap((word) => childrenOf(word, "advmod", "cc"));
  const isOnly = adverbs.some(({ lower }) => lower === "only") && adverbs.some(({ lemma }) => lemma === "not");
  const participants = childrenOf(clause, "nsubj", "nsubj:pass", "obj", "iobj");
  return (
    !isOnly && (adverbs.some(isNegative) || participants.some(isNegative) || childOf(clause, "det")?.lower === "no")
  );
}

function isSupposed(clause: Word): boolean {
  if (clause.relation !== "advcl" && clause.relation !== "ccomp") return false;
  const [auxiliary, subject] = [auxiliariesOf(clause)[0], subjectIn(clause)];
  const isInverted =
    auxiliary && subject && auxiliary.index < subject.index && /^(had|were|should)$/.test(auxiliary.lower);
  return SUPPOSING.test(markerOf(clause)) || (clause.relation === "advcl" && Boolean(isInverted));
}

function isAsked(clause: Word): boolean {
  const isOrder = clause.tag === "VB" && !isFinite(clause) && !childOf(clause, "nsubj") && !markerOf(clause);
  const canStandAlone = ["root", "ccomp", "parataxis"].includes(clause.relation);
  // In “Did he go?” she asked, the question mark may hang on "asked".
  const reports = isSpeechVerb(clause.lemma);
  const hasQuestionMark = (word: Word) => word.children.some(({ text }) => text === "?");
  const isQuestion = hasQuestionMark(clause) || (clause.relation === "ccomp" && hasQuestionMark(clause.head!));
  return canStandAlone && (isOrder || (isQuestion && !(reports && childOf(clause, "ccomp"))));
}

/** What the clause's own words say, as if it stood alone. */
function ownStatus(clause: Word): Status {
  const modal = auxiliariesOf(clause).find(({ tag }) => tag === "MD")?.lemma;
  const isConditional = childrenOf(clause, "advcl").some(
    (one) => isSupposed(one) && !/^(as|even)\b/.test(markerOf(one)),
  );
  const isDoubted = childrenOf(clause, "advmod").some(({ lower }) =>
    /^(perhaps|maybe|supposedly|allegedly)$/.test(lower),
  );
  if (isAsked(clause) || isSupposed(clause) || isConditional || isDoubted) return "unreal";
  const isPerfect = auxiliariesOf(clause).some(({ lemma }) => lemma === "have");
  if (isDenied(clause)) return !modal || (/^(can|could|would)$/.test(modal) && !isPerfect) ? "negated" : "unreal";
  return !modal || (/^(can|could)$/.test(modal) && PERCEIVE.has(clause.lemma) && !isPerfect) ? "true" : "unreal";
}

/** The status that an infinitive or an -ing form takes from the word that governs it. */
function governed(clause: Word, governor: Word): Status {
  const above = statusOf(governor);
  const marker = markerOf(clause);
  if (above === "unreal") return above;
  if (/without|instead|rather/.test(marker) || (marker === "from" && clause.tag === "VBG" && childOf(governor, "obj")))
    return "negated";
  if (clause.relation === "advcl" && marker !== "to" && !/of|about|to/.test(marker)) return "true";
  if (clause.relation === "advcl" && marker === "to") {
    const isOutcome =
      childOf(clause, "advmod")?.lower === "only" || /^(wake|awake|return|arrive)$/.test(governor.lemma);
    return isOutcome && /^(find|discover|see)$/.test(clause.lemma) ? "true" : "unreal";
  }
  if (DENY.has(governor.lemma)) return above === "true" ? "negated" : "unreal";
  // "Went to buy bread" is a purpose, and "was going to" a plan.
  const isPurpose = marker === "to" && /^(go|come|stop|turn|leave|send|set)$/.test(governor.lemma);
  const isFond = /^(love|like|hate)$/.test(governor.lemma);
  const isHadDone = governor.lemma === "have" && clause.tag === "VBN" && !marker;
  return (IMPLY.has(governor.lemma) || isFond || isHadDone) && !isPurpose ? above : "unreal";
}

/** The status that a clause's place in its sentence gives it. */
function contextOf(clause: Word): Status {
  const above = clause.head;
  if (!above) return "true";
  switch (clause.relation) {
    case "conj": {
      const sharesAuxiliaries = !isFinite(clause) && !subjectIn(clause);
      if (sharesAuxiliaries && !(childOf(clause, "cc")?.lower === "but" && isDenied(above))) return statusOf(above);
      const sharesSubject = !subjectIn(clause);
      if (sharesSubject && childrenOf(above, "nsubj").some(isNegative)) return "negated";
      return sharesSubject && isSupposed(above) ? "unreal" : contextOf(above);
    }
    case "xcomp":
      return governed(clause, above);
    case "advcl":
      return isFinite(clause) ? (contextOf(above) === "unreal" ? "unreal" : "true") : governed(clause, above);
    case "ccomp":
      if (!isFinite(clause)) return governed(clause, above);
      if (PRESUPPOSE.has(above.lemma) || clause.index < above.index) return "true";
      return isClaimVerb(above.lemma) && statusOf(above) === "true" ? "true" : "unreal";
    case "acl":
      if (isFinite(clause)) return PRESUPPOSE.has(above.lemma) ? "true" : "unreal";
      return markerOf(clause) ? "unreal" : "true";
    case "csubj":
      return isFinite(clause) ? "true" : statusOf(above);
    default:
      return "true";
  }
}

export function statusOf(clause: Word): Status {
  const [context, own] = [contextOf(clause), headsClause(clause) ? ownStatus(clause) : "true"];
  if (context === "unreal" || own === "unreal") return "unreal";
  return context === "negated" || own === "negated" ? "negated" : "true";
}

/** The verb of saying that a clause is reported by, as in "Bo said that he had left". */
export function reporterOf(clause: Word): Word | undefined {
  const above = clause.head;
  if (!above || clause.relation === "acl:relcl") return undefined;
  // Whoever "could tell" says nothing.
  const isDiscerned =
    above.lemma === "tell" &&
    (above.head?.lemma === "able" || /^(can|could)$/.test(childOf(above, "aux")?.lower ?? ""));
  return clause.relation === "ccomp" && isClaimVerb(above.lemma) && !isDiscerned ? above : reporterOf(above);
}
