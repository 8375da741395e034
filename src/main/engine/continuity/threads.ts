/** What a story has opened and not closed. */
import { distinct } from "../../../shared/lists";
import type { Book, Scene } from "../book";
import type { Judge } from "../models";
import { spelledOut } from "../reader";
import { type Candidate, numberAt, type OpenThread, threadOf } from "./loose/candidate";
import { lostThings, unusedThings } from "./loose/things";
import { vanishedPeople } from "./loose/vanished";
import { unmetWants } from "./loose/wants";

export type { OpenThread };

const MOST_OF_A_KIND = 12;
/** The judge must be this sure that a thread is opened, and may not think it this likely to be closed. */
const JUDGED = { opened: 0.5, closed: 0.3 };
/** How many of the last passages about a thread's matter are looked at for its close. */
const LOOKED_AT = 4;

function candidatesIn(book: Book, isWanted: (candidate: Candidate) => boolean): Candidate[] {
  return [unmetWants, lostThings, unusedThings, vanishedPeople]
    .flatMap((find) =>
      distinct(find(book).filter(isWanted), ({ key, about }) => `${about.id}|${key}`).slice(0, MOST_OF_A_KIND),
    )
    .sort((a, b) => numberAt(a) - numberAt(b));
}

type Place = { scene: Scene; sentence: number };

const sentencesAround = ({ scene, sentence }: Place) => scene.sentences.slice(Math.max(0, sentence - 1), sentence + 2);

/** A sentence between its neighbours, with its people named. */
const passageAt = (place: Place) =>
  sentencesAround(place)
    .map((one) => spelledOut(one))
    .join(" ");

async function isBorneOut(book: Book, candidate: Candidate, judge: Judge): Promise<boolean> {
  const { kind, opens, closes, matter } = candidate;
  const opening =
    kind === "want"
      ? passageAt(candidate)
      : sentencesAround(candidate)
          .map(({ text }) => text)
          .join(" ");
  if (opens && (await judge(opening, opens)).entailed < JUDGED.opened) return false;
  // Someone's going is told in their last passages, and anything else is closed after it is opened.
  const places = book.placesOf(matter).filter((place) => kind === "vanished" || numberAt(place) > numberAt(candidate));
  for (const passage of places.slice(-LOOKED_AT).reverse().map(passageAt)) {
    for (const claim of closes) if ((await judge(passage, claim)).entailed >= JUDGED.closed) return false;
  }
  return true;
}

/** All that seems to be open, however slight, in reading order. An ending may settle any of it. */
export const threadsIn = (book: Book): OpenThread[] => candidatesIn(book, () => true).map(threadOf);

/** Those that a reader would feel, and that the judge, once it is installed, does not doubt. */
export async function looseThreadsIn(book: Book, judge: Judge | undefined): Promise<OpenThread[]> {
  const threads: OpenThread[] = [];
  for (const candidate of candidatesIn(book, ({ isFelt }) => isFelt))
    if (!judge || (await isBorneOut(book, candidate, judge))) threads.push(threadOf(candidate));
  return threads;
}
