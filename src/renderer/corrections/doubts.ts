/** Whether some words that spell a member's name stand for that member. What is in doubt is left to the writer. */
import type { CastMention } from "../../shared/bible";
import { inflect, looksPast } from "../language/inflection";
import { type Member, namesOf } from "../reader/cast";
import { isSurname, type Occurrence, ownWords, TITLE, wordsOf } from "./names";

/** It may be an ordinary word, or it may be somebody else. */
export type Doubt = "word" | "person";

const WOMAN = /^(mrs|ms|miss|lady|dame|aunt|auntie|mother|sister|queen|princess)\b/i;
const MONTH = /^(April|May|June|August)$/;
const DETERMINER = /^(a|an|the|my|your|his|our|their)$/i;
/** Besides a main verb, what can come straight after the subject of a sentence. */
const AFTER_SUBJECT =
  /^(and|or|is|was|has|does|did|can|cannot|could|will|would|shall|should|may|might|must|who|herself|himself|never|always|still|just|then|now|too|also|\p{L}+n['’]t|\p{L}{3,}ly)$/u;
const OPENS_SENTENCE = /(^|\n|[.!?…:][”’"')]*\s+|[“‘("]|\s')[\s—]*$/;

const isCapitalised = (word: string) => /^\p{Lu}\p{Ll}/u.test(word);
const plainTitle = (title: string) => title.toLowerCase().replace(".", "");

/** A word in -s is a verb's if the language also has it in -ing: "walks", but not "petals". */
const gerundsOf = (word: string) =>
  [/s$/, /es$/, /ies$/]
    .filter((ending) => ending.test(word))
    .flatMap(
      (ending) =>
        inflect(
          word.replace(ending, (cut) => (cut === "ies" ? "y" : "")),
          "gerund",
        ).spellings,
    );

/** Where people mostly "walked", what ends in -s after a name is likelier a noun: "Rose bushes". */
function isToldInPast(text: string): boolean {
  const verbs = [...text.matchAll(/\b(?:s?he|\p{Lu}\p{Ll}+) (\p{Ll}+)/gu)].map(([, verb = ""]) => verb);
  return verbs.filter(looksPast).length > verbs.filter((verb) => /[^isua]s$|^(is|has)$/.test(verb)).length;
}

function neighboursOf(text: string, { start, end }: Pick<Occurrence, "start" | "end">) {
  const lead = text.slice(Math.max(0, start - 60), start);
  const previous = /(\p{L}[\p{L}’'-]*|\b(?:Mrs?|Ms|Mx|Dr|Prof)\.)[^\S\n]$/iu.exec(lead)?.[1] ?? "";
  const next = /^[^\S\n](\p{L}[\p{L}’']*)/u.exec(text.slice(end, end + 40))?.[1] ?? "";
  const opens = !previous && OPENS_SENTENCE.test(lead);
  return { previous, next, opens, previousOpens: OPENS_SENTENCE.test(lead.slice(0, -previous.length - 1)) };
}

/** The words of which `doubtsAbout` must know whether the language has them. */
export function wordsToLookUp(member: Member, texts: string[]): string[] {
  const own = new Set(namesOf(member).flatMap(wordsOf));
  const around = texts.flatMap((text) =>
    [...text.matchAll(/[\p{L}\p{M}]+/gu)]
      .filter(([word]) => own.has(word))
      .map(({ 0: word, index }) => neighboursOf(text, { start: index, end: index + word.length })),
  );
  const words = [...own, ...around.flatMap(({ previous, next }) => [previous, ...gerundsOf(next)])];
  return [...new Set(words.map((word) => word.toLowerCase()))].filter(Boolean);
}

/**
 * Makes the test for one member. It takes a text, a place in it, and the reader's mention of the member there:
 * null if the reader has found none, and undefined in a text that the reader does not read.
 * @param known Those of `wordsToLookUp` that are ordinary words.
 */
export function doubtsAbout(member: Member, others: Member[], known: ReadonlySet<string>) {
  const names = namesOf(member);
  const titles = new Set(names.flatMap(wordsOf).map(plainTitle));
  const isWoman = (one: Member) => namesOf(one).some((name) => WOMAN.test(name));
  const bearers = new Map<string, Member[]>();
  for (const other of others.filter(({ kind }) => kind === "character")) {
    for (const word of namesOf(other).flatMap((name) => (/['’]s?\s/.test(name) ? [] : [name, ...ownWords(name)])))
      bearers.set(word, [...(bearers.get(word) ?? []), other]);
  }
  const isPresent = (word: string) => !looksPast(word) && gerundsOf(word).some((gerund) => known.has(gerund));
  const tenses = new Map<string, boolean>();
  const isInPast = (text: string) => tenses.get(text) ?? tenses.set(text, isToldInPast(text)).get(text);

  return (text: string, found: Occurrence, mention: CastMention | null | undefined): Doubt | null => {
    if (mention?.pinned) return null;
    const { form } = found;
    const { previous, next, opens, previousOpens } = neighboursOf(text, found);
    const followsTitle = TITLE.test(previous) && isCapitalised(previous) && previous !== "The";
    const followsName =
      !followsTitle && isCapitalised(previous) && !(previousOpens && known.has(previous.toLowerCase()));

    if (member.kind === "character" && !form.includes(" ")) {
      const isFamily = isSurname(form, names);
      if (isFamily && (followsName || (followsTitle && !titles.has(plainTitle(previous))))) return "person";
      // A wife's bare surname is as a rule her husband, whether or not the cast has him.
      if (isFamily && !followsTitle && names.some((name) => /^Mrs\b/.test(name) && name.endsWith(form)))
        return "person";
      const sharers = followsTitle && isFamily ? [] : (bearers.get(form) ?? []);
      const isLikeliest = mention && isFamily && !isWoman(member) && sharers.every(isWoman);
      if (sharers.length > 0 && !isLikeliest) return "person";
    } else if (!mention && others.some((other) => namesOf(other).includes(form))) return "person";

    if (!known.has(form.toLowerCase()) || followsTitle) return null;
    if (member.kind !== "character" || !isCapitalised(form)) return mention === null ? "word" : null;
    if (DETERMINER.test(previous) || followsName || isCapitalised(next) || text[found.end] === "-") return "word";
    const hasOwnCapital = !opens && isCapitalised(text.slice(found.start, found.end)) && !MONTH.test(form);
    if (hasOwnCapital) return null;
    const isVerb = looksPast(next) || (isPresent(next) && !isInPast(text));
    const suitsName = next === "" || AFTER_SUBJECT.test(next) || isVerb || (!opens && mention);
    return suitsName && mention !== null ? null : "word";
  };
}
