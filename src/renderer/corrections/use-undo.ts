import { useEffect } from "react";
import { keysOf } from "../commands";
import { attempt } from "../controls";
import { useWorkspace } from "../project";
import { undoCorrection } from "./history";

/** Where no text is being edited, the usual keys undo a correction. */
export function useCorrectionUndo(isOn: boolean): void {
  const workspace = useWorkspace();
  useEffect(() => {
    if (!isOn) return;
    function onKey(event: KeyboardEvent) {
      const isTyping = document.activeElement?.matches("input:not([type]), textarea, dialog *");
      if (!event.key || keysOf(event) !== "Mod+Z" || isTyping) return;
      event.preventDefault();
      attempt(() => undoCorrection(workspace));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [workspace, isOn]);
}
