/** Other versions of a proposed sentence, without the part in which a small model tends to stop making sense. */
import { countWords } from "../../../shared/words";
import { markerOf, type Sentence, spanOf, type Word } from "../reader";

const NEEDS_PLACE = /^(be|put|lay|set|place|keep|look|come|go|get|hang|lean|fill|lie|stand|cover|make)$/;

/** Whether a word heads a clause or a phrase that the sentence could end before. */
function isTackedOn(word: Word, { text, events }: Sentence): boolean {
  const { start, end } = spanOf(word);
  if (!events.some(({ clause }) => clause.relation === "root" && clause.end <= start)) return false;
  if (/^obl/.test(word.relation))
    return (
      end >= text.length - 1 &&
      !/^(to|into|onto|of|out|off|for|about|at)\b/.test(markerOf(word)) &&
      !NEEDS_PLACE.test(word.head!.lemma)
    );
  if (!events.some(({ clause }) => clause === word)) return false;
  const isSetOff = text.slice(start - 2, start + 1).includes(",");
  return word.relation === "conj" || (["advcl", "parataxis", "acl:relcl"].includes(word.relation) && isSetOff);
}

/** The sentence cut before each thing that it tacks on. Speech is left alone. */
export function repairsOf(sentence: Sentence): string[] {
  const { text, words, narration } = sentence;
  if (narration.length < words.length) return [];
  return words
    .filter((word) => isTackedOn(word, sentence))
    .map((word) => `${text.slice(0, spanOf(word).start).replace(/[\s,;:—-]+(and|but|so)?[\s,]*$/, "")}.`)
    .filter((cut) => countWords(cut) >= 4);
}
