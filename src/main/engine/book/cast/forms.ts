import { sum } from "../../../../shared/lists";
import { type Entity, type Gender, type Name, parseName } from "../../reader";
import { add, commonest } from "../counts";
import { type Census, isName, type Tally } from "./census";

/** One name, as it is written, across the book. */
export interface Form {
  key: string;
  name: Name;
  kind: Entity["kind"];
  plural: boolean;
  gender: Gender | undefined;
  /** Its mentions, pronouns and all, in each scene that has any, by the scene's place. */
  scenes: Map<number, number>;
  mentions: number;
}

/** A name's pronouns settle its gender when this share of them agree. */
const AGREED = 0.7;

interface Gathered extends Pick<Form, "scenes">, Pick<Tally, "entity"> {
  kinds: Map<Entity["kind"], number>;
  genders: Map<string, number>;
}

/** Every name in the book. */
export function formsIn(censuses: Census[]): Form[] {
  const found = new Map<string, Gathered>();
  censuses.forEach(({ named }, scene) => {
    for (const { key, entity, mentions, kinds, genders } of named) {
      if (!isName(key)) continue;
      const form: Gathered = found.get(key) ?? { entity, scenes: new Map(), kinds: new Map(), genders: new Map() };
      found.set(key, form);
      form.scenes.set(scene, mentions);
      for (const [kind, count] of kinds) add(form.kinds, kind, kind === "idea" ? count / 4 : count);
      for (const [gender, count] of genders) add(form.genders, gender, count);
    }
  });
  return [...found].map(([key, { entity, scenes, kinds, genders }]) => {
    const name = parseName(key.slice("name:".length));
    const voted = (["he", "she"] as const).find((one) => (genders.get(one) ?? 0) > AGREED * sum(genders.values()));
    const kind = commonest(kinds)!;
    return {
      key,
      name,
      kind,
      plural: entity.plural && kind !== "character",
      gender: name.gender ?? voted,
      scenes,
      mentions: sum(scenes.values()),
    };
  });
}
