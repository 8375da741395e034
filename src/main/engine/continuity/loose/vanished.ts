/** Main characters who drop out of the book with no word of why. */
import { capitalised } from "../../bible";
import type { Book, Member } from "../../book";
import { type Candidate, numberAt } from "./candidate";

/** A main character has this many mentions, and this share of the book's sentences and of its scenes. */
const MAIN = { mentions: 12, sentences: 0.04, scenes: 0.12 };
/** They have vanished if their last mention comes before this share of a book of at least so many scenes. */
const GONE = { before: 0.6, scenes: 4 };

export function vanishedPeople(book: Book): Candidate[] {
  if (book.scenes.length < GONE.scenes) return [];
  const isMain = ({ kind, isNamed, appearances, mentions }: Member) =>
    kind === "character" &&
    isNamed &&
    appearances.size > Math.max(1, MAIN.scenes * book.scenes.length) &&
    mentions >= Math.max(MAIN.mentions, MAIN.sentences * book.length);
  const people = book.cast.members.filter((member) => member.mentions >= MAIN.mentions && isMain(member));
  const lasts = people.map((member) => ({ member, last: book.placesOf(member).at(-1)! }));
  const gone = lasts.filter(({ last }) => numberAt(last) < GONE.before * book.length);
  // Where most of them go, the book is a collection of stories.
  if (gone.length > 1 && 2 * gone.length >= people.length) return [];
  return gone.map(({ member, last }) => {
    const name = capitalised(member.phrase);
    const closes = [`${name} is dead.`, `${name} has gone away.`, `${name} is left behind.`];
    const message = `${name} is not mentioned again after this.`;
    return { kind: "vanished", key: "", about: member, message, ...last, isFelt: true, closes, matter: member };
  });
}
