/** Whom a scene is mostly about. "He" may be its hero, though a page has gone by without the name. */
import type { Mention } from "./entity";

export interface Lead {
  /** Their latest mention. */
  last: Mention;
  /** How often the narration has named them, a subject counting double. Old mentions count for less. */
  standing: number;
}

const MOST = 6;
/** What is left of a standing after each mention of anyone with a name. */
const FADING = 0.99;

/** The greatest first. */
export function leadsAfter(leads: readonly Lead[], mention: Mention): readonly Lead[] {
  const { entity, form, quotation, word } = mention;
  if (!entity.named || entity.kind !== "character") return leads;
  const gain = form !== "name" || quotation ? 0 : word.relation.startsWith("nsubj") ? 2 : 1;
  const isTheirs = ({ last }: Lead) => last.entity.id === entity.id;
  const others = leads.filter((one) => !isTheirs(one)).map((one) => ({ ...one, standing: FADING * one.standing }));
  const own = { last: mention, standing: FADING * (leads.find(isTheirs)?.standing ?? 0) + gain };
  return [...others, own].sort((a, b) => b.standing - a.standing).slice(0, MOST);
}
