/** Whom a description such as "the old man" goes back to. */
import { best } from "../../../../shared/lists";
import { wordSet } from "../parsing/word";
import { agreement } from "./agreement";
import { type Entity, isParticular, NARRATOR } from "./entity";

export interface Antecedent {
  entity: Entity;
  odds: number;
  /** The part of the odds that does not rest on an earlier guess. */
  firm: number;
}

/** Nouns that could be said of anyone. "The man" of one scene is not that of the next, as "the ferryman" is. */
export const ANYONE = wordSet(`man woman girl boy lady gentleman person child fellow creature friend stranger visitor
  guest companion sister brother mother father son daughter wife husband aunt uncle cousin sir dear`);

/** The share of the odds needed: for a new noun, and for one used of them before. */
const SURE = { new: 0.6, again: 0.02 };

/** @param seen The description, taken as somebody new. */
export function canDescribe(seen: Entity, entity: Entity): boolean {
  const isOfAKind = entity.kind === seen.kind && entity.plural === seen.plural;
  if (!isOfAKind || !isParticular(entity) || entity.id === NARRATOR.id) return false;
  return !seen.gender || agreement(seen.gender, entity) >= 1;
}

/**
 * Going by the linker alone.
 * @param total The odds of all that came before, whether they suit or not.
 * @param others Those who are already in its sentence, and so are not meant by a new noun.
 */
export function likeliest(seen: Entity, candidates: Antecedent[], total: number, others: Entity[]): Entity | undefined {
  const noun = seen.words.at(-1) ?? "";
  function suits({ entity, odds }: Antecedent): boolean {
    if (entity.words.includes(noun)) return odds / (1 + total) > SURE.again;
    if (others.some(({ id }) => id === entity.id) || (entity.animal && seen.gender)) return false;
    return odds / (1 + total) > SURE.new;
  }
  return best(candidates.filter(suits), ({ odds }) => odds)?.entity;
}
