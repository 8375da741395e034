import type { DraftSentence } from "../../../shared/story";
import { countWords } from "../../../shared/words";
import type { Sentence } from "../reader";

const count = (text: string, pattern: RegExp) => text.match(pattern)?.length ?? 0;

/** Writes quotation marks and apostrophes as the story does. */
function typeset(text: string, curly: boolean): string {
  const straight = text.replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  if (!curly) return straight;
  return straight
    .replace(/(^|[\s(])"/g, "$1“")
    .replaceAll('"', "”")
    .replace(/(^|[\s(“])'/g, "$1‘")
    .replaceAll("'", "’");
}

/** A proposal as one whole sentence with its quotes closed, or nothing if it cannot be one. */
export function wholeSentence(proposal: string, curly: boolean): DraftSentence | undefined {
  let text = typeset(proposal.trim().replace(/\s+/g, " "), false);
  if (!/^["']?[\p{L}\p{N}].*[.!?…]["']?$/u.test(text) || /[[\]{}<>|*#_=/\\]|\uFFFD/.test(text) || countWords(text) < 3)
    return undefined;
  if (count(text, /(?<=^|\s)'/g) !== count(text, /(?<=[.,!?])'/g) || count(text, /\(/g) !== count(text, /\)/g))
    return undefined;
  if (count(text, /"/g) % 2 === 1) {
    if (/(^|\s)"[^"]+$/.test(text)) text += '"';
    else if (count(text, /"/g) === 1 && text.endsWith('"')) text = text.slice(0, -1);
    else return undefined;
  }
  text = text.replace(/\p{L}/u, (first) => (/^["']?\p{L}/u.test(text) ? first.toUpperCase() : first));
  return { text: typeset(text, curly), startsParagraph: /^\s*\n/.test(proposal) };
}

/** The sentence cut before each clause that it tacks on, since that is where a small model stops making sense. */
export function clauseCuts({ text, words, narration, events }: Sentence): string[] {
  if (narration.length < words.length) return [];
  const firstOf = (word: (typeof words)[number]): number => Math.min(word.start, ...word.children.map(firstOf));
  return events
    .filter(({ clause }) => ["conj", "advcl", "parataxis", "acl:relcl"].includes(clause.relation))
    .filter(({ clause }) => events.some((main) => main.clause.relation === "root" && main.clause.index < clause.index))
    .filter(
      ({ clause }) => clause.relation === "conj" || text.slice(firstOf(clause) - 2, firstOf(clause) + 1).includes(","),
    )
    .map(({ clause }) => `${text.slice(0, firstOf(clause)).replace(/[\s,;:—-]+(and|but|so)?[\s,]*$/, "")}.`)
    .filter((cut) => countWords(cut) >= 4);
}
