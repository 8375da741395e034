/** How much of a text's end is enough to know it by. */
const ENDING = 80;

/**
 * Where the text that a draft continues now ends, or null if its ending has been rewritten.
 * Going by content and not by position, it is right again after any undo or redo.
 */
export function endOfAsked(asked: string, text: string): number | null {
  const written = asked.trimEnd();
  const ending = written.slice(-ENDING);
  const start = text.startsWith(written) ? written.length - ending.length : text.lastIndexOf(ending);
  if (start < 0) return null;
  const end = start + ending.length;
  return text.slice(end).trim() ? end : text.length;
}
