import { sum } from "../../../shared/lists";

/** The judge's time goes by the word, and it overlooks a fact in a long sentence. */
const MOST_WORDS = 32;

/**
 * As many clauses of a long sentence as fit, around a word and the name that is nearest to it. What leads up to them
 * comes before what follows, for that is where a sentence says that it is a dream or a supposing.
 */
export function clipped(text: string, word: string, name = word): string {
  const parts = text.split(/(?<=[,;:] |—|--)/);
  const fits = (from: number, to: number) =>
    sum(parts.slice(from, to + 1).map((part) => part.trim().split(" ").length)) <= MOST_WORDS;
  const place = parts.findIndex((part) => part.includes(word));
  if (place < 0 || fits(0, parts.length)) return text;
  const [named = place] = parts
    .flatMap((part, at) => (name.split(" ").some((one) => part.includes(one)) ? at : []))
    .sort((a, b) => Math.abs(a - place) - Math.abs(b - place));
  let [from, to] = [Math.min(place, named), Math.max(place, named)];
  while (from > 0 && fits(from - 1, to)) from--;
  while (to < parts.length - 1 && fits(from, to + 1)) to++;
  return parts
    .slice(from, to + 1)
    .join("")
    .replace(/([,;:] |—|--)$/, ".");
}
