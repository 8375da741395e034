/** Whom a description such as "the old man" goes back to. */
import { best, sum } from "../../../../shared/lists";
import { wordSet } from "../parsing/word";
import { agreement } from "./agreement";
import { type Entity, isParticular, NARRATOR } from "./entity";

export interface Antecedent {
  entity: Entity;
  odds: number;
}

/** Nouns that could be said of anyone. "The man" of one scene is not that of the next, as "the ferryman" is. */
export const ANYONE = wordSet(`man woman girl boy lady gentleman person child fellow creature friend stranger visitor
  guest companion sister brother mother father son daughter wife husband aunt uncle cousin sir dear`);

/** The share of the odds needed: for a new noun, for one that suits anyone with a name, and for one used of them before. */
const SURE = { new: 0.6, anyone: 0.3, again: 0.02 };

/**
 * @param seen The description, taken as somebody new.
 * @param others Those who are already in its sentence, and so are not meant by a new noun.
 */
export function likeliest(seen: Entity, candidates: Antecedent[], others: Entity[]): Entity | undefined {
  const [noun, total] = [seen.words.at(-1) ?? "", 1 + sum(candidates.map(({ odds }) => odds))];
  function suits({ entity, odds }: Antecedent): boolean {
    const isOfAKind = entity.kind === seen.kind && entity.plural === seen.plural;
    if (!isOfAKind || !isParticular(entity) || entity.id === NARRATOR.id) return false;
    if (seen.gender && agreement(seen.gender, entity) < 1) return false;
    if (entity.words.includes(noun)) return odds / total > SURE.again;
    if (others.some(({ id }) => id === entity.id) || (entity.animal && seen.gender)) return false;
    return odds / total > (entity.named && ANYONE.has(noun) ? SURE.anyone : SURE.new);
  }
  return best(candidates.filter(suits), ({ odds }) => odds)?.entity;
}
