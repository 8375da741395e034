import type { SceneContent } from "../../src/shared/project";
import { plainText, type Prose } from "../../src/shared/prose";
import { countWords } from "../../src/shared/words";

export const SCENES = ["a", "b", "c"];

/** Whole numbers below a limit, the same for the same seed. */
export function randomFrom(seed: number): (limit: number) => number {
  let state = seed;
  return (limit) => Math.floor(((state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32) * limit);
}

export const wordsIn = (prose: Prose) => countWords(plainText(prose));

/** A scene after so many words. The prose and the sidecar both depend on the count, so a torn save shows. */
export function contentAt(words: number): SceneContent {
  const typed = Array.from({ length: words - 1 }, (_, at) => `word${at} `).join("");
  const last = { text: "end", italic: true as const, generated: true as const, comments: ["count"] };
  return {
    prose: [{ kind: "paragraph", runs: typed ? [{ text: typed }, last] : [last] }],
    comments: [{ id: "count", text: String(words), author: "", created: "" }],
    drafts: [],
  };
}
