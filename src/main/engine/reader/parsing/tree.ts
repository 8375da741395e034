/**
 * Each word's head, from square scores with a row a dependant. The root is its own head.
 * Arcs are taken best first, except those that would make a cycle or a second root, so the result is always a tree.
 */
export function decodeTree(scores: Float32Array, size: number): number[] {
  const heads = new Array<number>(size).fill(-1);
  const cells = Array.from(scores.keys()).sort((a, b) => scores[b]! - scores[a]!);
  let rooted = false;
  function isAbove(word: number, other: number): boolean {
    while (other !== word && heads[other] !== -1 && heads[other] !== other) other = heads[other]!;
    return other === word;
  }
  for (const cell of cells) {
    const [word, head] = [Math.floor(cell / size), cell % size];
    if (heads[word] !== -1 || (word === head ? rooted : isAbove(word, head))) continue;
    heads[word] = head;
    rooted ||= word === head;
  }
  return heads;
}
