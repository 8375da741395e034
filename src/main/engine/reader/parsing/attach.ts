import { at } from "../../../../shared/lists";
import type { Word } from "./word";

/** Mends one fault that the network is prone to, at one word, by changing heads and relations. */
type Repair = (words: Word[], heads: number[], index: number) => void;

/** Both halves of a name were given to a verb, each as an argument of its own. */
const splitName: Repair = (words, heads, index) => {
  const [first, second] = [at(words, index), words[index + 1]];
  const isOneName =
    second &&
    heads[index + 1] === heads[index] &&
    /^(nsubj|obj|obl)/.test(first.relation) &&
    (first.relation === second.relation || words[index - 1]?.lower === "the") &&
    [first, second].every((one) => one.index > 0 && /^\p{Lu}\p{Ll}/u.test(one.text) && one.class !== "PRON");
  if (isOneName) [first.relation, heads[index]] = ["compound", index + 1];
};

/** In "she was forty-one", the subject is not that of "forty". */
const halfWord: Repair = (words, heads, index) => {
  const head = at(heads, index);
  const isFirstHalf =
    words[head + 1]?.text === "-" && heads[head] === head + 2 && at(words, head).relation === "compound";
  if (isFirstHalf && /^(nsubj|cop|aux|obl|mark|case|det)/.test(at(words, index).relation)) heads[index] = head + 2;
};

/** In "on the boat’s wet deck", the boat was given to the verb beside the deck, and the preposition to the boat. */
const strayOwner: Repair = (words, heads, index) => {
  if (words[index + 1]?.tag !== "POS" || !/^(nsubj|obj|obl)/.test(at(words, index).relation)) return;
  let owned = index + 2;
  while (/^(amod|compound)$/.test(words[owned]?.relation ?? "")) owned++;
  if (words[owned]?.class !== "NOUN" || heads[owned] !== heads[index] || heads[owned] === owned) return;
  [at(words, index).relation, heads[index]] = ["nmod:poss", owned];
  for (let before = 0; before < index; before++)
    if (heads[before] === index && at(words, before).relation === "case") heads[before] = owned;
};

/** Joins words into the tree that the network's heads give, once it is mended. */
export function attach(words: Word[], given: number[]): void {
  const heads = [...given];
  for (const repair of [halfWord, splitName, strayOwner])
    for (const index of words.keys()) if (heads[index] !== index) repair(words, heads, index);
  for (const [index, word] of words.entries()) {
    if (heads[index] === index) continue;
    word.head = at(words, at(heads, index));
    word.head.children.push(word);
  }
}
