import type { Finding, Passage, SetAside } from "../../../shared/continuity";
import { distinct } from "../../../shared/lists";
import { keyOfDeed, type OwnFact } from "../bible";
import { type Book, evidenceOf, keyOfTrait, numberOf } from "../book";
import { spanOf } from "../reader";
import type { Judge } from "../models";
import { deniedAbilities } from "./errors/abilities";
import { changedAttributes } from "./errors/attributes";
import { deadActing } from "./errors/deaths";
import { conflictingKin } from "./errors/kinship";
import { usedWhenGone } from "./errors/possessions";
import { slips } from "./errors/slips";
import { driftingNames } from "./errors/spelling";
import { inTwoPlaces } from "./errors/whereabouts";
import { clauseOver } from "./frames";
import { Narrative } from "./narrative";
import type { Side, Suspect } from "./suspect";

const DETECTORS = [
  changedAttributes,
  deadActing,
  usedWhenGone,
  inTwoPlaces,
  conflictingKin,
  deniedAbilities,
  driftingNames,
  slips,
];
/** The judge has only to find the reader's view plausible, but must be sure of a guess. */
const NEEDED = { read: { entailed: 0.05, contradicted: 0.5 }, guessed: { entailed: 0.9, contradicted: 0.95 } };

async function isConfirmed(suspect: Suspect, judge: Judge | undefined): Promise<boolean> {
  const { follows = [], excludes, isGuess } = suspect;
  if (!judge) return !isGuess;
  const needed = isGuess ? NEEDED.guessed : NEEDED.read;
  for (const [passage, claim] of follows) if ((await judge(passage, claim)).entailed < needed.entailed) return false;
  return !excludes || (await judge(...excludes)).contradicted >= needed.contradicted;
}

/** The pairs of sentences that conflict, in the order of the later ones. */
export async function contradictionsIn(book: Book, own: OwnFact[], judge: Judge | undefined): Promise<Suspect[]> {
  const [narrative, confirmed] = [new Narrative(book, own), [] as Suspect[]];
  for (const suspect of DETECTORS.flatMap((detect) => detect(narrative))) {
    if (await isConfirmed(suspect, judge)) confirmed.push(suspect);
  }
  const inOrder = confirmed.sort((a, b) => numberOf(a.later) - numberOf(b.later));
  return distinct(distinct(inOrder, idOf), ({ later, about }) => `${numberOf(later)}|${about?.id}`);
}

const idOf = ({ about, key }: Suspect) => `${about?.id ?? ""}|${key}`;

function passageOf(side: Side, kind: Suspect["kind"]): Passage {
  const word = "trait" in side ? side.trait.word : side.word;
  const clause = clauseOver(word, side);
  const isAside = ({ relation }: typeof word) => /^(conj|advcl|parataxis|cc|mark|ccomp)$/.test(relation);
  const { start, end } = kind === "spelling" ? word : spanOf(word.relation === "amod" ? word.head! : clause, isAside);
  const event = side.sentence.events.find((one) => one.clause === clause);
  return {
    ...evidenceOf(side),
    focus: { start: side.sentence.start + start, end: side.sentence.start + end },
    fact: "trait" in side ? keyOfTrait(side.trait) : event && kind !== "spelling" ? keyOfDeed(event) : null,
  };
}

/** The record of something set aside, under any name that its member has since gone by. */
export function setAsideIn(book: Book, all: SetAside[], key: string, id: string | undefined): SetAside | null {
  const member = id === undefined ? undefined : book.cast.withId(id);
  const isAbout = (name: string) =>
    member ? [member.name, ...member.aliases].includes(name) || book.cast.named(name) === member : name === "";
  return all.find((one) => one.key === key && isAbout(one.about)) ?? null;
}

export function findingOf(book: Book, suspect: Suspect, setAside: SetAside[]): Finding {
  const { key, kind, message, about, earlier, later } = suspect;
  const own = "own" in earlier && earlier.own;
  return {
    id: idOf(suspect),
    key,
    kind,
    message,
    about: about ? { id: about.id, name: about.name } : null,
    earlier: own ? { entryId: own.entry.id, text: own.text } : passageOf(earlier, kind),
    later: passageOf(later, kind),
    setAside: setAsideIn(book, setAside, key, about?.id),
  };
}
