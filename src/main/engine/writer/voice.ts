import { type Sentence, speaksAs, type Tense, tensesOf, wordsOfName } from "../reader";

/** How the story is told, which new sentences must keep to. */
export interface Voice {
  tense: Tense | undefined;
  firstPerson: boolean;
  secondPerson: boolean;
  curlyQuotes: boolean;
  /** Every word that the story and its goals have used, in lower case. A name outside them is a stranger. */
  words: ReadonlySet<string>;
}

const RECENT_SENTENCES = 30;

export function voiceOf(story: Sentence[], goals: Sentence[], background = ""): Voice {
  const recent = story.slice(-RECENT_SENTENCES);
  const tenses = recent.flatMap(tensesOf);
  const present = tenses.filter((tense) => tense === "present").length;
  const told = [...recent, ...goals];
  return {
    tense:
      story.length === 0 ? "past" : tenses.length === 0 ? undefined : 2 * present > tenses.length ? "present" : "past",
    firstPerson: told.some((sentence) => speaksAs(sentence, "I", "we")),
    secondPerson: told.some((sentence) => speaksAs(sentence, "you")),
    curlyQuotes: told.some(({ text }) => /[“”‘’]/.test(text)),
    words: new Set([
      ...[...story, ...goals].flatMap(({ words }) => words.map(({ lower }) => lower)),
      ...wordsOfName(background),
    ]),
  };
}
