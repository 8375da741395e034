/** Gives a word from the thesaurus the ending of the word that it replaces. */
import type { PartOfSpeech } from "../../shared/knowledge";
import { IRREGULAR_PLURALS, IRREGULAR_VERBS, PREFIX } from "./irregular";

export type Form = "plain" | "plural" | "present" | "past" | "participle" | "gerund";

/** An auxiliary, perhaps with a pronoun or an adverb between it and its verb. */
const BETWEEN = "( (not|never|just|always|already|also|all|still|then|even|ever|i|you|he|she|it|we|they|\\w+ly))*";
const BEFORE_PARTICIPLE = new RegExp(
  `(\\b(ha(ve|s|d|ving)|am|is|are|was|were|be|been|being|got)(n't)?|'(ve|d|s|re|m))${BETWEEN} $`,
);
const BEFORE_PLAIN = new RegExp(
  `(\\b(to|do|does|did|can|cannot|could|will|would|shall|should|may|might|must)(n't)?|\\b(can|won)'t|'ll)${BETWEEN} $`,
);

const PASTS = new Set([...IRREGULAR_VERBS.values()].map(({ past }) => past));

export const looksPast = (word: string) =>
  /\p{L}{2}ed$/u.test(word) || PASTS.has(word) || PASTS.has(word.replace(PREFIX, ""));

/**
 * Which form of its lemma a word is.
 * @param before The text before it, which tells "she put" from "to put", and "she walked" from "she had walked".
 */
export function formOf(word: string, lemma: string, partOfSpeech: PartOfSpeech, before: string): Form {
  if (partOfSpeech !== "verb") return partOfSpeech === "noun" && word !== lemma ? "plural" : "plain";
  const lead = before.slice(-80).toLowerCase().replaceAll("’", "'");
  const [verb = ""] = word.split(" ");
  const [plain = ""] = lemma.split(" ");
  const { past, participle } = IRREGULAR_VERBS.get(plain) ?? {};
  const followsAuxiliary = BEFORE_PARTICIPLE.test(lead);
  if (verb === plain) {
    if (verb === participle && followsAuxiliary) return "participle";
    return verb === past && /[\p{L},] $/u.test(lead) && !BEFORE_PLAIN.test(lead) ? "past" : "plain";
  }
  if (verb.endsWith("ing")) return "gerund";
  if (verb.endsWith("s") && verb !== past) return "present";
  if (past !== participle && (verb === past || verb === participle)) return verb === past ? "past" : "participle";
  return followsAuxiliary ? "participle" : "past";
}

/** With "ed" or "ing". A last consonant doubles in a word of one syllable, and in some longer ones. */
function suffixed(verb: string, suffix: string): string[] {
  if (/[aeiou]c$/.test(verb)) return [`${verb}k${suffix}`];
  if (!/([^aeiou]|qu)[aeiou][^aeiouwxy]$/.test(verb)) return [verb + suffix];
  const doubled = verb + verb.slice(-1) + suffix;
  return /^(s?qu|[^aeiou]+)[aeiou].$/.test(verb) ? [doubled] : [verb + suffix, doubled];
}

function withS(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`];
  if (/(s|x|z|ch|sh)$/.test(word)) return [`${word}es`, `${word}${word.slice(-1)}es`, `${word}s`];
  return /[^aeiou]o$/.test(word) ? [`${word}es`, `${word}s`] : [`${word}s`];
}

function plurals(noun: string): string[] {
  const irregular = IRREGULAR_PLURALS.get(noun);
  if (irregular) return [irregular];
  if (/[^siua]s$/.test(noun)) return [noun];
  if (noun.endsWith("sis")) return [noun.replace(/is$/, "es")];
  return [...withS(noun), noun.replace(/(man|wife|child)$/, (last) => IRREGULAR_PLURALS.get(last)!)].filter(
    (plural) => plural !== noun,
  );
}

function pasts(verb: string, form: "past" | "participle"): string[] {
  const irregular = IRREGULAR_VERBS.get(verb);
  if (irregular) return [irregular[form]];
  const stem = verb.replace(/([^aeiou])y$/, "$1i");
  const regular = verb.endsWith("e") ? [`${verb}d`] : stem === verb ? suffixed(verb, "ed") : [`${stem}ed`];
  const prefix = PREFIX.exec(verb)?.[0] ?? "";
  const prefixed = IRREGULAR_VERBS.get(verb.slice(prefix.length));
  return prefixed ? [prefix + prefixed[form], ...regular] : regular;
}

function gerunds(verb: string): string[] {
  if (verb.endsWith("ie")) return [verb.replace(/ie$/, "ying")];
  const keepsE = /^be$|[eoy]e$|^singe$/.test(verb);
  return verb.endsWith("e") && !keepsE ? [verb.replace(/e$/, "ing")] : suffixed(verb, "ing");
}

function spellingsOf(word: string, form: Form): string[] {
  if (form === "plain") return [word];
  if (form === "plural") return plurals(word);
  if (form === "gerund") return gerunds(word);
  if (form === "present") return word === "be" ? ["is"] : word === "have" ? ["has"] : withS(word);
  return pasts(word, form);
}

export interface Inflection {
  /** The ways in which the word that changes may be spelt, likeliest first. A dictionary decides among them. */
  spellings: string[];
  /** The whole phrase, with one of those. */
  phrase: (spelling: string) => string;
}

/** In a phrase it is a verb's first word that changes, and a noun's last or the one before its preposition. */
function headOf(words: string, isNoun: boolean) {
  const pattern = isNoun ? /[^ -]+(?=[ -](of|in|at|for)[ -]|$)/ : /[^ -]+(?= |$)/;
  return { head: pattern.exec(words)?.[0] ?? words, phrase: (head: string) => words.replace(pattern, () => head) };
}

export function inflect(lemma: string, form: Form): Inflection {
  const { head, phrase } = headOf(lemma, form === "plural");
  return { spellings: spellingsOf(head, form), phrase };
}

const ENDINGS: [RegExp, string][] = [
  [/(s|d|ing)$/, ""],
  [/(es|ed)$/, ""],
  [/ing$/, "e"],
  [/ie[sd]$/, "y"],
  [/ying$/, "ie"],
  [/.(ed|ing)$/, ""],
  [/es$/, "is"],
  [/men$/, "man"],
];

/** The lemmas of which these words could be a form. Not all of them need be words. */
export function lemmasOf(words: string, partOfSpeech: "noun" | "verb"): string[] {
  const forms: Form[] = partOfSpeech === "noun" ? ["plural"] : ["present", "past", "participle", "gerund"];
  const { head, phrase } = headOf(words, partOfSpeech === "noun");
  const prefix = PREFIX.exec(head)?.[0] ?? "";
  const irregular = [...IRREGULAR_PLURALS.keys(), ...IRREGULAR_VERBS.keys()].flatMap((word) => [word, prefix + word]);
  const guesses = new Set([...ENDINGS.map(([ending, plain]) => head.replace(ending, plain)), ...irregular]);
  return [...guesses]
    .filter((lemma) => lemma !== head && forms.some((form) => spellingsOf(lemma, form).includes(head)))
    .map(phrase);
}
