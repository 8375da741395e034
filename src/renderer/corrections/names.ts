/** What becomes of each way of writing a name, and where a text has them. */
import { sum } from "../../shared/lists";
import type { Span } from "../../shared/story";
import { capitalised } from "../controls/wording";

export const TITLE =
  /^(the|mrs?|ms|mx|miss|master|dr|doctor|prof|professor|sir|dame|lady|lord|aunt|auntie|uncle|captain|colonel|major|father|mother|sister|brother|king|queen|prince|princess|old|little)\.?$/i;
const BEFORE_SURNAME = /^(Mrs?|Ms|Mx|Miss|Dr|Doctor|Prof|Professor|Captain|Colonel|Major)\b/;
const LETTER = "[\\p{L}\\p{M}\\p{N}]";

export const wordsOf = (name: string) => name.split(/\s+/).filter(Boolean);
/** A name without its titles, unless it is nothing else. */
export function ownWords(name: string): string[] {
  const own = wordsOf(name).filter((word) => !TITLE.test(word));
  return own.length > 0 ? own : wordsOf(name);
}

const titlesOf = (name: string) => wordsOf(name).filter((word) => !ownWords(name).includes(word));

/** Whether a word of a name is a family's: it comes after a first name, or straight after a title such as Mrs. */
export const isSurname = (word: string, names: string[]) =>
  names.some(
    (name) => ownWords(name).slice(1).includes(word) || (BEFORE_SURNAME.test(name) && wordsOf(name).at(-1) === word),
  );

/** A first name and a surname, where the main name has only one of them and the others give the rest. */
function fullName(old: string, aliases: string[]): string[] {
  const own = ownWords(old);
  const [word = ""] = own;
  if (own.length > 1) return own;
  const named = aliases
    .map(ownWords)
    .filter((words) => words.every((each) => /^\p{Lu}/u.test(each) || words.length > 2));
  const fuller = named.find((words) => words.length > 1 && [words[0], words.at(-1)].includes(word));
  const surname = named.find(([only = "", more]) => !more && isSurname(only, aliases));
  return fuller ?? (surname && !isSurname(word, [old, ...aliases]) ? [word, ...surname] : own);
}

/** Which word takes the place of which: a first name of the first name, and a surname of the surname. */
function pairWords(old: string, next: string, aliases: string[]): Map<string, string> {
  const to = ownWords(next);
  const from = to.length > 1 ? fullName(old, aliases) : ownWords(old);
  if (from.length === to.length) return new Map(from.map((word, at) => [word, to[at]!]));
  const gone = from.filter((word) => !to.includes(word));
  const come = to.filter((word) => !from.includes(word));
  const pairs = gone.flatMap((word): [string, string][] => {
    if (word === from[0] && !isSurname(word, [old, ...aliases])) return come.includes(to[0]!) ? [[word, to[0]!]] : [];
    const isReplaced = word === from.at(-1) && come.includes(to.at(-1)!) && (to.length > 1 || from.length === 1);
    return isReplaced ? [[word, to.at(-1)!]] : [];
  });
  return new Map(pairs);
}

/**
 * Each way in which the text may write the old name, with a first guess at the new.
 * A nickname stays as it is, and so does a title, unless the new name brings another.
 */
export function formsOf(old: string, next: string, aliases: string[], isPerson: boolean): Map<string, string> {
  const bare = (name: string) => name.replace(/^the\s+/i, "");
  if (!isPerson)
    return new Map([...aliases.map((alias) => [bare(alias), bare(alias)] as const), [bare(old), bare(next)]]);
  const pairs = pairWords(old, next, aliases);
  const [oldTitles, newTitles] = [titlesOf(bare(old)).join(" "), titlesOf(bare(next)).join(" ")];
  const whole = ownWords(next).length > 1 ? fullName(old, aliases).join(" ") : ownWords(old).join(" ");
  function changed(form: string): string {
    const own = ownWords(form).join(" ");
    const titles = titlesOf(form).join(" ");
    if (form !== `${titles} ${own}`.trim()) return form.replace(/\S+/g, (word) => pairs.get(word) ?? word);
    const words =
      own === whole && own.includes(" ") ? ownWords(next) : ownWords(form).map((word) => pairs.get(word) ?? word);
    return [(titles && titles === oldTitles && newTitles) || titles, ...words].join(" ").trim();
  }
  return new Map([old, ...aliases, ...pairs.keys()].map((form) => [bare(form), changed(bare(form))]));
}

const plain = (text: string) => text.replaceAll("’", "'").replace(/\s/g, " ");

export interface Occurrence extends Span {
  form: string;
  replacement: string;
}

/**
 * Makes a search for the forms as whole words, as written, capitalised or in capitals.
 * It passes over them inside the longer names of others: renaming Bennet leaves Mrs. Bennet alone.
 */
export function searchFor(forms: Map<string, string>, othersNames: string[]): (text: string) => Occurrence[] {
  const known = new Map<string, Omit<Occurrence, keyof Span> | null>();
  const casings = [(text: string) => text.toUpperCase(), capitalised, (text: string) => text];
  const changing = [...forms.keys()].filter((form) => forms.get(form) !== form);
  for (const cased of casings) {
    for (const name of othersNames.filter((name) => changing.some((form) => name.includes(form)))) {
      // "Nora’s father" is somebody else, but the Nora in it is not.
      if (!/['’]s?\s/.test(name)) known.set(plain(cased(name)), null);
    }
    for (const [form, next] of forms)
      known.set(plain(cased(form)), next === form ? null : { form, replacement: cased(next) });
  }
  const source = [...known.keys()]
    .sort((a, b) => b.length - a.length)
    .map((name) =>
      name
        .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")
        .replaceAll("'", "['’]")
        .replaceAll(" ", "[^\\S\\n]"),
    )
    .join("|");
  const pattern = new RegExp(`(?<!${LETTER})(?:${source})(?!${LETTER})`, "gu");
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ 0: words, index }) => {
      const found = known.get(plain(words));
      return found ? [withPossessive(text, { ...found, start: index, end: index + words.length })] : [];
    });
}

/** "James’ hat" becomes "Tom’s hat", unless that mark closes a speech. */
function withPossessive(text: string, found: Occurrence): Occurrence {
  const { start, end, replacement } = found;
  const [, mark] = /^s(['’]) \p{L}/u.exec(text.slice(end - 1, end + 3)) ?? [];
  if (!mark || /s$/i.test(replacement)) return found;
  const before = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const open = sum([...before.matchAll(/(‘|(?<!\S)')|[^\ss]['’](?!\p{L})/gu)].map(([, opens]) => (opens ? 1 : -1)));
  return open > 0 ? found : { ...found, end: end + 1, replacement: `${replacement}${mark}s` };
}
