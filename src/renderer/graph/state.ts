import { createStore, useStore } from "zustand";
import type { GraphInput } from "../../shared/calls/story";
import { type Desk, perDesk, useDesk } from "../project";

export type Form = "graph" | "list" | "cast";
export type Hidden = NonNullable<GraphInput["hide"]>[number];

/** How the graph is being looked at. It lasts while the writer goes to the text and back. */
interface Looking {
  form: Form;
  hide: Hidden[];
  /** How many sentences the reader has read. */
  read: number;
  linkId: string | null;
  /** A picture is to be saved as soon as there is one. */
  wantsPicture: boolean;
}

export const lookingOf = perDesk(() =>
  createStore<Looking>(() => ({
    form: "graph",
    hide: ["negated", "unreal"],
    read: Infinity,
    linkId: null,
    wantsPicture: false,
  })),
);

export const useLooking = () => useStore(lookingOf(useDesk()));

/** The goals of the book that the writer has not marked as met. */
export const goalsOf = (desk: Desk) =>
  [...desk.scenesOf("manuscript"), { id: null, goals: desk.project.state.project.goals }].flatMap(
    ({ id: sceneId, goals }) =>
      goals.filter(({ mark }) => mark !== "met").map(({ id, text }) => ({ id, text, sceneId })),
  );

export function showCast(desk: Desk): void {
  desk.set({ view: "graph", isFocusMode: false });
  lookingOf(desk).setState({ form: "cast" });
}
