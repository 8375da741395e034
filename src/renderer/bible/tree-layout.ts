/** Where each person of a family tree stands, and the lines between them. All is in pixels. */
import { grouped, sum } from "../../shared/lists";
import type { Family } from "../../shared/sheet";

export const BOX = { width: 148, height: 52 };
const GAP = { across: 24, down: 44 };
/** How far above a row the bracket that joins brothers and sisters runs. */
const BRACKET = 14;

type Person = Family["people"][number];
type Placed = Person & { x: number; y: number };

/** A row in which each stands near their kin of the rows above, and beside a spouse. */
function ordered(row: Person[], { ties }: Family, placed: Map<string, Placed>): Person[] {
  const joined = (id: string, kinds: string[]) =>
    ties.flatMap(({ between, kind }) => (between.includes(id) && kinds.includes(kind) ? between : []));
  const above = ({ id }: Person) => joined(id, ["parent", "other"]).flatMap((one) => placed.get(one)?.x ?? []);
  const pull = (person: Person) => (above(person).length > 0 ? sum(above(person)) / above(person).length : Infinity);
  const isMarried = ({ id }: Person) => Number(joined(id, ["spouse"]).length > 0);
  const sorted = [...row].sort((a, b) => pull(a) - pull(b) || isMarried(a) - isMarried(b));
  return [
    ...new Set(sorted.flatMap((one) => [one, ...row.filter(({ id }) => joined(one.id, ["spouse"]).includes(id))])),
  ];
}

function pathOf(one: Placed, other: Placed, kind: Family["ties"][number]["kind"]): string {
  const [upper, lower] = one.y <= other.y ? [one, other] : [other, one];
  const [from, to] = [upper.x + BOX.width / 2, lower.x + BOX.width / 2];
  if (upper.y < lower.y) return `M${from} ${upper.y + BOX.height}V${lower.y - BRACKET}H${to}V${lower.y}`;
  if (kind !== "spouse") return `M${from} ${upper.y}v${-BRACKET}H${to}v${BRACKET}`;
  if (Math.abs(from - to) > BOX.width + GAP.across) return `M${from} ${upper.y + BOX.height}v8H${to}v-8`;
  return `M${Math.min(one.x, other.x) + BOX.width} ${upper.y + BOX.height / 2 - 2}h${GAP.across}m0 4h${-GAP.across}`;
}

export function laidOut(family: Family) {
  const elderFirst = [...family.people].sort((a, b) => a.generation - b.generation);
  const rows = grouped(elderFirst, ({ generation }) => generation);
  const widthOf = (row: Person[]) => row.length * (BOX.width + GAP.across) - GAP.across;
  const width = Math.max(...rows.map(widthOf));
  const placed = new Map<string, Placed>();
  rows.forEach((row, level) => {
    const [left, y] = [(width - widthOf(row)) / 2, BRACKET + 1 + level * (BOX.height + GAP.down)];
    for (const [place, person] of ordered(row, family, placed).entries())
      placed.set(person.id, { ...person, x: left + place * (BOX.width + GAP.across), y });
  });
  const lines = family.ties.map(({ between: [one, other], kind }) => ({
    kind,
    path: pathOf(placed.get(one)!, placed.get(other)!, kind),
  }));
  const height = rows.length * (BOX.height + GAP.down) - GAP.down + 2 * BRACKET;
  return { width, height, people: [...placed.values()], lines };
}
