import type { Saved } from "../../shared/calls/projects";
import type { Counts } from "../../shared/project";
import type { Entry } from "./outline";

/** The counts of words as of the last save. The project, whose sending redraws the window, waits for a pause in typing. */
export interface LatestCounts extends Counts {
  /** The words of each item that has changed since the project was sent, by its id. */
  items: ReadonlyMap<string, number>;
}

export const countsOf = ({ words, generatedWords, today }: Counts): LatestCounts => ({
  words,
  generatedWords,
  today,
  items: new Map(),
});

/** A scene's gain is also that of its chapter and its part, unless it is left out of them. */
export function countsAfter(before: LatestCounts, scene: Entry | undefined, saved: Saved): LatestCounts {
  const items = new Map(before.items);
  const wordsOf = ({ item }: Entry) => before.items.get(item.id) ?? item.words;
  const gain = scene ? saved.words - wordsOf(scene) : 0;
  for (let entry = scene ?? null; entry; entry = entry.parent) {
    items.set(entry.item.id, wordsOf(entry) + gain);
    if (entry.item.leftOut || entry.item.kind === "note") break;
  }
  return { ...saved.counts, items };
}
