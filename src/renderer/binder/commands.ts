import { type Command, group } from "../commands";
import type { Workspace, Entry } from "../project";
import { addItem, binItem, emptyBin, renameItem, stepItem } from "./actions";
import { mergeScene, splitScene } from "./split";

export function binderCommands(workspace: Workspace): Command[] {
  const onScene = (run: (entry: Entry) => unknown) => () => {
    const entry = workspace.project.state.outline.get(workspace.caretId ?? "");
    return entry && run(entry);
  };
  const turn = (by: number) => () => {
    const scenes = workspace.scenesOf("manuscript");
    const next = scenes[scenes.findIndex(({ id }) => id === workspace.state.sceneId) + by];
    if (next) workspace.open(next.id);
  };
  return [
    ...group(
      "File",
      "new",
      ["New scene", () => addItem(workspace, "scene"), "Mod+N"],
      ["New chapter", () => addItem(workspace, "chapter")],
      ["New part", () => addItem(workspace, "part")],
      ["New note", () => addItem(workspace, "note")],
    ),
    ...group(
      "Story",
      "scene",
      ["Rename the scene…", onScene((entry) => renameItem(workspace, entry))],
      ["Split the scene at the caret", () => splitScene(workspace)],
      ["Merge with the next scene", onScene((entry) => mergeScene(workspace, entry))],
      ["Move the scene up", onScene((entry) => stepItem(workspace, entry, "up"))],
      ["Move the scene down", onScene((entry) => stepItem(workspace, entry, "down"))],
      ["Pin the scene beside the page", onScene(({ item }) => workspace.pin(item.id))],
      ["Move the scene to the bin", onScene(({ item }) => binItem(workspace, item.id))],
      ["Empty the bin…", () => emptyBin(workspace)],
    ),
    ...group(
      "View",
      "reading",
      ["Next scene", turn(1), "Alt+PageDown"],
      ["Previous scene", turn(-1), "Alt+PageUp"],
      ["Read the chapter through", onScene(({ parent }) => workspace.open(parent?.item.id ?? "manuscript"))],
      ["Read the book through", () => workspace.open("manuscript")],
    ),
  ];
}
