/** How much each member matters in a book: whether lists show it, and whether they show it first. */
import { sum } from "../../../../shared/lists";
import { NARRATOR } from "../../reader";
import type { Member } from "./member";

/** How many mentions put a member among the main ones: a few, or one for so many sentences of the book. */
const MAIN = { named: { least: 1, sentences: 600 }, other: { least: 2, sentences: 250 } };
/** In a book of more sentences than this, someone who is only in one scene does not recur. */
const LONG = 1000;

interface Sized {
  /** In sentences. */
  length: number;
  scenes: unknown[];
}

function isSeldom({ length }: Sized, member: Member): boolean {
  const { least, sentences } = member.isNamed ? MAIN.named : MAIN.other;
  return member.mentions < least + Math.floor(length / sentences);
}

/** "The stranger" recurs as one person. "A servant", brought in anew in scene after scene, is many. */
export function isPassing(book: Sized, member: Member): boolean {
  if (member.entry || member.isNamed || member.id === NARRATOR.key) return false;
  if (member.kind !== "character") return member.kind === "group";
  if (isSeldom(book, member)) return true;
  const scenes = [...member.appearances.values()];
  const arrivals = scenes.filter((tallies) => tallies.some(({ isNew }) => isNew)).length;
  // One noun can draw a long run of pronouns that are meant for someone else.
  const isOnce =
    book.length > LONG && ((scenes.length === 1 && book.scenes.length > 3) || sum(member.nouns.values()) < 4);
  return isOnce || (arrivals > 1 && 3 * arrivals > scenes.length);
}

export const isMinor = (book: Sized, member: Member) =>
  !member.entry && (isSeldom(book, member) || isPassing(book, member));
