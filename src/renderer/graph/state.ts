import { createStore, useStore } from "zustand";
import type { GraphInput } from "../../shared/calls/story";
import { aimedAt } from "../goals";
import { type Workspace, perWorkspace, useWorkspace } from "../project";

export type Form = "graph" | "list" | "cast";
export type Hidden = NonNullable<GraphInput["hide"]>[number];

/** How the graph is being looked at. It lasts while the writer goes to the text and back. */
interface Looking {
  form: Form;
  hide: Hidden[];
  /** How many sentences the reader has read. */
  read: number;
  linkId: string | null;
  /** The two whose shared passages the cast shows, by their ids. */
  pair: [string, string] | null;
  /** A picture is to be saved as soon as there is one. */
  wantsPicture: boolean;
}

export const lookingOf = perWorkspace(() =>
  createStore<Looking>(() => ({
    form: "graph",
    hide: ["negated", "unreal"],
    read: Infinity,
    linkId: null,
    pair: null,
    wantsPicture: false,
  })),
);

export const useLooking = () => useStore(lookingOf(useWorkspace()));

/** The goals of the book that the writer has not marked as met. */
export const goalsOf = (workspace: Workspace) =>
  [...workspace.scenesOf("manuscript"), { id: null, goals: workspace.project.state.project.goals }].flatMap(
    ({ id: sceneId, goals }) =>
      aimedAt(
        goals.filter(({ mark }) => mark !== "met"),
        sceneId,
      ),
  );

export function showCast(workspace: Workspace): void {
  workspace.set({ view: "graph", isFocusMode: false });
  lookingOf(workspace).setState({ form: "cast", pair: null });
}

/** Centres on a member with the whole story read, whatever the graph last showed. */
export function showInGraph(workspace: Workspace, member: { id: string; name: string }): void {
  workspace.showMember(member, "graph");
  lookingOf(workspace).setState(({ form }) => ({
    form: form === "cast" ? "graph" : form,
    linkId: null,
    read: Infinity,
  }));
}
