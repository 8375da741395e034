import type { StoryThread, ThreadMark } from "../../shared/threads";
import { counted } from "../controls";
import { citationOf, type Entry } from "../project";
import type { PlacedClue, Plot } from "./plot";
import type { Silence } from "./quiet";

export const KINDS = [
  { value: "subplot", label: "Subplot" },
  { value: "secret", label: "Secret" },
] as const;

export const kindOf = ({ kind }: StoryThread) => KINDS.find(({ value }) => value === kind)!.label;

export const STATES: Record<PlacedClue["state"], string> = {
  loose: "No payoff yet",
  paid: "Paid off",
  early: "Its payoff comes before it",
  unplanted: "The clue has gone, and its payoff is still there",
  open: "Left open on purpose",
};

/** "Clue: the key", "Payoff: the key", "Tom learns: The well". */
export function labelOf(mark: ThreadMark, { marks, threads }: Pick<Plot, "marks" | "threads">): string {
  const titled = (label: string, about?: string) => (about?.trim() ? `${label}: ${about}` : label);
  if (mark.kind === "clue") return titled("Clue", mark.note);
  if (mark.kind === "learning")
    return titled(`${mark.who} learns`, threads.find(({ id }) => id === mark.threadId)?.name);
  const clue = marks.find((placed) => placed.mark.id === mark.clueId)?.mark;
  return titled("Payoff", clue?.kind === "clue" ? clue.note : "");
}

/** "quiet for 14,200 words, from chapter 6 to chapter 10". Where chapters would not tell it, scenes are named. */
export function describeSilence({ scenes, words, isToEnd }: Silence): string {
  const first = scenes[0]!;
  const last = scenes.at(-1)!;
  const nameOf = (scene: Entry) =>
    scene.parent?.number && first.parent !== last.parent ? `chapter ${scene.parent.number}` : `“${citationOf(scene)}”`;
  const span = `from ${nameOf(first)} to ${isToEnd ? "the end" : nameOf(last)}`;
  return `quiet for ${counted(words, "word")}, ${first === last ? `through ${nameOf(first)}` : span}`;
}
