import { best, groupBy } from "../../../../shared/lists";
import type { Entity } from "./entity";
import { parseName } from "./names";

/** What an entity can be looked up by: its id, its key, an id that it had before, or a part of its name. */
const cluesTo = ({ id, key, name, formerly = [] }: Entity) => [id, key, ...formerly, ...parseName(name).parts];

/** Some entities by id, the latest last. */
class Layer {
  readonly entities = new Map<string, Entity>();
  private index: Map<string, { entity: Entity; place: number }[]> | undefined;

  constructor(entities: Entity[]) {
    for (const entity of entities) {
      this.entities.delete(entity.id);
      this.entities.set(entity.id, entity);
    }
  }

  latest(clues: string[], suits: (entity: Entity) => boolean): Entity | undefined {
    const index = (this.index ??= groupBy(
      [...this.entities.values()].flatMap((entity, place) => cluesTo(entity).map((clue) => ({ clue, entity, place }))),
      ({ clue }) => clue,
    ));
    const found = clues.flatMap((clue) => index.get(clue)?.findLast(({ entity }) => suits(entity)) ?? []);
    return best(found, ({ place }) => place)?.entity;
  }
}

/**
 * Everyone and everything with a name in a scene so far. It never changes, and shares most of itself with the roster
 * that it came from: its layers grow with their age, and a new one takes in only those that are no larger.
 */
export class Roster {
  static readonly empty = new Roster([]);

  /** @param layers The newest first. An entity in one outdates any with its id in those after it. */
  private constructor(private readonly layers: readonly Layer[]) {}

  /** With this entity as the latest, in place of any that has its id. */
  with(entity: Entity): Roster {
    const older = [...this.layers];
    let entities = [entity];
    while (older[0] && older[0].entities.size <= entities.length)
      entities = [...older.shift()!.entities.values(), ...entities];
    return new Roster([new Layer(entities), ...older]);
  }

  /** The latest that suits, of those that one of the clues leads to. */
  latest(clues: string[], suits: (entity: Entity) => boolean): Entity | undefined {
    for (const layer of this.layers) {
      const isCurrent = ({ id }: Entity) => this.layers.find(({ entities }) => entities.has(id)) === layer;
      const found = layer.latest(clues, (entity) => isCurrent(entity) && suits(entity));
      if (found) return found;
    }
    return undefined;
  }

  /** The latest last. */
  all(): Entity[] {
    const whole = new Layer([...this.layers].reverse().flatMap(({ entities }) => [...entities.values()]));
    return [...whole.entities.values()];
  }
}
