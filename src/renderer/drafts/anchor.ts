import { z } from "zod";

/** How much of a text's end is enough to know it by. */
const ENDING = 80;

/** A place in a scene, known by the words before it, so that it is right again after any undo, redo or reopening. */
export const Anchor = z.object({
  ending: z.string(),
  /** Where those words began. */
  start: z.int(),
  /** The white space between them and the place. */
  gap: z.string(),
});
export type Anchor = z.output<typeof Anchor>;

export function anchorAfter(before: string): Anchor {
  const written = before.trimEnd();
  const ending = written.slice(-ENDING);
  return { ending, start: written.length - ending.length, gap: before.slice(written.length) };
}

/** Where the text that a draft continues now ends, or null if its ending has been rewritten. */
export function placeOf({ ending, start }: Anchor, text: string): number | null {
  const found = text.startsWith(ending, start) ? start : text.lastIndexOf(ending);
  if (found < 0) return null;
  const end = found + ending.length;
  return text.slice(end).trim() ? end : text.length;
}

/** The text on either side of the place, which is the end if it has been lost. */
export function around(anchor: Anchor, text: string): { before: string; after: string } {
  const place = placeOf(anchor, text) ?? text.length;
  const end = place + (text.startsWith(anchor.gap, place) ? anchor.gap.length : 0);
  return { before: text.slice(0, end), after: text.slice(end) };
}
