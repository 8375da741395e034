/** The entity that a name or a noun stands for, going by its words alone. */
import { childOf, type Word, wordSet } from "../parsing/word";
import { genderOf } from "./agreement";
import type { Entity } from "./entity";
import { coreOf } from "./phrases";

const TITLES = wordSet(`mr mrs ms miss mx dr doctor prof professor sir lady lord madam madame captain capt sheriff
  inspector detective sergeant officer aunt uncle king queen prince princess father sister brother old young little`);

const KINDS: Record<string, Entity["kind"]> = {
  person: "character",
  animal: "character",
  group: "group",
  place: "place",
  thing: "thing",
};

export const isName = (word: Word) =>
  coreOf(word).some((part) => part.class === "PROPN" && /^\p{Lu}/u.test(part.text)) && /^\p{Lu}/u.test(word.text);

const withoutTitles = (words: string[]) => words.filter((word) => !TITLES.has(word));

/** Whether two names can be one person's: "Ines" and "Ines Duarte", but not "Mr. Bennet" and "Mrs. Bennet". */
export function sameName(a: Entity, b: Entity): boolean {
  const [ours, theirs] = [a, b].map(({ name }) => wordsOfName(name)) as [string[], string[]];
  const [oneGender, otherGender] = [genderOf(ours) ?? a.gender, genderOf(theirs) ?? b.gender];
  if ((oneGender && otherGender && oneGender !== otherGender) || a.plural !== b.plural) return false;
  const [short, long] = [withoutTitles(ours), withoutTitles(theirs)].sort((x, y) => x.length - y.length);
  if (ours.join() === theirs.join()) return true;
  const arePeople = a.kind === "character" && b.kind === "character";
  return arePeople && short!.length > 0 && short!.every((word) => long!.includes(word));
}

export const wordsOfName = (name: string): string[] => name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** The entity that a phrase would bring in, were it new. Two nouns with the same words and owner get one id. */
export function introduce(word: Word, text: string, owner: Entity | undefined): Entity {
  const named = isName(word);
  const words = named ? wordsOfName(text) : coreOf(word).map(({ lemma }) => lemma);
  const acts = word.relation === "nsubj" || word.relation === "nmod:poss";
  const plural = word.tag === "NNS" || (word.tag === "NNPS" && childOf(word, "det") !== undefined);
  const guessed = Object.hasOwn(KINDS, word.kind) ? KINDS[word.kind]! : named && acts ? "character" : "idea";
  const gender = guessed === "character" ? genderOf(named ? words.slice(0, 1) : [word.lemma]) : undefined;
  const kind = guessed === "character" && plural ? "group" : guessed;
  const whose = guessed === "character" && !named && owner ? `${owner.id}/` : "";
  const id = named ? `name:${words.join(" ")}` : `${whose}${words.join(" ")}${plural ? "+" : ""}`;
  return { id, name: text, kind, words, named, plural, gender, owner, animal: word.kind === "animal" };
}

/** One entity, with what a later mention adds. A name is kept over a description. */
export function learn(known: Entity, seen: Entity): Entity {
  const [first, second] = seen.named && !known.named ? [seen, known] : [known, seen];
  return {
    ...first,
    kind: first.kind === "idea" || (first.named && second.kind === "character") ? second.kind : first.kind,
    words: [...new Set([...first.words, ...second.words])],
    gender: first.gender ?? second.gender,
    owner: first.owner ?? second.owner,
    animal: first.animal || second.animal,
  };
}
