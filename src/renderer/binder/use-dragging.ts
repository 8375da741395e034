import { type DragEvent, useState } from "react";
import { attempt } from "../controls";
import type { Workspace } from "../project";
import { moveItem } from "./actions";
import { drop, type DropSide } from "./moves";

export const rowOf = ({ target }: { target: EventTarget }) => (target as Element).closest<HTMLElement>("[data-id]");

/** Reordering by drag, for a list whose rows carry their item's id in `data-id`. */
export function useDragging(workspace: Workspace) {
  const [movedId, setMovedId] = useState<string>();
  const [over, setOver] = useState<{ id: string; side: DropSide }>();

  function landing(event: DragEvent) {
    const row = rowOf(event);
    const moved = workspace.project.state.outline.get(movedId ?? "")?.item;
    if (!row || !moved) return null;
    const { top, height } = row.getBoundingClientRect();
    const spot = drop(workspace.project.state, moved, row.dataset.id!, (event.clientY - top) / height);
    return spot && { ...spot, id: row.dataset.id!, movedId: moved.id };
  }

  function onDragEnd() {
    setMovedId(undefined);
    setOver(undefined);
  }

  function onDragOver(event: DragEvent) {
    const spot = landing(event);
    if (spot) event.preventDefault();
    if (spot?.id !== over?.id || spot?.side !== over?.side) setOver(spot ?? undefined);
  }

  const handlers = {
    onDragStart(event: DragEvent) {
      event.dataTransfer.effectAllowed = "move";
      event.dataTransfer.setData("application/x-throughline-item", "");
      setMovedId(rowOf(event)?.dataset.id);
    },
    onDragEnter: onDragOver,
    onDragOver,
    onDrop(event: DragEvent) {
      event.preventDefault();
      const spot = landing(event);
      if (spot) attempt(() => moveItem(workspace, spot.movedId, spot));
      onDragEnd();
    },
    onDragEnd,
  };
  return { over, handlers };
}
