import { at } from "../../../../shared/lists";
import type { Word } from "./word";

const areOneName = (first: Word, second: Word, before: Word | undefined) =>
  /^(nsubj|obj|obl)/.test(first.relation) &&
  (first.relation === second.relation || before?.lower === "the") &&
  [first, second].every(({ text, index, class: kind }) => index > 0 && /^\p{Lu}\p{Ll}/u.test(text) && kind !== "PRON");

/** Joins words into the tree that `heads` gives, and mends two faults that the network has with words in two halves. */
export function attach(words: Word[], heads: number[]): void {
  const isFirstHalf = (index: number) =>
    words[index + 1]?.text === "-" && heads[index] === index + 2 && at(words, index).relation === "compound";
  for (const [index, word] of words.entries()) {
    const [head, next] = [at(heads, index), words[index + 1]];
    if (head === index) continue;
    if (next && heads[index + 1] === head && areOneName(word, next, words[index - 1])) {
      // Both halves of a name were given to a verb, each as an argument of its own.
      word.relation = "compound";
      word.head = next;
    } else {
      // In "she was forty-one", the subject is not that of "forty".
      const isOfWhole = isFirstHalf(head) && /^(nsubj|cop|aux|obl|mark|case|det)/.test(word.relation);
      word.head = at(words, isOfWhole ? head + 2 : head);
    }
    word.head.children.push(word);
  }
}
