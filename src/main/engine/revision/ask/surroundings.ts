import type { FoundPassage } from "../../../../shared/ask";
import type { Span } from "../../../../shared/story";
import type { Book } from "../../book";
import { type BookPassage, passagesOfBook } from "./book-passages";

/** In characters. */
const LONGEST = 1500;

interface Grown extends Span {
  passage: BookPassage;
  nearest: Span;
}

/** Takes in a passage's neighbours, the later first, for as long as they fit and no other has taken them. */
function grown(all: BookPassage[], passage: BookPassage, owners: Map<BookPassage, Grown>): Grown {
  const { start, end, scene, place } = passage;
  const whole = { passage, start, end, nearest: { start, end } };
  owners.set(passage, whole);
  function takes(neighbour: BookPassage | undefined): boolean {
    if (neighbour?.scene !== scene || owners.has(neighbour)) return false;
    const span = { start: Math.min(whole.start, neighbour.start), end: Math.max(whole.end, neighbour.end) };
    if (span.end - span.start > LONGEST) return false;
    owners.set(neighbour, Object.assign(whole, span));
    return true;
  }
  for (let step = 1, sides = [1, -1]; sides.length > 0; step++)
    sides = sides.filter((side) => takes(all[place + side * step]));
  return whole;
}

/** The best passages, each with what stands around it. No two overlap: one that a better has taken in is marked there. */
export function withSurroundings(book: Book, ranked: BookPassage[], most: number): FoundPassage[] {
  const owners = new Map<BookPassage, Grown>();
  const found: Grown[] = [];
  for (const [order, passage] of ranked.entries()) {
    if (found.length === most) break;
    const nearest = owners.get(passage)?.nearest;
    if (!nearest) found.push(grown(passagesOfBook(book).all, passage, owners));
    else if (order < most) {
      nearest.start = Math.min(nearest.start, passage.start);
      nearest.end = Math.max(nearest.end, passage.end);
    }
  }
  return found.map(({ passage: { scene }, nearest, ...span }) => ({
    ...scene.evidenceIn(span),
    nearest: scene.evidenceIn(nearest),
  }));
}
