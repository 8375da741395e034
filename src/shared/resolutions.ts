/** Ways for a whole book to come out, and the loose ends that they pay off. */
import { z } from "zod";
import { bookScenes, type ItemKind } from "./project";
import type { SceneThreads, StoryThread } from "./threads";

export const RESOLUTIONS_OFFERED = 3;

export const LOOSE_END_KINDS = ["thread", "secret", "clue", "goal", "loose", "question"] as const;

/**
 * Something that the book has left open. The first four kinds are the writer's own, "loose" is what the continuity
 * check finds, and a "question" is the app's guess at what a reader still wants to know.
 */
export const LooseEnd = z.object({ kind: z.enum(LOOSE_END_KINDS), name: z.string() });
export type LooseEnd = z.output<typeof LooseEnd>;

/** A thread or a clue that the writer has marked. A clue's name is the words in which it is planted. */
export const OwnThread = LooseEnd.extend({ kind: z.enum(["thread", "secret", "clue"]), note: z.string() });
export type OwnThread = z.output<typeof OwnThread>;

export const Resolution = z.object({
  text: z.string(),
  /** What happens, a sentence at a time, each fit to stand alone as a goal. */
  goals: z.array(z.string()),
  paysOff: z.array(LooseEnd),
  /** From 0 to 1, and comparable only among the resolutions of one book. */
  score: z.number(),
});
export type Resolution = z.output<typeof Resolution>;

export interface Outcomes {
  looseEnds: LooseEnd[];
  /** Best first. */
  resolutions: Resolution[];
}

type Marked = Pick<SceneThreads, "marks"> & { kind: ItemKind; leftOut: boolean; children: Marked[] };

/** The threads that are not finished, and the clues that still want a payoff in the book. */
export function ownThreadsIn({ threads, manuscript }: { threads: StoryThread[]; manuscript: Marked[] }): OwnThread[] {
  const marks = bookScenes(manuscript).flatMap((scene) => scene.marks);
  const paid = new Set(marks.flatMap((mark) => (mark.kind === "payoff" ? mark.clueId : [])));
  const clues = marks.flatMap((mark) => (mark.kind === "clue" && !mark.isLeftOpen && !paid.has(mark.id) ? mark : []));
  return [
    ...threads
      .filter(({ isFinished }) => !isFinished)
      .map(({ kind, name, note }): OwnThread => ({ kind: kind === "secret" ? kind : "thread", name, note })),
    ...clues.map(({ words, note }): OwnThread => ({ kind: "clue", name: words.text, note })),
  ];
}
