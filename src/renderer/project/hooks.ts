import { createContext, useContext, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { messageOf } from "../../shared/problem";
import type { Workspace, WorkspaceState } from "./workspace";
import type { ProjectState } from "./open-project";

export const WorkspaceContext = createContext<Workspace | null>(null);

export const useWorkspace = () => useContext(WorkspaceContext)!;

export const useWorkspaceState = <Value>(select: (state: WorkspaceState) => Value) =>
  useStore(useWorkspace().store, select);

export const useProject = <Value>(select: (state: ProjectState) => Value) =>
  useStore(useWorkspace().project.store, select);

/** The entry of the scene that the page and the panel are about. */
export function useSceneEntry() {
  const sceneId = useWorkspaceState((state) => state.sceneId);
  return useProject(({ outline }) => outline.get(sceneId ?? ""));
}

/** A scene's text once it has been read, or the reason why it cannot be. */
export function useDocument(id: string | null) {
  const { project } = useWorkspace();
  const document = useProject(({ documents }) => documents.get(id ?? ""));
  const damage = useProject(({ outline }) => outline.get(id ?? "")?.item.damage);
  const [failure, setFailure] = useState<{ id: string; message: string }>();
  useEffect(() => {
    if (id && !damage) project.document(id).catch((error) => setFailure({ id, message: messageOf(error) }));
  }, [project, id, damage]);
  return { document, problem: damage ?? (!document && failure?.id === id ? failure.message : null) };
}

/** A ref for a field, which takes the focus whenever a command wants the field of this name. */
export function useWanted<Field extends HTMLInputElement | HTMLTextAreaElement>(name: string) {
  const workspace = useWorkspace();
  const ref = useRef<Field>(null);
  const isWanted = useWorkspaceState(({ wanted }) => wanted === name);
  useEffect(() => {
    if (!isWanted) return;
    ref.current?.focus();
    ref.current?.select();
    workspace.set({ wanted: null });
  }, [workspace, isWanted]);
  return ref;
}
