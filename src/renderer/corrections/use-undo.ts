import { useEffect } from "react";
import { keysOf } from "../commands";
import { attempt } from "../controls";
import { useDesk } from "../project";
import { undoCorrection } from "./history";

/** Where no text is being edited, the usual keys undo a correction. */
export function useCorrectionUndo(isOn: boolean): void {
  const desk = useDesk();
  useEffect(() => {
    if (!isOn) return;
    function onKey(event: KeyboardEvent) {
      const isTyping = document.activeElement?.matches("input:not([type]), textarea, dialog *");
      if (!event.key || keysOf(event) !== "Mod+Z" || isTyping) return;
      event.preventDefault();
      attempt(() => undoCorrection(desk));
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, [desk, isOn]);
}
