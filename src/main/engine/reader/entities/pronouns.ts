/** What a pronoun may stand for, besides the entity of one earlier mention. */
import type { Pronoun } from "./agreement";
import type { Entity, Mention, Phrase } from "./entity";
import { conjunctsOf } from "./phrases";

export function unresolved(pronoun: Pronoun): Entity {
  const plural = pronoun === "they" || pronoun === "we";
  const kind = pronoun === "it" ? "idea" : plural ? "group" : "character";
  const entity: Entity = { id: pronoun, key: pronoun, name: pronoun, kind, words: [pronoun], named: false, plural };
  return pronoun === "he" || pronoun === "she" ? { ...entity, gender: pronoun, certainty: Infinity } : entity;
}

const several = (members: Entity[]): Entity => ({
  ...unresolved("they"),
  id: members.map(({ id }) => id).join("&"),
  name: members.map(({ name }) => name).join(" and "),
  members,
});

/** "They" after "Ana and Bo" is both of them. */
export function partyOf(mention: Mention, window: Mention[]): Entity {
  const first = mention.word.relation === "conj" ? mention.word.head! : mention.word;
  const conjuncts = conjunctsOf(first);
  if (conjuncts.length === 1) return mention.entity;
  const party = window.filter(({ word, sentence }) => sentence === mention.sentence && conjuncts.includes(word));
  return party.length > 1 && party.includes(mention)
    ? several(party.flatMap(({ entity }) => entity.members ?? entity))
    : mention.entity;
}

/** For the subject of a narrated sentence or of its second half, the subject before. */
export function topicBefore(phrase: Phrase, window: Mention[]): Entity | undefined {
  const isSubject = ({ word, quotation }: Phrase) => !quotation && word.relation.startsWith("nsubj");
  const isTopic = (one: Phrase) => isSubject(one) && one.word.head?.relation === "root";
  const own = window.filter(({ sentence }) => sentence === phrase.sentence);
  if (isSubject(phrase) && phrase.word.head?.relation === "conj") return own.findLast(isTopic)?.entity;
  if (!isTopic(phrase) || own.some(({ entity }) => entity.kind === "character")) return undefined;
  return window.findLast((one) => one.sentence === phrase.sentence - 1 && isTopic(one))?.entity;
}
