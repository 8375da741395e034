import type { BibleEntry } from "../../../shared/bible";
import { endOf, entryFor, membersIn, type OwnFact, stillTrueOf } from "../bible";
import type { Book } from "../book";
import type { Judge } from "../models";
import type { World } from "../reader";
import { contradictionsIn } from "./check";
import { Narrative } from "./narrative";

/** What is wrong with a World that goes on from the book's last scene, if anything: in all that is new, or from a sentence on. */
export type Guard = (continued: World, from?: number) => Promise<string | undefined>;

/**
 * Puts new sentences through the same check as the writer's: against the last scenes as they are written, and against
 * what the whole book has said of those who are in them.
 */
export function guardOf(
  book: Book,
  ownFactsIn: (entries: BibleEntry[]) => Promise<OwnFact[]>,
  judge: Judge | undefined,
): Guard {
  const scenes = endOf(book);
  const last = scenes.at(-1);
  const present = scenes.flatMap((scene) => membersIn(book, scene, scene.sentences));
  const isWhole = (scenes[0]?.first ?? 0) === 0;
  return async (world, from = last?.length ?? 0) => {
    if (!last) return undefined;
    const members = [
      ...new Set([...present, ...membersIn(book, last, world.sentences(world.length - last.length + 1))]),
    ];
    const known = members.filter(({ entry, isNamed }) => entry ?? (isNamed && !isWhole));
    const earlier = known
      .flatMap((member) => stillTrueOf(book, member))
      .filter(({ number }) => number < scenes[0]!.first);
    const excerpt = book.excerpt(scenes, world, known.map(entryFor));
    const narrative = new Narrative(excerpt, await ownFactsIn(excerpt.entries), earlier);
    return (await contradictionsIn(narrative, judge, excerpt.scenes.at(-1)!.first + from))[0]?.message;
  };
}
