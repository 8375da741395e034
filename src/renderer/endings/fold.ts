import type { Link, TreeSentence } from "../../shared/endings";
import { at } from "../../shared/lists";

/** A sentence in view. Its link goes to the nearest of its ancestors that is in view, by place among the columns. */
export interface Column extends Link {
  sentence: number;
  /** The sentences out of view that hang from it. */
  folded: number[];
}

export interface Arc {
  from: number;
  to: number;
  /** 1, or one more than the highest arc beneath it. */
  level: number;
  /** 1 for the farthest of the arcs that reach `to` from this side, so that their ends do not cross. */
  landing: number;
}

/** The root, the last sentence, any that must be seen, and then those that the story leans on most. */
export function mainSentences(tree: TreeSentence[], needed: number[], count: number): Set<number> {
  const main = new Set([tree.findIndex(({ parent }) => parent === null), tree.length - 1, ...needed]);
  for (const index of [...tree.keys()].sort((a, b) => at(tree, b).weight - at(tree, a).weight))
    if (main.size < count) main.add(index);
  return main;
}

/** @param shown Must hold the root. */
export function fold(tree: Link[], shown: Set<number>): Column[] {
  // For each sentence, the link by which its branch joins one that is in view.
  const joins = new Map<number, Link>();
  function joinOf(index: number): Link {
    const path = [index];
    for (let { parent } = at(tree, index); parent !== null && !shown.has(parent); { parent } = at(tree, parent)) {
      path.push(parent);
      if (joins.has(parent)) break;
    }
    const join = joins.get(at(path, -1)) ?? at(tree, at(path, -1));
    for (const step of path) joins.set(step, join);
    return join;
  }

  const sentences = [...shown].sort((a, b) => a - b);
  const places = new Map(sentences.map((sentence, place) => [sentence, place]));
  const columns = sentences.map((sentence): Column => {
    const { parent, relation } = joinOf(sentence);
    return { sentence, parent: parent === null ? null : places.get(parent)!, relation, folded: [] };
  });
  for (const index of tree.keys())
    if (!shown.has(index)) at(columns, places.get(joinOf(index).parent!)!).folded.push(index);
  return columns;
}

/** An arc from each column but the root to its parent, shortest first. */
export function arcsOf(parents: (number | null)[]): Arc[] {
  const arcs = parents.flatMap((to, from) => (to === null ? [] : [{ from, to, level: 0, landing: 0 }]));
  arcs.sort((a, b) => Math.abs(a.from - a.to) - Math.abs(b.from - b.to));
  const heights = parents.map(() => 0);
  for (const arc of arcs) {
    const [left, right] = [Math.min(arc.from, arc.to), Math.max(arc.from, arc.to)];
    arc.level = 1 + Math.max(...heights.slice(left, right));
    heights.fill(arc.level, left, right);
  }
  const landed = new Map<string, number>();
  for (const arc of arcs.toReversed()) {
    const side = `${arc.to} ${arc.from < arc.to}`;
    landed.set(side, (arc.landing = (landed.get(side) ?? 0) + 1));
  }
  return arcs;
}
