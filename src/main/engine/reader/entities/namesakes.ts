import type { Entity } from "./entity";
import { parseName } from "./names";
import { sameName } from "./naming";
import type { Roster } from "./roster";

/** A bare surname, or a doctor or a captain, is seldom the Mrs. or Miss of that name. */
function isLadyOf(titled: Entity, other: Entity): boolean {
  const { titles, parts } = parseName(titled.name);
  return /^(mrs|miss|lady)$/.test(titles[0] ?? "") && parts.length === 1 && parseName(other.name).gender !== "she";
}

/** Whom a name stands for, of those whom the scene has named so far. */
export function namesakeIn(cast: Roster, seen: Entity): Entity | undefined {
  const fits = (one: Entity) =>
    seen.words.some((word) => one.words.includes(word)) &&
    sameName(one, seen) &&
    !isLadyOf(one, seen) &&
    !isLadyOf(seen, one);
  return (
    cast.latest([seen.id, seen.key], ({ id, key }) => id === seen.id || key === seen.key) ??
    cast.latest(parseName(seen.name).parts, fits)
  );
}
