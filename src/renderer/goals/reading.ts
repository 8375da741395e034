import { createStore, useStore } from "zustand";
import type { Goal } from "../../shared/project";
import type { GoalState } from "../../shared/story";
import { type Desk, perDesk, useDesk } from "../project";

export type Scope = "scene" | "story";

interface Reading {
  /** By goal id. A goal keeps its last state until it has been read again. */
  states: Record<string, GoalState>;
  busy: Partial<Record<Scope, boolean>>;
  problems: Partial<Record<Scope, string>>;
}

export const readingOf = perDesk(() => createStore<Reading>(() => ({ states: {}, busy: {}, problems: {} })));

export const useReading = <Value>(select: (reading: Reading) => Value) => useStore(readingOf(useDesk()), select);

/** The writer's own verdict comes before the reader's. */
export const isMet = (goal: Goal, state: GoalState | undefined) => (goal.mark ? goal.mark === "met" : !!state?.metBy);

/** Goals as the engine takes them. */
export const aimedAt = (goals: Goal[], sceneId: string | null) => goals.map(({ id, text }) => ({ id, text, sceneId }));

/** The goals that new text in a scene should work toward: its own, and the whole story's if it is part of the book. */
export function openGoals(desk: Desk, sceneId: string) {
  const { project, outline } = desk.project.state;
  const { states } = readingOf(desk).getState();
  const entry = outline.get(sceneId);
  const open = (goals: Goal[] = []) =>
    goals.filter((goal) => !isMet(goal, states[goal.id]) && states[goal.id]?.readAs !== null);
  return {
    scene: aimedAt(open(entry?.item.goals), sceneId),
    story: aimedAt(open(entry?.inBook ? project.goals : []), null),
  };
}
