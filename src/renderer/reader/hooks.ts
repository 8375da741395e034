import { useMemo } from "react";
import { useStore } from "zustand";
import type { bookCalls } from "../../shared/calls/book";
import type { InputOf } from "../../shared/rpc";
import type { Calls } from "../../shared/calls";
import { useAnswer } from "../bridge";
import { type Workspace, useWorkspace, useWorkspaceState, useProject } from "../project";
import { castWith, goesBy, type Member, memberOf } from "./cast";
import { followerOf, type Following } from "./follower";

export const useFollowing = <Value>(select: (state: Following) => Value) =>
  useStore(followerOf(useWorkspace()).store, select);

export const castOf = (workspace: Workspace) =>
  castWith(followerOf(workspace).store.getState().bible?.cast ?? [], workspace.project.state.project.bibleEntries);

export function useCast() {
  const cast = useFollowing(({ bible }) => bible?.cast);
  const entries = useProject(({ project }) => project.bibleEntries);
  return useMemo(() => castWith(cast ?? [], entries), [cast, entries]);
}

/** An answer from what has been read so far, which follows the reader. A null input asks nothing. */
export function useBookAnswer<Name extends keyof typeof bookCalls>(
  name: Name,
  input: Omit<InputOf<Calls[Name]>, "folder"> | null,
) {
  const { folder } = useWorkspace().project;
  const edition = useFollowing((state) => state.edition);
  const whole = input && edition > 0 ? ({ ...input, folder, soFar: true } as InputOf<Calls[Name]>) : null;
  return useAnswer(name, whole, edition);
}

/** The member that the graph and the bible are about. Its id may have changed with a correction, and then its name finds it. */
export function useChosenMember(cast: Member[]): Member | undefined {
  const chosen = useWorkspaceState((state) => state.member);
  return chosen ? (memberOf(cast, chosen.id) ?? cast.find((member) => goesBy(member, chosen.name))) : undefined;
}
