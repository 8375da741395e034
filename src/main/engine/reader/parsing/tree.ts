interface Arc {
  word: number;
  head: number;
  score: number;
}

/**
 * Each word's head, from square scores with a row a dependant. The root is its own head.
 * Arcs are taken best first, except those that would make a cycle or a second root, so the result is always a tree.
 */
export function decodeTree(scores: Float32Array, size: number): number[] {
  const heads = new Array<number>(size).fill(-1);
  let rooted = false;
  function isAbove(word: number, other: number): boolean {
    while (other !== word && heads[other] !== -1 && heads[other] !== other) other = heads[other]!;
    return other === word;
  }
  const isAllowed = (word: number, head: number) => (word === head ? !rooted : !isAbove(word, head));
  function bestArcOf(word: number): Arc {
    let head = -1;
    for (let other = 0; other < size; other++) {
      const isBetter = head < 0 || scores[word * size + other]! > scores[word * size + head]!;
      if (isBetter && isAllowed(word, other)) head = other;
    }
    return { word, head, score: scores[word * size + head]! };
  }
  // Only each word's best arc waits its turn, the best of all last. One that is refused makes way for the word's next.
  const bestLast = (a: Arc, b: Arc) => a.score - b.score || b.word - a.word;
  const waiting = heads.map((_, word) => bestArcOf(word)).sort(bestLast);
  for (let arc = waiting.pop(); arc; arc = waiting.pop()) {
    if (isAllowed(arc.word, arc.head)) {
      heads[arc.word] = arc.head;
      rooted ||= arc.word === arc.head;
    } else {
      waiting.push(bestArcOf(arc.word));
      waiting.sort(bestLast);
    }
  }
  return heads;
}
