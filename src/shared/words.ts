/** White space, dashes and ellipses part words. A single hyphen does not. */
const BETWEEN_WORDS = /[\s—–―…]+|-{2,}|\.{3,}/u;

/** How many words a text has. A mark on its own is not one. */
export function countWords(text: string): number {
  return text.split(BETWEEN_WORDS).filter((piece) => /[\p{L}\p{N}]/u.test(piece)).length;
}
