import { isReflexive, pronounOf } from "./entities/agreement";
import { type Entity, isParticular, NARRATOR } from "./entities/entity";
import type { Sentence } from "./world";

/**
 * A sentence with its pronouns replaced by what they stand for, so that it can be understood alone.
 * @param rename The name to use for someone, where it is not the one on the page.
 */
export function spelledOut(
  { text, mentions }: Sentence,
  rename: (entity: Entity) => string | undefined = () => undefined,
): string {
  let from = text.length;
  return mentions.reduceRight((told, { word, entity, start, end }) => {
    const [pronoun, given] = [pronounOf(word), rename(entity)];
    const isResolved = pronoun && (entity.members || (isParticular(entity) && entity.id !== NARRATOR.id));
    if (!(isResolved || given) || isReflexive(word) || end > from) return told;
    const nameOf = (one: Entity) => rename(one) ?? (one.named || one.id === NARRATOR.id ? one.name : `the ${one.name}`);
    const name = (entity.members ?? [entity]).map(nameOf).join(" and ");
    from = start;
    return told.slice(0, start) + name + (word.tag === "PRP$" ? "'s" : "") + told.slice(end);
  }, text);
}
