import { lemmaOf, wordSet } from "../../reader";

/** The closed classes, which say nothing of what a question is about. The last few are what an apostrophe leaves. */
export const FUNCTION_WORDS = wordSet(
  `a an the this that these those there any some one of to in on at by for from with about as into than and or but if not no
  be am is are was were been being do does did has have had can could will would shall should may might must
  what which who whom whose where when why how
  i me my you your he him his she her it its we us our they them their s t d ll re ve m`,
);

export const WORD = /[\p{L}\p{M}\p{N}]+/gu;

/** In lower case, each once. */
export const contentWordsOf = (text: string) =>
  [...new Set(text.toLowerCase().match(WORD))].filter((word) => !FUNCTION_WORDS.has(word));

/** A word, and what it would come from as a verb or as a plural. */
export const formsOf = (word: string) => [...new Set([word, lemmaOf(word, "VBD"), lemmaOf(word, "NNS")])];

/** The words with a capital, but for the first, in lower case. */
export const namesIn = (sentence: string) =>
  (sentence.match(WORD) ?? [])
    .slice(1)
    .filter((word) => /^\p{Lu}./u.test(word))
    .map((word) => word.toLowerCase());
