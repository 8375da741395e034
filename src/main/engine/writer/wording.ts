import type { DraftSentence } from "../../../shared/story";
import { countWords } from "../../../shared/words";
import { markerOf, type Sentence, spanOf, type Word } from "../reader";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

export interface Quotes {
  curly: boolean;
  /** Whether speech is in single marks. */
  single: boolean;
}

/** Writes quotation marks and apostrophes as the story does. */
export function typeset(text: string, { curly, single }: Quotes): string {
  const straight = text.replace(/[“”"]/g, single ? "'" : '"').replace(/[‘’]/g, "'");
  if (!curly) return straight;
  return straight
    .replace(/(^|[\s(])"/g, "$1“")
    .replaceAll('"', "”")
    .replace(/(^|[\s(“])'/g, "$1‘")
    .replaceAll("'", "’");
}

/** A proposal as one whole sentence with its quotes closed, or nothing if it cannot be one. What is `begun` stays as typed. */
export function wholeSentence(proposal: string, quotes: Quotes, begun?: DraftSentence): DraftSentence | undefined {
  const given = proposal.trim();
  let text = typeset(given.replace(/\s/g, " "), { curly: false, single: false });
  const own = text.slice(begun?.text.length);
  if (!/^["']?[\p{L}\p{N}].*[.!?…]["']?$/u.test(text) || /[[\]{}<>|*#_=/\\]|\uFFFD/.test(own) || countWords(text) < 3)
    return undefined;
  if (count(text, /(?<=^|\s)'/g) !== count(text, /(?<=[.,!?])'/g) || count(text, /\(/g) !== count(text, /\)/g))
    return undefined;
  if (count(text, /"/g) % 2 === 1) {
    if (/(^|\s)"[^"]+$/.test(text)) text += '"';
    else if (count(text, /"/g) === 1 && text.endsWith('"')) text = text.slice(0, -1);
    else return undefined;
  }
  text = text.replace(/\p{L}/u, (first) => (/^["']?\p{L}/u.test(text) ? first.toUpperCase() : first));
  const added = typeset(text, quotes).slice(begun?.text.length).replace(/ +/g, " ");
  return { text: (begun?.text ?? "") + added, startsParagraph: /^\s*\n/.test(proposal) };
}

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

/** The sentence cut before each thing that it tacks on, since that is where a small model stops making sense. */
export function cutsOf(sentence: Sentence): string[] {
  const { text, words, narration } = sentence;
  if (narration.length < words.length) return [];
  return words
    .filter((word) => isTackedOn(word, sentence))
    .map((word) => `${text.slice(0, spanOf(word).start).replace(/[\s,;:—-]+(and|but|so)?[\s,]*$/, "")}.`)
    .filter((cut) => countWords(cut) >= 4);
}
