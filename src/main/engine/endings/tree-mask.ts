export type Parents = (number | null)[];

/** Equation 1: a sentence's row marks itself and its dependants. */
export const treeMask = (parents: Parents): number[][] =>
  parents.map((_, row) => parents.map((parent, column) => Number(column === row || parent === row)));

/** The tree among some of its sentences. Each hangs from its nearest ancestor that is kept, if it has one. */
export function among(parents: Parents, kept: number[]): Parents {
  return kept.map((index) => {
    let ancestor = parents[index] ?? null;
    while (ancestor !== null && !kept.includes(ancestor)) ancestor = parents[ancestor] ?? null;
    return ancestor === null ? null : kept.indexOf(ancestor);
  });
}
