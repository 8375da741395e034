/** How people's names are built, and when two can be one person's. */
import { LRUCache } from "lru-cache";
import { wordSet } from "../parsing/word";
import { genderOf } from "./agreement";
import type { Gender } from "./entity";

/** "Lady Catherine de Bourgh" has a title and three parts; "Witch of the West" has one part, and is of the West. */
export interface Name {
  titles: string[];
  parts: string[];
  of: string;
  gender: Gender | undefined;
}

/** Nobody has two of a kind: Mrs. Webb is not Miss Webb, and Old Tom is not Young Tom. */
const EXCLUSIVE = [wordSet("mr mrs miss master sir lady lord king queen prince princess"), wordSet("old young little")];
const BEFORE_A_GIVEN_NAME =
  wordSet(`miss master sir lady lord king queen prince princess aunt auntie uncle cousin father
  mother sister brother grandma grandpa granny nana saint don dona old young little`);
const BEFORE_A_SURNAME =
  wordSet(`mr mrs ms mx dr doctor prof professor madam madame monsieur mademoiselle herr frau señor
  señora captain capt colonel col major general lieutenant lt commander admiral corporal private sheriff constable inspector
  detective sergeant sgt officer agent judge reverend rev nurse count countess duke duchess baron baroness
  marquis marquess marquise mlle mme signor signora signorina fräulein fraulein comrade president governor`);
export const ENDEARMENTS = wordSet("the my our dear dearest poor oh");

export const wordsOfName = (name: string): string[] =>
  name
    .toLowerCase()
    .normalize("NFC")
    .replace(/['’]s$/, "")
    .match(/[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}]+)*/gu)
    ?.map((word) => word.replace("’", "'")) ?? [];

function analysed(text: string): Name {
  const all = wordsOfName(text);
  const cut = all.includes("of", 1) ? all.indexOf("of", 1) : all.length;
  const words = all.slice(0, cut).filter((word, index) => !ENDEARMENTS.has(word) || index === cut - 1);
  const isTitle = (word: string) => BEFORE_A_GIVEN_NAME.has(word) || BEFORE_A_SURNAME.has(word);
  // With nothing after it, a title is the name: "the Queen".
  const first = words.findIndex((word, index) => !isTitle(word) || index === words.length - 1);
  const [titles, parts] = [words.slice(0, Math.max(0, first)), words.slice(Math.max(0, first))];
  const of = all.slice(cut + 1).filter((word) => word !== "the");
  return { titles, parts, of: of.join(" "), gender: genderOf(titles.length > 0 ? titles : parts.slice(0, 1)) };
}

const parsed = new LRUCache<string, Name>({ max: 5000, memoMethod: analysed });

export const parseName = (text: string): Name => parsed.memo(text);

/** The same for every way of typing one name. */
export function keyOfName(text: string): string {
  const { titles, parts, of } = parseName(text);
  return `name:${[...titles, ...parts, ...(of ? ["of", of] : [])].join(" ")}`;
}

/** Whether something in two names shows that they are two people's. */
export function namesClash(a: Name, b: Name): boolean {
  const differ = (ours: unknown, theirs: unknown) => Boolean(ours && theirs && ours !== theirs);
  const titleIn = (kind: Set<string>, { titles }: Name) => titles.find((title) => kind.has(title));
  return (
    differ(a.gender, b.gender) ||
    differ(a.of, b.of) ||
    EXCLUSIVE.some((kind) => differ(titleIn(kind, a), titleIn(kind, b)))
  );
}

/** Whether one name is the other, or a part of it. `alike` says which first names count as one. */
export function namesFit(a: Name, b: Name, alike = (one: string, other: string) => one === other): boolean {
  const [short, long] = a.parts.length <= b.parts.length ? [a, b] : [b, a];
  if (short.parts.length === 0 || namesClash(a, b)) return false;
  const isSurname = short.parts.length === 1 && short.titles.some((title) => BEFORE_A_SURNAME.has(title));
  if (isSurname) return short.parts[0] === long.parts.at(-1);
  return short.parts.every((part, index) => long.parts.includes(part) || (index === 0 && alike(part, long.parts[0]!)));
}
