import type { OwnFact } from "../bible";
import { Book } from "../book";
import type { World } from "../reader";
import type { Judge } from "../models";
import { contradictionsIn } from "./check";

/** What is wrong with a World that goes on from the book's last scene, if anything: in all that is new, or from a sentence on. */
export type Guard = (continued: World, from?: number) => Promise<string | undefined>;

/** Puts new sentences through the same check as the writer's. Its cost grows with the book, so give it a condensed one. */
export function guardOf(book: Book, own: OwnFact[], judge: Judge | undefined): Guard {
  const last = book.scenes.findLast(({ world }) => world.length > 0);
  return async (world, from = last?.world.length ?? 0) => {
    if (!last) return undefined;
    const scenes = book.scenes.slice(0, last.place + 1).map((scene) => (scene === last ? { ...scene, world } : scene));
    const found = await contradictionsIn(new Book(scenes, book.entries, book.lexicon), own, judge);
    return found.find(({ later }) => later.scene.place === last.place && later.sentence.index >= from)?.message;
  };
}
