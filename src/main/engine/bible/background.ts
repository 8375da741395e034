/** What the bible says of those who are on the page, as a few sentences to go before the story in a prompt. */
import { grouped } from "../../../shared/lists";
import type { Sheet } from "../../../shared/sheet";
import type { Book, Member } from "../book";
import { endOf, membersIn, stillTrueOf } from "./present";
import type { OwnFact } from "./own-facts";
import { capitalised, uncapitalised, wordingOf } from "./wording";

/** Whoever is in this many of the last sentences is on the page. */
const ON_THE_PAGE = 12;
/** In characters: how much of the bible a prompt holds, and how much of the story's end it is sure to hold as written. */
const PROMPT = { background: 420, story: 1000 };

/** The number of the first sentence that a prompt is sure to show. */
function firstShown(book: Book): number {
  let number = book.length;
  let room = PROMPT.story;
  for (const { digest } of endOf(book).reverse()) {
    for (const { start, end } of [...digest.sentences].reverse()) {
      if ((room -= end - start + 1) < 0) return number;
      number--;
    }
  }
  return number;
}

/** Those on the page, after those who go by these names. */
export function presentIn(book: Book, names: string[]): Member[] {
  const last = endOf(book).at(-1);
  const there = last ? membersIn(book, last, last.sentences.slice(-ON_THE_PAGE)) : [];
  return [...new Set([...names.flatMap((name) => book.cast.named(name) ?? []), ...there])];
}

/** The first line of each field, then the second of each, and so on. */
const claimsOn = ({ lines }: Sheet) =>
  grouped(lines, ({ field }) => field)
    .flatMap((same) => same.map(({ claim }, turn) => ({ claim, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ claim }) => claim);

/**
 * The writer's own facts come first, then the lines of any sheet that is given, and then the latest facts.
 * @param room In characters.
 */
export function backgroundOf(
  book: Book,
  present: Member[],
  own: OwnFact[],
  room = PROMPT.background,
  sheets: Sheet[] = [],
): string {
  const shownFrom = firstShown(book);
  const freshFrom = endOf(book)[0]?.first;
  function sentencesOn(member: Member): string[] {
    const written = own.filter(({ entry }) => entry.id === member.id);
    const isSomeone = member.isNamed || member.entry;
    // A sheet has been checked, so beside one only the latest facts are told unchecked.
    const from = sheets.some(({ id }) => id === member.id) ? (freshFrom ?? 0) : 0;
    const standing = isSomeone ? stillTrueOf(book, member, freshFrom) : [];
    const gathered = standing.filter(({ number }) => number >= from && number < shownFrom);
    return [
      ...written.map(({ sentence }) => sentence.text.replace(/^(She|He)\b/, () => member.name)),
      ...sheets.filter(({ id }) => id === member.id).flatMap(claimsOn),
      ...gathered.reverse().map((fact) => `${capitalised(member.phrase)} ${uncapitalised(wordingOf(fact))}.`),
    ];
  }
  const all = present.flatMap((member) => [...new Set(sentencesOn(member))].map((text, turn) => ({ text, turn })));
  // Each has its first sentence before any has its second.
  const chosen = new Set([...all].sort((a, b) => a.turn - b.turn).filter(({ text }) => (room -= text.length + 1) >= 0));
  return all
    .filter((one) => chosen.has(one))
    .map(({ text }) => text)
    .join(" ");
}
