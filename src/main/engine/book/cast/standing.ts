/** How much each member matters in a book: whether lists show it, and whether they show it first. */
import { sum } from "../../../../shared/lists";
import type { Lexicon } from "../../commonsense";
import { ANYONE, NARRATOR } from "../../reader";
import type { Member } from "./member";

/** How many mentions put a member among the main ones: a few, or one for so many sentences of the book. */
const MAIN = { named: { least: 1, sentences: 600 }, other: { least: 2, sentences: 250 } };
/** In a book of more sentences than this, someone who is only in one scene does not recur. */
const LONG = 1000;
/** How often such a book must use someone's noun. "The man" needs one more use for so many sentences. */
const CALLED = { least: 4, sentences: 500 };
const SENSES = 3;

interface Sized {
  /** In sentences. */
  length: number;
  scenes: unknown[];
  lexicon: Lexicon;
}

function isSeldom({ length }: Sized, member: Member): boolean {
  const { least, sentences } = member.isNamed ? MAIN.named : MAIN.other;
  return member.mentions < least + Math.floor(length / sentences);
}

/** The reader takes a "lot of bottles" that does something for a person. */
const isBeing = ({ lexicon }: Sized, { noun }: Member) =>
  lexicon.senses(noun, "n").length === 0 || lexicon.isIn(noun, "n", ["person", "animal"], SENSES);

/** "The stranger" recurs as one person. "A servant", brought in anew in scene after scene, is many. */
export function isPassing(book: Sized, member: Member): boolean {
  if (member.entry || member.isNamed || member.id === NARRATOR.key) return false;
  if (member.kind !== "character") return member.kind === "group";
  if (isSeldom(book, member)) return true;
  const scenes = [...member.appearances.values()];
  const arrivals = scenes.filter((tallies) => tallies.some(({ isNew }) => isNew)).length;
  if (arrivals > 1 && 3 * arrivals > scenes.length) return true;
  if (book.length <= LONG) return !isBeing(book, member) && sum(member.nouns.values()) < CALLED.least;
  // One noun can draw a long run of pronouns that are meant for someone else.
  const least = CALLED.least + (ANYONE.has(member.noun) && !member.owner ? book.length / CALLED.sentences : 0);
  const isInOneScene = scenes.length === 1 && book.scenes.length > 3;
  return isInOneScene || sum(member.nouns.values()) < least || !isBeing(book, member);
}

/** "Jove" and "Napoleon" are only ever in someone's mouth. */
const isOffstage = (book: Sized, member: Member) =>
  book.length > LONG &&
  member.isNamed &&
  member.kind === "character" &&
  [...member.appearances.values()].flat().every(({ key, narrated }) => narrated === 0 && key !== NARRATOR.key);

export const isMinor = (book: Sized, member: Member) =>
  !member.entry && (isSeldom(book, member) || isPassing(book, member) || isOffstage(book, member));
