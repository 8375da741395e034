import type { BibleEntry } from "../../../shared/bible";
import { endOf, entryFor, membersIn, type OwnFact, type SheetModels, stillTrueOf } from "../bible";
import { type Book, numberOf } from "../book";
import type { World } from "../reader";
import { suspectsOf } from "./check";
import { suspectsIn } from "./matters";
import { Narrative } from "./narrative";
import { Pairing } from "./pairs";
import type { Judges } from "./signals";
import type { Topics } from "./topics";
import { canBeSure, verdictOn } from "./verdict";

/** What is wrong with a World that goes on from the book's last scene, if anything: in all that is new, or from a sentence on. */
export type Guard = (continued: World, from?: number) => Promise<string | undefined>;

export interface Checkers extends SheetModels {
  ownFactsIn: (entries: BibleEntry[]) => Promise<OwnFact[]>;
  topics: Topics;
  judges: Judges | undefined;
}

/**
 * Puts new sentences through the same check as the writer's: with the last scenes as they are written, and against
 * all that the whole book has said of those who are in them.
 */
export function guardOf(book: Book, checkers: Checkers): Guard {
  const { ownFactsIn, topics, judges } = checkers;
  const scenes = endOf(book);
  const last = scenes.at(-1);
  const present = scenes.flatMap((scene) => membersIn(book, scene, scene.sentences));
  const isWhole = (scenes[0]?.first ?? 0) === 0;
  const whole = new Pairing(new Narrative(book, []), topics);

  return async (world, from = last?.length ?? 0) => {
    if (!last) return undefined;
    const sentences = world.sentences();
    const members = [...new Set([...present, ...membersIn(book, last, sentences.slice(last.length - 1))])];
    const known = members.filter(({ entry, isNamed }) => entry ?? (isNamed && !isWhole));
    const earlier = known
      .flatMap((member) => stillTrueOf(book, member))
      .filter(({ number }) => number < scenes[0]!.first);
    const excerpt = book.excerpt(scenes, world, known.map(entryFor));
    const ending = new Pairing(new Narrative(excerpt, await ownFactsIn(excerpt.entries), earlier), topics);
    const continued = excerpt.scenes.at(-1)!;

    const close = await suspectsOf(ending, continued.first + from);
    const lines = sentences.slice(from).map((sentence) => ({ scene: last, sentence }));
    await whole.watch(
      lines.flatMap((line) => whole.narrative.knownIn(line)),
      checkers,
    );
    const pairs = lines.flatMap((line) => whole.after(line));
    const distant = suspectsIn(whole.narrative, pairs).filter((one) => numberOf(one.earlier) < last.first + from);
    for (const [pairing, suspects] of [
      [ending, close],
      [whole, distant],
    ] as const)
      for (const suspect of suspects.filter((one) => canBeSure(pairing, one)))
        if ((await verdictOn(suspect, pairing, judges, sentences))?.isSure) return suspect.message;
    return undefined;
  };
}
