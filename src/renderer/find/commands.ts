import { type Command, group } from "../commands";
import type { Desk } from "../project";
import { changeQuery } from "./QueryFields";

const LONGEST_SELECTION = 200;

/** A short selection is what the writer means to look for. */
function takeSelection(desk: Desk): void {
  const state = desk.typingIn?.state;
  const text = state?.doc.textBetween(state.selection.from, state.selection.to, "\n");
  if (text && text.length <= LONGEST_SELECTION && !text.includes("\n")) changeQuery(desk, { text });
}

export function findInProject(desk: Desk, text?: string): void {
  if (text) changeQuery(desk, { text });
  else takeSelection(desk);
  desk.showPanel("find", "Find in the project");
}

function findInScene(desk: Desk): void {
  takeSelection(desk);
  desk.uncoverPage();
  desk.set({ view: "write", isAside: false, isFinding: true, wanted: "Find in the scene" });
}

export const findCommands = (desk: Desk): Command[] =>
  group(
    "Edit",
    "find",
    ["Find in the scene", () => findInScene(desk), "Mod+F"],
    ["Find in the project", () => findInProject(desk), "Mod+Shift+F"],
  );
