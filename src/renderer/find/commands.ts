import { type Command, group } from "../commands";
import type { Workspace } from "../project";
import { changeQuery } from "./QueryFields";

const LONGEST_SELECTION = 200;

/** A short selection is what the writer means to look for. */
function takeSelection(workspace: Workspace): void {
  const state = workspace.typingIn?.state;
  const text = state?.doc.textBetween(state.selection.from, state.selection.to, "\n");
  if (text && text.length <= LONGEST_SELECTION && !text.includes("\n")) changeQuery(workspace, { text });
}

export function findInProject(workspace: Workspace, text?: string): void {
  if (text) changeQuery(workspace, { text });
  else takeSelection(workspace);
  workspace.showPanel("find", "Find in the project");
}

function findInScene(workspace: Workspace): void {
  takeSelection(workspace);
  workspace.uncoverPage();
  workspace.set({ view: "write", isFinding: true, wanted: "Find in the scene" });
}

export const findCommands = (workspace: Workspace): Command[] =>
  group(
    "Edit",
    "find",
    ["Find in the scene", () => findInScene(workspace), "Mod+F"],
    ["Find in the project", () => findInProject(workspace), "Mod+Shift+F"],
  );
