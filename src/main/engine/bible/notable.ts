/** Which traits are shown to the writer. A page with a wrong line is worse than a page without it. */
import { genderOf } from "../reader";
import { add, type Book, type BookFact, isOfSurePeople, remembered } from "../book";

/** In a book of more sentences than this, something that is had once is not worth a line. */
const SHORT_BOOK = 400;

/** A tie that is read this often is believed, though each reading is a guess. */
const OFTEN = 3;

const keyOf = ({ holder, other, trait }: BookFact) => [holder?.id, trait.aspect, other?.id].join("|");

function suitsTie({ holder, other, trait }: BookFact): boolean {
  const [stated, known] = [genderOf([trait.value]), holder?.pronoun];
  return holder !== other && (!stated || known === stated || known === "they");
}

export const notableIn = remembered((book: Book): BookFact[] => {
  const waking = book.held.filter(({ scene }) => scene.mode !== "dream");
  const told = new Map<string, number>();
  for (const held of waking) if (held.trait.kind === "kin") add(told, keyOf(held) + held.trait.value);
  const sure = waking.filter(
    (held) => isOfSurePeople(held) || (told.get(keyOf(held) + held.trait.value) ?? 0) >= OFTEN,
  );
  const denied = new Set(sure.filter(({ trait }) => trait.value === "no").map(keyOf));
  const times = new Map<string, number>();
  for (const held of sure) add(times, keyOf(held));

  return sure.filter((held) => {
    const { trait, other } = held;
    if (trait.aspect.endsWith("kin")) return suitsTie(held);
    // That someone walks or hears is news only of one who could not.
    if (trait.kind === "ability") return denied.has(keyOf(held));
    if (trait.aspect === "holds" && book.length > SHORT_BOOK)
      return trait.other?.word.kind !== "other" && (other?.isNamed || times.get(keyOf(held))! > 1);
    return trait.kind !== "whereabouts" || other?.kind === "place";
  });
});
