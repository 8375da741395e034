/**
 * The best tree whose arcs do not cross, by Eisner's algorithm, as each unit's parent. The scores are square, with a
 * row a dependant and a column a parent, and a unit's own cell scores it as the one root.
 */
export function bestTree(scores: Float32Array, size: number): (number | null)[] {
  const table = () => ({ score: new Float64Array(size * size), split: new Int32Array(size * size) });
  // By head and far end: a span that its head has finished, and one that is only the arc between the two.
  const [whole, arc] = [table(), table()];
  const cell = (head: number, end: number) => head * size + end;
  const wholeScore = (head: number, end: number) => whole.score[cell(head, end)]!;

  function bestOf(from: number, to: number, score: (split: number) => number): [split: number, score: number] {
    let [found, highest] = [from, -Infinity];
    for (let split = from; split <= to; split++) {
      const value = score(split);
      if (value > highest) [found, highest] = [split, value];
    }
    return [found, highest];
  }

  for (let span = 1; span < size; span++) {
    for (let left = 0, right = span; right < size; left++, right++) {
      const [split, inside] = bestOf(left, right - 1, (at) => wholeScore(left, at) + wholeScore(right, at + 1));
      for (const [head, end, from, to] of [
        [left, right, left + 1, right],
        [right, left, left, right - 1],
      ] as const) {
        const here = cell(head, end);
        [arc.split[here], arc.score[here]] = [split, inside + scores[cell(end, head)]!];
        [whole.split[here], whole.score[here]] = bestOf(
          from,
          to,
          (child) => arc.score[cell(head, child)]! + wholeScore(child, end),
        );
      }
    }
  }

  const parents = new Array<number | null>(size).fill(null);
  function unfold(head: number, end: number): void {
    if (head === end) return;
    const child = whole.split[cell(head, end)]!;
    const split = arc.split[cell(head, child)]!;
    parents[child] = head;
    unfold(Math.min(head, child), split);
    unfold(Math.max(head, child), split + 1);
    unfold(child, end);
  }
  if (size === 0) return parents;
  const [root] = bestOf(0, size - 1, (at) => scores[cell(at, at)]! + wholeScore(at, 0) + wholeScore(at, size - 1));
  unfold(root, 0);
  unfold(root, size - 1);
  return parents;
}
