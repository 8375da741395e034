import { createContext, useContext, useEffect, useRef, useState } from "react";
import { useStore } from "zustand";
import { messageOf } from "../../shared/problem";
import type { Desk, DeskState } from "./desk";
import type { ProjectState } from "./open-project";

export const DeskContext = createContext<Desk | null>(null);

export const useDesk = () => useContext(DeskContext)!;

export const useDeskState = <Value>(select: (state: DeskState) => Value) => useStore(useDesk().store, select);

export const useProject = <Value>(select: (state: ProjectState) => Value) => useStore(useDesk().project.store, select);

/** The entry of the scene that the page and the panel are about. */
export function useSceneEntry() {
  const sceneId = useDeskState((state) => state.sceneId);
  return useProject(({ outline }) => outline.get(sceneId ?? ""));
}

/** A scene's text once it has been read, or the reason why it cannot be. */
export function useDocument(id: string | null) {
  const { project } = useDesk();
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
  const desk = useDesk();
  const ref = useRef<Field>(null);
  const isWanted = useDeskState(({ wanted }) => wanted === name);
  useEffect(() => {
    if (!isWanted) return;
    ref.current?.focus();
    ref.current?.select();
    desk.set({ wanted: null });
  }, [desk, isWanted]);
  return ref;
}
