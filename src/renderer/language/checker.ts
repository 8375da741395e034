import nspell from "nspell";
import type { WordList } from "../../shared/calls/language";
import { stemOf } from "./words";

/** Looking for words two edits away takes seconds beyond this length. */
const LONGEST_TO_SUGGEST = 18;

/** Hunspell's rules, with allowance for how fiction is written. It takes words as `wordsToCheck` gives them. */
export function createChecker(list: WordList) {
  const hunspell = nspell(list);
  const knows = (word: string) =>
    hunspell.correct(word) || hunspell.correct(word.normalize("NFD").replace(/\p{M}/gu, ""));
  return {
    isCorrect(word: string): boolean {
      // A dropped g, or a word before a closing single quote.
      if (word.endsWith("'")) return knows(word.slice(0, -1)) || knows(`${word.slice(0, -1)}g`);
      return knows(word) || knows(stemOf(word)) || knows(stemOf(stemOf(word)));
    },
    suggest: (word: string) => (word.length > LONGEST_TO_SUGGEST ? [] : hunspell.suggest(word)),
  };
}
