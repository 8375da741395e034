import fc from "fast-check";

/** Whether the parents make one tree: a single root, which every node reaches. */
export function isTree(parents: (number | null)[]): boolean {
  const reachesRoot = (node) => {
    for (let steps = 0; steps <= parents.length; steps++) if ((node = parents[node]) === null) return true;
    return false;
  };
  return parents.filter((parent) => parent === null).length === 1 && parents.every((_, node) => reachesRoot(node));
}

/** Any tree, as each node's parent. */
export const anyTree = fc
  .array(fc.record({ place: fc.nat(), parent: fc.nat() }), { minLength: 1, maxLength: 30 })
  .map((nodes) => {
    const order = [...nodes.keys()].sort((a, b) => nodes[a].place - nodes[b].place);
    return nodes.map(({ parent }, node) => (node === order[0] ? null : order[parent % order.indexOf(node)]));
  });
