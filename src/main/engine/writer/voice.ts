import { sum } from "../../../shared/lists";
import { countWords } from "../../../shared/words";
import { type Narration, narrationOf, type Sentence, speaksAs, type Tense, wordsOfName } from "../reader";
import { LENGTHS, type Steer } from "./steer";
import type { Quotes } from "./wording";

/** How the story is told, which new sentences must keep to. */
export interface Voice {
  tense: Tense;
  /** Whether the narrator may say "I", and "you". */
  firstPerson: boolean;
  secondPerson: boolean;
  quotes: Quotes;
  /** The usual number of words in a sentence of narration, and the steer that asks for it. */
  length: number;
  manner: Steer["manner"];
  /** With nothing on the page, any name will do. */
  isOpen: boolean;
  /** So will "I", unless the writer has chosen another person. */
  isPersonOpen: boolean;
  /** Every word that the story and its goals have used, in lower case. A name outside them is a stranger. */
  words: ReadonlySet<string>;
}

const RECENT_SENTENCES = 30;
/** Until a page has shown its own length of sentence, it counts as having a few of these. */
const PLAIN = { words: 12, sentences: 2 };

/** @param given What is known of the scene's person and tense. The rest is taken from the last sentences. */
export function voiceOf(story: Sentence[], goals: Sentence[], background: string, given: Partial<Narration>): Voice {
  const recent = story.slice(-RECENT_SENTENCES);
  const shown = narrationOf(recent);
  const person = given.person ?? shown.person;
  const told = [...recent, ...goals];
  const count = (pattern: RegExp) => recent.filter(({ text }) => pattern.test(text)).length;
  const lengths = recent.filter(({ speeches }) => speeches.length === 0).map(({ text }) => countWords(text));
  const length = (sum(lengths) + PLAIN.words * PLAIN.sentences) / (lengths.length + PLAIN.sentences);
  return {
    tense: given.tense ?? shown.tense,
    firstPerson: person === "first" || goals.some((sentence) => speaksAs(sentence, "I", "we")),
    secondPerson: person === "second" || goals.some((sentence) => speaksAs(sentence, "you")),
    quotes: {
      curly: told.some(({ text }) => /[“”‘’]/.test(text)),
      single: count(/(^|\s)['‘]\p{Lu}/u) > count(/["“]/),
    },
    length,
    manner: length <= LENGTHS.short ? "short" : length >= LENGTHS.long ? "long" : undefined,
    isOpen: told.length === 0,
    isPersonOpen: told.length === 0 && !given.person,
    words: new Set([
      ...[...story, ...goals].flatMap(({ words }) => words.map(({ lower }) => lower)),
      ...wordsOfName(background),
    ]),
  };
}
