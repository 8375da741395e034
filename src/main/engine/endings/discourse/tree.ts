/** From a network's scores for pairs of units to one tree, in parts where there are too many. */
import type { Link, Relation } from "../../../../shared/endings";
import { at } from "../../../../shared/lists";
import { bestTree } from "./eisner";
import type { Unit } from "./units";

export interface Scores {
  /** Square, with a row a dependant and a column a parent. A unit's own cell scores it as the root. */
  arcs: Float32Array;
  relationOf(child: number, parent: number): Relation;
}

export interface Parsing<One extends Unit> {
  score(units: One[]): Promise<Scores>;
  /** The longest run of units to parse whole. */
  most: number;
  signal?: AbortSignal;
}

/** Parses each group of units, then across the groups, each of which is stood for by its root. */
export async function across<One extends Unit>(parsing: Parsing<One>, groups: One[][]): Promise<Link[]> {
  const [links, roots] = [[] as Link[], [] as number[]];
  for (const group of groups) {
    const offset = links.length;
    for (const { parent, relation } of await treeOf(parsing, group)) {
      if (parent === null) roots.push(links.length);
      links.push({ parent: parent === null ? null : offset + parent, relation });
    }
  }
  const units = groups.flat();
  const heads = roots.map((root, paragraph) => ({ ...at(units, root), paragraph }));
  (await treeOf(parsing, heads)).forEach(({ parent, relation }, index) => {
    links[at(roots, index)] = { parent: parent === null ? null : at(roots, parent), relation };
  });
  return links;
}

/** A long run goes by paragraph. Where that would not shorten it, it is cut into even lengths. */
function partsOf<One extends Unit>(units: One[], most: number): One[][] {
  const starts = [...units.keys()].filter((index) => units[index]?.paragraph !== units[index - 1]?.paragraph);
  const count = Math.ceil(units.length / most);
  const even = Array.from({ length: count }, (_, part) => Math.floor((part * units.length) / count));
  const cuts = starts.length > 1 && starts.length < units.length ? starts : even;
  return cuts.map((start, index) => units.slice(start, cuts[index + 1]));
}

export async function treeOf<One extends Unit>(parsing: Parsing<One>, units: One[]): Promise<Link[]> {
  parsing.signal?.throwIfAborted();
  if (units.length < 2) return units.map(() => ({ parent: null, relation: "root" }));
  if (units.length > parsing.most) return across(parsing, partsOf(units, parsing.most));
  const scores = await parsing.score(units);
  return bestTree(scores.arcs, units.length).map((parent, child) => ({
    parent,
    relation: parent === null ? "root" : scores.relationOf(child, parent),
  }));
}
