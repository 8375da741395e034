/** Suspects as the writer sees them, with what has been set aside. */
import type { Finding, Passage, SetAside } from "../../../shared/continuity";
import { distinct, grouped } from "../../../shared/lists";
import { anchorOf, type Book, evidenceOf, numberOf, statementOf } from "../book";
import { clauseOver } from "../reader";
import { phraseAround } from "./matters";
import { type Conflict, type Side, type Suspect, wordOf } from "./suspect";

/** These say only that a standing fact is broken, so they are known by that fact, whichever sentence first breaks it. */
const STANDING = new Set<Suspect["kind"]>(["death", "ability", "possession"]);

const idOf = ({ about, key }: Suspect) => `${about?.id ?? ""}|${key}`;

function sideKnownBy({ kind, earlier, later }: Suspect): Side | undefined {
  const side = STANDING.has(kind) ? earlier : later;
  return kind === "spelling" || side.scene.place < 0 ? undefined : side;
}

export function passageOf(side: Side, kind?: Suspect["kind"]): Passage {
  const word = wordOf(side);
  const clause = clauseOver(side.sentence, word);
  const { start, end } = kind === "spelling" ? word : phraseAround(word, side);
  const event = side.sentence.events.find((one) => one.clause === clause);
  return {
    ...evidenceOf(side),
    focus: { start: side.sentence.start + start, end: side.sentence.start + end },
    fact:
      "trait" in side
        ? side.stated.key
        : side.statement
          ? side.statement.statement.key
          : event && kind !== "spelling"
            ? statementOf(event).key
            : null,
  };
}

/** The records with this key, under any name that a member has since gone by. */
export function setAsideIn(book: Book, all: SetAside[], key: string, id: string | undefined): SetAside[] {
  const member = id === undefined ? undefined : book.cast.withId(id);
  const isAbout = (name: string) =>
    member ? [member.name, ...member.aliases].includes(name) || book.cast.named(name) === member : name === "";
  return all.filter((one) => one.key === key && isAbout(one.about));
}

/** @param first The first suspect with the same key. A record with no place is of that one, the only one that was shown. */
function covers(book: Book, { place, reason }: SetAside, suspect: Suspect, first: Suspect): boolean {
  const side = sideKnownBy(suspect);
  if (!side) return true;
  const found = place && book.locate(place);
  const number = place ? found && found.scene.first + found.sentence : numberOf(sideKnownBy(first) ?? side);
  // If a sentence is a lie or was misread, then to return from it is no change.
  return number === numberOf(side) || (reason !== "changed" && number === numberOf(suspect.earlier));
}

/** What was counted out needs no judge, and the reader's facts word a conflict best. */
const likelihoodOf = ({ chance = Infinity, ground }: Conflict) => Math.min(2, chance + Number(ground === "facts"));

/** Of those that say the same, only the first is open at a time: to mend it often mends the rest. */
export function findingsIn(book: Book, conflicts: Conflict[], all: SetAside[]): Finding[] {
  const surestFirst = (a: Conflict, b: Conflict) => Number(b.isSure) - Number(a.isSure);
  const likeliestFirst = (a: Conflict, b: Conflict) => surestFirst(a, b) || likelihoodOf(b) - likelihoodOf(a);
  const inOrder = [...conflicts].sort((a, b) => numberOf(a.later) - numberOf(b.later));
  const shown = grouped(inOrder, idOf).flatMap((alike) => {
    const first = alike[0]!;
    const records = setAsideIn(book, all, first.key, first.about?.id);
    const marked = alike.map((suspect) => ({
      suspect,
      setAside: records.find((record) => covers(book, record, suspect, first)) ?? null,
    }));
    marked.sort((a, b) => surestFirst(a.suspect, b.suspect));
    return distinct(marked, ({ setAside }) => setAside).map((one, turn) => ({ ...one, id: `${idOf(first)}|${turn}` }));
  });
  shown.sort((a, b) => numberOf(a.suspect.later) - numberOf(b.suspect.later) || likeliestFirst(a.suspect, b.suspect));
  return distinct(shown, ({ suspect }) => numberOf(suspect.later)).map(({ id, suspect, setAside }) => {
    const { key, kind, message, about, earlier, later, isSure } = suspect;
    const { own } = earlier;
    const side = sideKnownBy(suspect);
    return {
      id,
      key,
      place: side && anchorOf({ scene: side.scene, sentence: side.sentence.index }),
      kind,
      isSure,
      message,
      about: about ? { id: about.id, name: about.name } : null,
      earlier: own ? { entryId: own.entry.id, text: own.text } : passageOf(earlier, kind),
      later: passageOf(later, kind),
      setAside,
    };
  });
}
