import type { Span } from "../../../shared/story";
import type { Sentence } from "../reader";

/** A passage ends with the paragraph that takes it past the first length, or the sentence that takes it past the second. */
const CHARACTERS = { enough: 500, most: 1100 };

/** A few sentences that are found together. */
export interface IndexedPassage extends Span {
  /** The names that its pronouns and its speeches stand for, so that it is found by them too. */
  unsaid: string;
}

export function passagesIn(sentences: Sentence[]): IndexedPassage[] {
  const runs: Sentence[][] = [];
  for (const sentence of sentences) {
    const run = runs.at(-1);
    const limit = sentence.startsParagraph ? CHARACTERS.enough : CHARACTERS.most;
    if (run && sentence.start - run[0]!.start < limit) run.push(sentence);
    else runs.push([sentence]);
  }
  return runs.map((run) => {
    const meant = run.flatMap(({ mentions, speeches }) => [
      ...mentions.filter(({ form }) => form !== "name").map(({ entity }) => entity),
      ...speeches.flatMap(({ speaker }) => speaker ?? []),
    ]);
    const names = new Set(meant.filter(({ named }) => named).map(({ name }) => name));
    return { start: run[0]!.start, end: run.at(-1)!.end, unsaid: [...names].join(" ") };
  });
}
