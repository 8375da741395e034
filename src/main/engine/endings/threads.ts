/** The threads still open in a story, as things for an ending to settle. */
import { SETTLED } from "../../../shared/endings";
import type { Book, Scene } from "../book";
import { type OpenThread, threadsIn } from "../continuity";
import type { Sentence, World } from "../reader";
import { type Aim, heroOf, pendingIn } from "./aims";
import { contentOf, overlap } from "./ranking";

export interface Loose extends Aim {
  kind: keyof typeof SETTLED;
  anchor: Sentence;
  /** @param ending The sentences by which `world` goes on from the last scene. */
  isClosedBy(world: World, ending: Sentence[]): boolean;
}

const MOST_THREADS = 3;

const isSettleable = (thread: OpenThread): thread is OpenThread & Pick<Loose, "kind"> => thread.kind in SETTLED;

/** What would settle a thread, in the bare words that steer a small writer. */
export function factFor({ kind, key, about, line }: OpenThread, hero: string): string {
  return {
    want: pendingIn(line.sentence)[0]?.fact ?? `${about.name} get ${key.split("|").at(-1)}`,
    lost: `${hero} find ${about.name}`,
    unused: `${hero} take out ${about.name}`,
    vanished: `${about.name} come back`,
  }[kind];
}

/** The latest few in these scenes of a book, latest first. */
export function looseIn(book: Book, scenes: Scene[]): Loose[] {
  const openAfter = (world?: World) => threadsIn(book.excerpt(scenes, world)).filter(isSettleable);
  const hero = heroOf(scenes.flatMap(({ sentences }) => sentences))?.name ?? "they";
  return openAfter()
    .slice(-MOST_THREADS)
    .reverse()
    .map((thread) => {
      const anchor = thread.line.sentence;
      return {
        kind: thread.kind,
        anchor,
        fact: factFor(thread, hero),
        isClosedBy: (world, ending) =>
          overlap(contentOf(ending), contentOf([anchor])) > 0 &&
          !openAfter(world).some((one) => one.key === thread.key && one.line.sentence === anchor),
      };
    });
}
