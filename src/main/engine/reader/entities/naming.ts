/** The entity that a name or a noun stands for, going by its words alone. */
import { chancesAmong, type Clues } from "../choice";
import { childOf, type Word, wordSet } from "../parsing/word";
import { genderOf } from "./agreement";
import type { Entity, Gender, Phrase } from "./entity";
import nameGenders from "./name-genders.json";
import { keyOfName, namesFit, parseName, wordsOfName } from "./names";
import { coreOf } from "./phrases";

const KINDS: Record<string, Entity["kind"]> = {
  person: "character",
  animal: "character",
  group: "group",
  place: "place",
  thing: "thing",
};

const COLLECTIVE = wordSet("family party crowd company couple pair crew band army people household audience");

const stated = (gender: Gender | undefined) => ({ gender, certainty: gender && Infinity });

/** Whether two names can be one person's: "Ines" and "Ines Duarte", but not "Mr. Bennet" and "Mrs. Bennet". */
export function sameName(a: Entity, b: Entity): boolean {
  if (a.key === b.key) return true;
  const isSure = ({ certainty = 0 }: Entity) => certainty > 1;
  const gendersDiffer = isSure(a) && isSure(b) && a.gender !== b.gender;
  if (gendersDiffer || a.plural !== b.plural || a.kind !== "character" || b.kind !== "character") return false;
  return namesFit(parseName(a.name), parseName(b.name));
}

/** A character of whom nothing is known but the name. */
export function called(name: string): Entity {
  const [key, words] = [keyOfName(name), wordsOfName(name)];
  return {
    id: key,
    key,
    name,
    kind: "character",
    words,
    named: true,
    plural: false,
    ...stated(parseName(name).gender),
  };
}

/** The cells of a name's vector, as the clues to its gender. */
export function cluesOfName({ vector }: Word): Clues {
  const clues: Clues = { any: 1 };
  vector?.steps.forEach((step, cell) => (clues[cell] = ((step << 24) >> 24) * vector.scale));
  return clues;
}

/** In tenths, so that one person's mentions seldom differ by it. */
const womanlinessOf = (word: Word) =>
  Math.round(10 * chancesAmong(nameGenders, [{ clues: cluesOfName(word) }])[0]!) / 10;

/** "A man", "no sailor" and "strangers" are nobody who has been mentioned. */
export function isIndefinite(word: Word): boolean {
  const determiner = childOf(word, "det", "nmod:poss");
  if (determiner) return /^(an?|another|some|any|no|every|each|many|several|such)$/.test(determiner.lower);
  return word.tag === "NNS" || word.class !== "NOUN" || childOf(word, "nummod") !== undefined;
}

/**
 * The entity that a phrase would bring in, were it new. Two things with the same words get one id, and so do two
 * people with the same words and owner, unless the phrase says that this is another.
 */
export function introduce({ word, text, form, sentence }: Phrase, owner: Entity | undefined): Entity {
  const named = form === "name";
  const acts = word.relation === "nsubj" || word.relation === "nmod:poss";
  const plural = word.tag === "NNS" || (word.tag === "NNPS" && childOf(word, "det") !== undefined);
  const guessed = Object.hasOwn(KINDS, word.kind) ? KINDS[word.kind]! : named && acts ? "character" : "idea";
  const kind = guessed === "character" && (plural || (!named && COLLECTIVE.has(word.lemma))) ? "group" : guessed;
  const common = { kind, plural, owner, animal: word.kind === "animal" };
  if (named)
    return { ...called(text), ...common, womanly: womanlinessOf(word), ...(kind !== "character" && stated(undefined)) };

  const words = coreOf(word).map(({ lemma }) => lemma);
  const key = `${words.join(" ")}${plural ? "+" : ""}`;
  const whose = guessed === "character" && owner ? `${owner.id}/` : "";
  const which = kind !== "thing" && kind !== "idea" && isIndefinite(word) ? `#${sentence}.${word.index}` : "";
  const gender = kind === "character" ? genderOf([word.lemma]) : undefined;
  return { id: whose + key + which, key, name: text, words, named, ...common, ...stated(gender) };
}

/** One entity, with what a later mention adds. A name is kept over a description. */
export function learn(known: Entity, seen: Entity): Entity {
  const [first, second] = seen.named && !known.named ? [seen, known] : [known, seen];
  const { gender, certainty } = (second.certainty ?? 0) > (first.certainty ?? 0) ? second : first;
  const isDescribed = first.named && !second.named;
  return {
    ...first,
    key: seen.named ? seen.key : first.key,
    kind: first.kind === "idea" || (first.named && second.kind === "character") ? second.kind : first.kind,
    words: [...new Set([...first.words, ...second.words])],
    gender,
    certainty,
    owner: seen.owner ?? known.owner,
    animal: first.animal || second.animal,
    formerly:
      isDescribed && (second === known || second.owner)
        ? [...new Set([...(first.formerly ?? []), second.id])]
        : first.formerly,
  };
}

/** The entity once a pronoun has stood for it. One pronoun against many is taken for a slip of the reader's. */
export function gendered(entity: Entity, gender: Gender): Entity {
  const certainty = (entity.certainty ?? 0) + (gender === (entity.gender ?? gender) ? 1 : -1);
  return {
    ...entity,
    kind: "character",
    ...(certainty > 0 ? { gender: entity.gender ?? gender, certainty } : { gender, certainty: 1 }),
  };
}
