/**
 * A question, taken apart into whom it is about and what it asks of them. A novel mostly says "she" where a question
 * says "Ana", and a name outweighs all else in a model's idea of a text. So people are looked for where the reader has
 * found them, and the embedder is given the question in the book's own pronouns.
 */
import type { Span } from "../../../../shared/story";
import { type Book, type Member, remembered, type Scene } from "../../book";
import { NARRATOR } from "../../reader";
import { contentWordsOf, FUNCTION_WORDS, WORD } from "./words";

/** Its span is within the question. */
export interface Asked extends Span {
  member: Member;
  /** As the question calls them. */
  name: string;
}

export interface Question {
  text: string;
  people: Asked[];
  /** Its other words that are worth looking for. */
  words: string[];
  /** Whether a scene is in the part of the book that it is about. */
  covers: (scene: Scene) => boolean;
}

const POSSESSIVES: Record<string, string> = { I: "my", he: "his", she: "her", it: "its", they: "their" };

const wordsOf = (name: string): string[] => name.toLowerCase().match(WORD) ?? [];

/** The words of each name of each character, the most mentioned first. */
const namesOfCast = remembered(({ cast }: Book) => {
  const characters = cast.members
    .filter(({ kind, isNamed }) => kind === "character" && isNamed)
    .map((member) => {
      const proper = [member.name, ...member.aliases.filter((alias) => /^\p{Lu}/u.test(alias))];
      return { member, names: proper.map(wordsOf) };
    });
  return { characters, words: new Set(characters.flatMap(({ names }) => names.flat())) };
});

/** Whoever says "I" in a scene that is told in the first person. */
export const narratorOf = ({ cast }: Book, { place, told }: Scene) =>
  told.person === "first" ? cast.of(place, NARRATOR.key) : undefined;

/** The runs of words that could be names. Where the asker has used no capitals, "small" is still no name. */
function runsIn(book: Book, text: string): Span[] {
  const hasCapitals = /.\p{Lu}/u.test(text.replace(/\bI\b/g, ""));
  const isCommon = (word: string) => (["v", "a"] as const).some((pos) => book.lexicon.senses(word, pos).length > 0);
  const runs: Span[] = [];
  for (const { 0: word, index: start } of text.matchAll(WORD)) {
    const lower = word.toLowerCase();
    const mayBeName = word === lower ? !hasCapitals && !isCommon(lower) : true;
    const isGrammar = FUNCTION_WORDS.has(lower) && (word === lower || start === 0 || word.length === 1);
    if (!mayBeName || isGrammar || !namesOfCast(book).words.has(lower)) continue;
    const last = runs.at(-1);
    if (last && /^\.?\s+$|^[-'’]$/.test(text.slice(last.end, start))) last.end = start + word.length;
    else runs.push({ start, end: start + word.length });
  }
  return runs;
}

/** Whoever goes by just that name, or else whoever has all its words among their names. */
function bearerOf(book: Book, name: string): Member | undefined {
  const { characters } = namesOfCast(book);
  const words = wordsOf(name);
  const bearer =
    characters.find(({ names }) => names.some((one) => one.join() === words.join())) ??
    characters.find(({ names }) => words.every((word) => names.some((one) => one.includes(word))));
  return bearer?.member;
}

function peopleIn(book: Book, text: string): Asked[] {
  const named = runsIn(book, text).flatMap((run) => {
    const name = text.slice(run.start, run.end);
    const member = bearerOf(book, name);
    return member ? [{ ...run, member, name }] : [];
  });
  const called = /\bthe narrator\b/i.exec(text);
  const narrator = called && book.scenes.map((scene) => narratorOf(book, scene)).findLast(Boolean);
  if (narrator)
    named.push({ start: called.index, end: called.index + called[0].length, member: narrator, name: called[0] });
  return named.sort((a, b) => a.start - b.start);
}

function reworded(text: string, people: Asked[], wordFor: (member: Member, isPossessive: boolean) => string): string {
  return people.reduceRight((told, { member, start, end }) => {
    const ending = /^['’]s?(?!\p{L})/u.exec(told.slice(end))?.[0] ?? "";
    return told.slice(0, start) + wordFor(member, ending !== "") + told.slice(end + ending.length);
  }, text);
}

/** @param sceneIds The scenes that it is about, if not all. */
export function questionIn(book: Book, typed: string, sceneIds?: string[]): Question {
  const text = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  const people = peopleIn(book, text);
  const within = sceneIds && new Set(sceneIds);
  return {
    text,
    people,
    words: contentWordsOf(reworded(text, people, () => " ")),
    covers: ({ id }) => within?.has(id) ?? true,
  };
}

/** The question as a scene with this narrator would put it. */
export const inPronouns = ({ text, people }: Question, narrator: Member | undefined) =>
  reworded(text, people, (member, isPossessive) => {
    const pronoun = member === narrator ? "I" : member.pronoun;
    return isPossessive ? POSSESSIVES[pronoun]! : pronoun;
  });
