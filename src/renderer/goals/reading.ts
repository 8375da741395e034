import { createStore, useStore } from "zustand";
import type { Goal } from "../../shared/project";
import type { Evidence, GoalState } from "../../shared/story";
import { chosenWriter } from "../models";
import { aboutScene, type Workspace, perWorkspace, useWorkspace } from "../project";

export type Scope = "scene" | "story";

interface Reading {
  /** By goal id. A goal keeps its last state until it has been read again. */
  states: Record<string, GoalState>;
  busy: Partial<Record<Scope, boolean>>;
  problems: Partial<Record<Scope, string>>;
}

export const readingOf = perWorkspace(() => createStore<Reading>(() => ({ states: {}, busy: {}, problems: {} })));

export const useReading = <Value>(select: (reading: Reading) => Value) => useStore(readingOf(useWorkspace()), select);

/** The writer's own verdict comes before the reader's. What must not happen counts as met until it does. */
export const isMet = (goal: Goal, state: GoalState | undefined) =>
  goal.mark ? goal.mark === "met" : !!state?.metBy || (state?.brokenBy === null && state.readAs !== null);

/** The passage of which the writer is asked "Met here?", until they answer. */
export const questionOf = (goal: Goal, state: GoalState | undefined): Evidence | undefined =>
  goal.mark || goal.answers?.some(({ passage }) => passage === state?.doubt?.text)
    ? undefined
    : (state?.doubt ?? undefined);

export const isForbidden = (state: GoalState | undefined) => state?.brokenBy !== undefined;

/** Goals as the engine takes them. */
export const aimedAt = (goals: Goal[], sceneId: string | null) =>
  goals.map(({ id, text, mark, answers }) => ({ id, text, sceneId, isMarkedUnmet: mark === "unmet", answers }));

/**
 * The goals that new text in a scene should work toward: its own, and the whole story's from their chapters on.
 * What must not happen is among them, unless the writer has ticked it off. One with an open question is not.
 */
export function openGoals(workspace: Workspace, sceneId: string) {
  const { project, outline } = workspace.project.state;
  const { states } = readingOf(workspace).getState();
  const entry = outline.get(sceneId);
  const isOpen = (goal: Goal, state = states[goal.id]) =>
    isForbidden(state) ? goal.mark !== "met" : !isMet(goal, state) && !questionOf(goal, state);
  const open = (goals: Goal[] = []) => goals.filter((goal) => isOpen(goal));
  const ids = [...outline.keys()];
  const hasBegun = ({ from }: Goal) => !outline.get(from ?? "")?.inBook || ids.indexOf(from!) <= ids.indexOf(sceneId);
  return {
    scene: aimedAt(open(entry?.item.goals), sceneId),
    story: aimedAt(open(entry?.inBook ? project.goals.filter(hasBegun) : []), null),
  };
}

/** What the chosen writer is asked for ideas: after the open scene, or with `toward` on the way to that goal. */
export function aboutIdeas(workspace: Workspace, goals: Goal[], toward?: string) {
  const { scene } = workspace;
  return scene ? { ...aboutScene(workspace, scene), ...chosenWriter(), goals: aimedAt(goals, scene.id), toward } : null;
}
