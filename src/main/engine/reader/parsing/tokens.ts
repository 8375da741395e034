import type { Span } from "../../../../shared/story";

export interface Token extends Span {
  text: string;
}

const LETTER = "[\\p{L}\\p{M}\\p{N}]";
const CLITIC = `(?:n't|'(?:s|re|ve|ll|d|m))(?!${LETTER})`;

/** Words as the treebanks cut them: "did" and "n't", "Ana" and "'s", and a hyphen on its own. */
const TOKEN = new RegExp(
  [
    `(?:mrs?|ms|dr|prof|st|capt|rev|sgt|lt)\\.(?= ${LETTER})`,
    "(?:\\p{L}\\.){2,}",
    "\\p{N}+(?:[.,:]\\p{N}+)+",
    `(?<=${LETTER})${CLITIC}`,
    "can(?=not\\b)",
    `(?:(?!${CLITIC})(?:${LETTER}|(?<=${LETTER})'(?=${LETTER})))+`,
    "\\.{2,}|-{2,}",
    "[^\\s*_\\p{Cf}]",
  ].join("|"),
  "giu",
);

/** The words and marks of a sentence, with straight quotes. Emphasis marks are left out. */
export function tokenise(sentence: string): Token[] {
  const straight = sentence.replace(/[“”«»]/g, '"').replace(/[‘’ʼ]/g, "'");
  return [...straight.matchAll(TOKEN)].map(({ 0: text, index }) => ({
    text: text.normalize("NFC"),
    start: index,
    end: index + text.length,
  }));
}
