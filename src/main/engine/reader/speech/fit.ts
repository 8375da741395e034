/** How well a candidate suits a mention: by kind, by gender, and by the linker's chances. */
import { roughly } from "../choice";
import { genderOf } from "../entities/agreement";
import { ANYONE } from "../entities/descriptions";
import { type Gender, NARRATOR } from "../entities/entity";
import { parseName } from "../entities/names";
import type { Sighting } from "./sketch";
import type { Person, Talk } from "./talk";

export const kindOf = ({ entity: { id, named, plural, kind } }: Person) =>
  /^(he|she|you)$/.test(id) || id === NARRATOR.id
    ? id
    : plural || kind !== "character"
      ? kind
      : named
        ? "named"
        : "unnamed";

export const formOf = ({ form, chance }: Sighting) =>
  form === "he" || form === "she" ? `pronoun ${chance > 0.95 ? "plain" : chance > 0.7 ? "likely" : "unsure"}` : form;

function genderIn({ form, lemma, entity }: Sighting): Gender | undefined {
  return form === "he" || form === "she" ? form : form === "name" ? entity.gender : genderOf([lemma]);
}

export function agreement(one: Sighting, { gender, entity }: Person): string {
  const stated = genderIn(one);
  if (entity.id === NARRATOR.id) return "narrator";
  return !stated
    ? "open"
    : !gender
      ? `unknown ${entity.womanly === undefined ? "" : Math.round(4 * (stated === "she" ? entity.womanly : 1 - entity.womanly))}`.trim()
      : stated === gender
        ? "agrees"
        : `clashes ${roughly(Math.min(entity.certainty ?? 0, 3))}`;
}

const LEANINGS = [0.9, 0.6, 0.3, 0.1, 0.02, 0];

export const leaning = ({ leanings }: Sighting, { entity }: Person) =>
  leanings.size === 0 ? "nowhere" : LEANINGS.find((least) => (leanings.get(entity.id) ?? 0) > least);

/** How well someone suits a tag that does not name its speaker: "she said", "said his wife". */
export function inTag(talk: Talk, tag: Sighting, person: Person): string[] {
  const { entity } = person;
  const { owner, named, key } = tag.entity;
  const [kind, isTheirs] = [kindOf(person), tag.entity.id === entity.id];
  const fit = agreement(tag, person);
  const clues = [
    `tag ${fit.split(" ")[0]}`,
    `tag ${fit}`,
    `tag theirs ${isTheirs}`,
    `tag ${formOf(tag)} ${isTheirs}, ${kind}`,
  ];
  clues.push(`tag ${tag.form === "noun" ? "noun" : "pronoun"} leans ${leaning(tag, person)}`);
  if (tag.form !== "noun") return clues;
  const described = talk.personOf(tag.entity);
  const sort = named ? "linked" : described.isNew ? "new" : owner ? "owned" : ANYONE.has(key) ? "anyone" : "particular";
  const isKin =
    owner?.named && entity.named && parseName(owner.name).parts.at(-1) === parseName(entity.name).parts.at(-1);
  return [
    ...clues,
    `tag ${sort} ${isTheirs}, ${kind}`,
    ...(!isTheirs && described.others.has(entity.id) ? ["tag's companion"] : []),
    ...(entity.words.includes(tag.lemma) ? [`tag's noun, ${kind}`] : []),
    ...(owner?.id === entity.id ? ["tag's owner"] : isKin ? ["tag's owner's namesake"] : []),
  ];
}
