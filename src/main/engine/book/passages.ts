import type { Span } from "../../../shared/story";
import type { Sentence } from "../reader";

/**
 * In characters. A passage ends with the paragraph that takes it past `enough`, or the sentence that takes it past
 * `usual`. A sentence that is longer than `most` is cut.
 */
const LENGTH = { least: 60, enough: 150, usual: 250, most: 500 };
const PIECE = new RegExp(`\\S[^]{0,${LENGTH.most - 1}}(?=\\s|$)|\\S{1,${LENGTH.most}}`, "g");

/** Two or three sentences that are found together. Its span is within its scene. */
export interface Passage extends Span {
  /** The numbers of its sentences. */
  sentences: number[];
}

function piecesOf(text: string, { start, end }: Span): Span[] {
  if (end - start <= LENGTH.most) return [{ start, end }];
  return Array.from(text.slice(start, end).matchAll(PIECE), ({ 0: piece, index }) => ({
    start: start + index,
    end: start + index + piece.length,
  }));
}

/** Cuts fall at paragraphs where they can, so an edit moves few of them. */
export function passagesIn(text: string, sentences: Span[]): Passage[] {
  const passages: Passage[] = [];
  function hasRoom(last: Passage, { start, end }: Span): boolean {
    const length = start - last.start;
    const startsParagraph = text.slice(last.end, start).includes("\n");
    if (length >= (startsParagraph ? LENGTH.enough : LENGTH.usual)) return false;
    return length <= LENGTH.least || end - last.start <= LENGTH.most;
  }
  sentences.forEach((sentence, number) => {
    for (const piece of piecesOf(text, sentence)) {
      const last = passages.at(-1);
      if (last && hasRoom(last, piece)) {
        last.end = piece.end;
        last.sentences.push(number);
      } else passages.push({ ...piece, sentences: [number] });
    }
  });
  return passages;
}

/** More words to find some sentences by: the names that their pronouns and speeches stand for, and "buy" for "bought". */
export function unsaidIn(sentences: Sentence[]): string {
  const meant = sentences.flatMap(({ mentions, speeches }) => [
    ...mentions.filter(({ form }) => form !== "name").map(({ entity }) => entity),
    ...speeches.flatMap(({ speaker }) => speaker ?? []),
  ]);
  const names = meant.filter(({ named }) => named).map(({ name }) => name);
  const irregular = sentences.flatMap(({ words }) => words.filter(({ lower, lemma }) => !lower.startsWith(lemma)));
  return [...new Set([...names, ...irregular.map(({ lemma }) => lemma)])].join(" ");
}
