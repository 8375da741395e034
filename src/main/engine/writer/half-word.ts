/**
 * Finishing a half-typed word. A model that is shown “cupb” sees pieces that it has never met. So the word is taken
 * off the prompt, and the model may write only what spells it again.
 */
import type { Vocabulary } from "../runtime";
import { barAllBut } from "./barring";

/** In characters: how far back a word is looked for. */
const RECENT = 10_000;

/** A text without its last word, and that word with the space before it. */
export function splitLastWord(text: string): [before: string, word: string] {
  const word = / ?[\p{L}\p{M}]{1,40}$/u.exec(text.slice(-41))?.[0] ?? "";
  return [text.slice(0, text.length - word.length), word];
}

/** Bars every token with which `written` would stop agreeing with `typed`. */
export function holdTo(typed: string, written: string, logits: Float32Array, vocabulary: Vocabulary): void {
  const rest = typed.slice(written.length);
  if (!rest) return;
  const agrees = (piece: string) => piece !== "" && (piece.startsWith(rest) || rest.startsWith(piece));
  barAllBut(agrees, logits, vocabulary, vocabulary.encode(rest)[0]);
}

/** A word is whole if a space follows it, or if it is an article or the text has it elsewhere. */
export function mayEndMidWord(text: string): boolean {
  const [before, last] = splitLastWord(text);
  const word = last.trim().toLowerCase();
  if (/^(|an?|the|i)$/.test(word)) return false;
  return !before
    .slice(-RECENT)
    .toLowerCase()
    .split(/[^\p{L}\p{M}]+/u)
    .includes(word);
}
