/** How much each passage has to do with someone, from where the reader has found them. */
import { sum } from "../../../../shared/lists";
import type { Book, Member } from "../../book";
import { passagesOfBook } from "./book-passages";

/** Someone stays in the story between their mentions, and the reader misses some. This much is left a passage away. */
const LINGERING = 0.8;

/** The places of the passages in which a member is mentioned or speaks. */
export function placesWith(book: Book, member: Member): number[] {
  const { byScene } = passagesOfBook(book);
  return [...member.appearances].flatMap(([place, tallies]) => {
    const lines = book.scenes[place]!.digest.quotations.filter(
      ({ speaker }) => book.cast.of(place, speaker) === member,
    );
    const mentioning = new Set(tallies.flatMap(({ sentences }) => sentences));
    return byScene[place]!.filter(
      ({ start, end, sentences }) =>
        sentences.some((number) => mentioning.has(number)) ||
        lines.some((line) => line.start < end && start < line.end),
    ).map((passage) => passage.place);
  });
}

/** For each of `count` passages, how near it is to one of these places. Someone who is seldom there counts for more. */
export function nearnessTo(places: number[], count: number): Float32Array {
  const nearness = new Float32Array(count);
  if (places.length === 0) return nearness;
  for (const place of places) nearness[place] = 1;
  for (let place = 1; place < count; place++)
    nearness[place] = Math.max(nearness[place]!, LINGERING * nearness[place - 1]!);
  for (let place = count - 2; place >= 0; place--)
    nearness[place] = Math.max(nearness[place]!, LINGERING * nearness[place + 1]!);
  const rarity = Math.log(1 + count / sum(nearness));
  return nearness.map((share) => share * rarity);
}

/** People are described when they come in, so the earlier of their passages count for more. */
export function earlinessOf(places: number[], count: number): Float32Array {
  const earliness = new Float32Array(count);
  [...new Set(places)].sort((a, b) => a - b).forEach((place, order) => (earliness[place] = (order + 1) ** -0.5));
  return earliness;
}
