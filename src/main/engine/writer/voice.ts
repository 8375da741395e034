import { sum } from "../../../shared/lists";
import { countWords } from "../../../shared/words";
import { type Sentence, speaksAs, type Tense, tensesOf, wordsOfName } from "../reader";
import { LENGTHS, type Steer } from "./steer";
import type { Quotes } from "./wording";

/** How the story is told, which new sentences must keep to. */
export interface Voice {
  tense: Tense | undefined;
  firstPerson: boolean;
  secondPerson: boolean;
  quotes: Quotes;
  /** The usual number of words in a sentence of narration, and the steer that asks for it. */
  length: number;
  manner: Steer["manner"];
  /** With nothing on the page, any person and any name will do. */
  isOpen: boolean;
  /** Every word that the story and its goals have used, in lower case. A name outside them is a stranger. */
  words: ReadonlySet<string>;
}

const RECENT_SENTENCES = 30;
/** Until a page has shown its own length of sentence, it counts as having a few of these. */
const PLAIN = { words: 12, sentences: 2 };

export function voiceOf(story: Sentence[], goals: Sentence[], background = ""): Voice {
  const recent = story.slice(-RECENT_SENTENCES);
  const tenses = recent.flatMap(tensesOf);
  const present = tenses.filter((tense) => tense === "present").length;
  const told = [...recent, ...goals];
  const count = (pattern: RegExp) => recent.filter(({ text }) => pattern.test(text)).length;
  const lengths = recent.filter(({ speeches }) => speeches.length === 0).map(({ text }) => countWords(text));
  const length = (sum(lengths) + PLAIN.words * PLAIN.sentences) / (lengths.length + PLAIN.sentences);
  return {
    tense:
      story.length === 0 ? "past" : tenses.length === 0 ? undefined : 2 * present > tenses.length ? "present" : "past",
    firstPerson: told.some((sentence) => speaksAs(sentence, "I", "we")),
    secondPerson: told.some((sentence) => speaksAs(sentence, "you")),
    quotes: {
      curly: told.some(({ text }) => /[“”‘’]/.test(text)),
      single: count(/(^|\s)['‘]\p{Lu}/u) > count(/["“]/),
    },
    length,
    manner: length <= LENGTHS.short ? "short" : length >= LENGTHS.long ? "long" : undefined,
    isOpen: told.length === 0,
    words: new Set([
      ...[...story, ...goals].flatMap(({ words }) => words.map(({ lower }) => lower)),
      ...wordsOfName(background),
    ]),
  };
}
