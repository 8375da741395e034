import { sum } from "../../shared/lists";
import type { Entry } from "../project";
import type { PlacedThread } from "./plot";

/** A silence is long if it takes this share of the book in this many scenes, or else this many words. */
const LONG = { share: 0.15, scenes: 3, words: 20_000 };

export interface Silence {
  /** The scenes that the thread is not in. */
  scenes: Entry[];
  words: number;
  /** It does not come back. */
  isToEnd: boolean;
}

/** Where a thread, once begun, is quiet for long. */
export function silencesOf(thread: Pick<PlacedThread, "scenes" | "isFinished">, book: Entry[]): Silence[] {
  const wordsIn = (scenes: Entry[]) => sum(scenes.map(({ item }) => item.words));
  const total = wordsIn(book);
  const places = book.flatMap(({ item }, at) => (thread.scenes.has(item.id) ? at : []));
  return places
    .map((place, at) => {
      const scenes = book.slice(place + 1, places[at + 1]);
      return { scenes, words: wordsIn(scenes), isToEnd: at === places.length - 1 };
    })
    .filter(({ isToEnd }) => !(isToEnd && thread.isFinished))
    .filter(
      ({ scenes, words }) => words >= LONG.words || (scenes.length >= LONG.scenes && words >= LONG.share * total),
    );
}
