import type { Entity } from "./entities/entity";
import { learn, sameName } from "./entities/naming";
import type { World } from "./world";

/** For each entity id in any of the scenes, who or what it is across all of them. */
export function castOf(scenes: World[]): Map<string, Entity> {
  const merged = new Map<string, Entity>();
  const same = new Map<string, string>();
  const named: Entity[] = [];
  for (const entity of scenes.flatMap((scene) => [...scene.entities().values()])) {
    const isNewName = entity.named && !same.has(entity.id);
    const namesake = isNewName ? named.find((other) => sameName(other, entity)) : undefined;
    if (isNewName && !namesake) named.push(entity);
    const id = same.get(entity.id) ?? namesake?.id ?? entity.id;
    const known = merged.get(id);
    same.set(entity.id, id);
    merged.set(id, known ? learn(known, entity) : entity);
  }
  return new Map([...same].map(([id, kept]) => [id, merged.get(kept)!]));
}

/** Whether an entity is someone or something to list, rather than an idea or a pronoun that found nothing. */
export const isListed = (entity: Entity): entity is Entity & { kind: Exclude<Entity["kind"], "idea"> } =>
  entity.kind !== "idea" &&
  !/^(he|she|it|they|we|you|speaker|(some|any|every|no)(one|body|thing)|one|all|that|this)$/.test(entity.id);
