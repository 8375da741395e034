/** Events as lines of a page: "Gives Tom the key". */
import { at } from "../../../shared/lists";
import {
  childOf,
  childrenOf,
  type Event,
  isBareSpeechVerb,
  isEvent,
  isMainClause,
  isSure,
  pronounOf,
  type Sentence,
  subjectIn,
  thirdPerson,
  type Word,
  wordSet,
} from "../reader";
import { capitalised } from "./wording";

/** With nothing after them, these say too little to be worth a line. */
const SLIGHT = wordSet("be do have go come look turn begin think know see seem get make take give put find feel");
/** What hangs on a verb and is no part of the deed. */
const ASIDE = /^(conj|cc|advcl|parataxis|punct|vocative|discourse|dep|list|nsubj.*)$/;
/** A line ends before a further phrase would take it past this many words. */
const LONGEST = 12;

const isFinite = (word: Word) =>
  subjectIn(word) !== undefined && /^VB[DZP]|MD/.test((childOf(word, "aux", "aux:pass", "cop") ?? word).tag);

/** A word and all that hang on it, but for clauses with a tense of their own. */
const below = (word: Word): Word[] => (isFinite(word) ? [] : [word, ...word.children.flatMap(below)]);

/** The words after a verb that finish its deed, up to the first pause or the next clause. */
function completionOf({ clause }: Event, { words }: Sentence): Word[] {
  const verb = childOf(clause, "cop") ?? clause;
  const own = new Set([clause, ...clause.children.filter(({ relation }) => !ASIDE.test(relation)).flatMap(below)]);
  const after = words.slice(verb.index + 1).filter((word) => !(word.head === clause && isDenial(word)));
  const stop = after.findIndex((word) => !own.has(word) || /^([,;:.!?"—()]|--)$/.test(word.text));
  const run = stop < 0 ? after : after.slice(0, stop);
  const opensPhrase = ({ relation, tag }: Word) => /^(case|mark|cc)$/.test(relation) && tag !== "POS";
  const cut = run.findLastIndex((word, place) => place <= LONGEST && opensPhrase(word) && word.lower !== "of");
  const kept = run.length > LONGEST && cut > 0 ? run.slice(0, cut) : run;
  // A phrase that is cut off from its noun goes whole.
  const leansOn = ({ head }: Word) => head && head.index > (kept.at(-1)?.index ?? 0) && head !== clause;
  const broken = kept.findIndex(leansOn);
  return broken < 0 ? kept : kept.slice(0, broken);
}

const isDenial = ({ lemma }: Word) => lemma === "not" || lemma === "never";

/** A word as it stands, or for "him" and "it", what it is sure to mean. */
function wordingOf(word: Word, { text, mentions }: Sentence, { participants, clause }: Event): string {
  const mention = mentions.find((one) => one.word === word);
  const isOther = participants.every(({ slot, entity }) => slot !== "subject" || entity?.id !== mention?.entity.id);
  const isObject = word.tag === "PRP" && word.head === clause && /^(he|she|it)$/.test(pronounOf(word) ?? "") && isOther;
  if (!mention || !isObject || !isSure(mention)) return text.slice(word.start, word.end);
  const { named, name, kind } = mention.entity;
  if (named && kind === "character") return name;
  return kind === "thing" ? `the ${name}` : word.text;
}

function verbOf({ verb, clause }: Event): string {
  const [lemma = ""] = verb.split(" ");
  const [denial, copula] = [childrenOf(clause, "advmod").find(isDenial)?.lemma, childOf(clause, "cop")];
  if (copula || lemma === "be") return denial ? `is ${denial}` : "is";
  if (childOf(clause, "aux:pass")) return ["is", denial, clause.lower].filter(Boolean).join(" ");
  if (denial === "never") return `never ${thirdPerson(lemma)}`;
  const isAble = childrenOf(clause, "aux").some((one) => /^(can|could)$/.test(one.lemma));
  return denial ? `${isAble ? "cannot" : "does not"} ${lemma}` : thirdPerson(lemma);
}

/** What the subject does, in the present tense and the sentence's own words. */
export function describeDeed(event: Event, sentence: Sentence): string {
  const words = completionOf(event, sentence);
  const rest = words.map((word, place) => {
    const isJoined = place > 0 && at(words, place - 1).end === word.start;
    return (isJoined ? "" : " ") + wordingOf(word, sentence, event);
  });
  return capitalised(verbOf(event) + rest.join(""));
}

/** A main clause of the narrator's, in which something happens that can be told in a line. */
export function isWorthALine(event: Event, sentence: Sentence): boolean {
  const { clause, status, claimedBy, verb } = event;
  if (!isMainClause(clause) || claimedBy || status === "unreal" || isBareSpeechVerb(verb)) return false;
  const words = completionOf(event, sentence);
  const isWhole = [...childrenOf(clause, "obj", "ccomp", "xcomp")].every((word) => words.includes(word));
  const isTold = status === "true" ? isEvent(clause) : childrenOf(clause, "advmod").some(isDenial);
  return (
    isWhole &&
    isTold &&
    (words.some(({ class: kind }) => kind !== "ADV") || !SLIGHT.has(verb)) &&
    !words.some(({ lower }) => lower === "each")
  );
}
