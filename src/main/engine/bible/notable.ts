/** Which facts are shown to the writer. A page with a wrong line is worse than a page without it. */
import { at } from "../../../shared/lists";
import { add, type Book, type BookFact, file, type Member, remembered } from "../book";
import { genderOf, isSure } from "../reader";

/** In a book of more sentences than this, something that is had once is not worth a line. */
const SHORT_BOOK = 400;

/** A tie that is read this often is believed, though each reading is a guess. */
const OFTEN = 3;

/** A death is doubted of someone who speaks this often afterwards. */
const OUTLIVED = 5;

/** "He died", of someone who talks on through the book, was said of another. */
export function isOutlived(book: Book, member: Member, number: number): boolean {
  const later = [...member.appearances.keys()].flatMap((place) => {
    const { digest, first } = at(book.scenes, place);
    return digest.quotations.filter(
      (one) => first + one.sentence > number && book.cast.of(place, one.speaker) === member,
    );
  });
  return later.length >= OUTLIVED;
}

const keyOf = ({ holder, other, stated }: BookFact) => `${holder?.number}|${other?.number}|${stated.aspect}`;

function suitsTie({ holder, other, stated }: BookFact): boolean {
  const [gender, known] = [genderOf([stated.value]), holder?.pronoun];
  return holder !== other && (!gender || known === gender || known === "they");
}

/** With those that are struck, since a page offers them back. */
export const notableIn = remembered((book: Book): BookFact[] => {
  const waking = book.facts.filter(({ scene }) => scene.mode !== "dream");
  const told = new Map<string, number>();
  for (const fact of waking) if (fact.stated.kind === "kin") add(told, keyOf(fact) + fact.stated.value);
  const isOften = (fact: BookFact) => fact.stated.kind === "kin" && told.get(keyOf(fact) + fact.stated.value)! >= OFTEN;
  const sure = waking.filter((fact) => isSure({ chance: fact.stated.confidence }) || isOften(fact));
  const denied = new Set(sure.filter(({ stated }) => stated.value === "no").map(keyOf));
  const times = new Map<string, number>();
  for (const fact of sure) if (fact.stated.aspect === "holds") add(times, keyOf(fact));

  return sure.filter((fact) => {
    const { stated, holder, other } = fact;
    if (stated.kind === "life" && holder && stated.confidence < 1) return !isOutlived(book, holder, fact.number);
    if (stated.aspect.endsWith("kin")) return suitsTie(fact);
    // That someone walks or hears is news only of one who could not.
    if (stated.kind === "ability") return denied.has(keyOf(fact));
    if (stated.aspect === "holds" && book.length > SHORT_BOOK)
      return !stated.other?.isAbstract && (other?.isNamed || times.get(keyOf(fact))! > 1);
    return stated.kind !== "whereabouts" || other?.kind === "place";
  });
});

const byMember = remembered((book: Book) => {
  const lists = new Map<Member | undefined, BookFact[]>();
  for (const fact of notableIn(book))
    for (const member of new Set([fact.holder, fact.other])) file(lists, member, fact);
  return lists;
});

/** Those in which a member is the holder or the other. */
export const notableOf = (book: Book, member: Member) => byMember(book).get(member) ?? [];
