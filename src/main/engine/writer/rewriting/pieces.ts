import { openQuotes } from "../../../../shared/quotes";
import { splitSentences } from "../../../../shared/sentences";
import type { Span } from "../../../../shared/story";
import { countWords } from "../../../../shared/words";

/** In words. The judge sees a small change best in a short piece, and does not read to the end of one over the most. */
export const PIECE = { least: 6, speech: 45, most: 80 };

/** The stretches that are told again one by one. Each is a sentence, with the next if it is very short or a speech goes on. */
export function piecesOf(passage: string): Span[] {
  const pieces: Span[] = [];
  for (const sentence of splitSentences(passage)) {
    const last = pieces.at(-1);
    const text = last ? passage.slice(last.start, last.end) : "";
    const both = last ? passage.slice(last.start, sentence.end) : "\n";
    const leadsOn = countWords(text) < PIECE.least || openQuotes(text).length > 0;
    if (last && leadsOn && !/\n\s*\n/.test(both) && countWords(both) <= PIECE.speech) last.end = sentence.end;
    else pieces.push({ ...sentence });
  }
  return pieces;
}
