import type { Link } from "../../../../shared/endings";
import { at } from "../../../../shared/lists";

/** These join equals, as the steps of a tale are, so what follows does not lean on what came before. */
const BETWEEN_EQUALS = new Set<Link["relation"]>(["then", "and"]);

/**
 * How much the rest of the story leans on each sentence: by the number of sentences that support it, directly or
 * not, and by how few steps of support part it from the root.
 */
export function weightsOf(tree: Link[]): number[] {
  const children = tree.map((): number[] => []);
  tree.forEach(({ parent }, index) => parent !== null && at(children, parent).push(index));
  const downward = [...tree.keys()].filter((index) => at(tree, index).parent === null);
  const [depths, below, support] = [tree.map(() => 0), tree.map(() => 1), tree.map(() => 1)];
  const supports = (index: number) => !BETWEEN_EQUALS.has(at(tree, index).relation);

  for (const index of downward) {
    for (const child of at(children, index)) {
      depths[child] = at(depths, index) + Number(supports(child));
      downward.push(child);
    }
  }
  for (const index of downward.reverse()) {
    for (const child of at(children, index)) {
      below[index]! += at(below, child);
      support[index]! += supports(child) ? at(below, child) : 0.5;
    }
  }
  return tree.map(
    ({ parent }, index) => Math.log(at(support, index)) + 1 / (1 + at(depths, index)) + Number(parent === null),
  );
}
