import { type Command, group } from "../commands";
import type { Desk, Entry } from "../project";
import { addItem, binItem, emptyBin, mergeScene, renameItem, splitScene, stepItem } from "./actions";

export function binderCommands(desk: Desk): Command[] {
  const onScene = (run: (entry: Entry) => unknown) => () => {
    const entry = desk.project.state.outline.get(desk.state.sceneId ?? "");
    return entry && run(entry);
  };
  const turn = (by: number) => () => {
    const scenes = desk.scenesOf("manuscript");
    const next = scenes[scenes.findIndex(({ id }) => id === desk.state.sceneId) + by];
    if (next) desk.open(next.id);
  };
  return [
    ...group(
      "File",
      "new",
      ["New scene", () => addItem(desk, "scene"), "Mod+N"],
      ["New chapter", () => addItem(desk, "chapter")],
      ["New part", () => addItem(desk, "part")],
      ["New note", () => addItem(desk, "note")],
    ),
    ...group(
      "Story",
      "scene",
      ["Rename the scene…", onScene((entry) => renameItem(desk, entry))],
      ["Split the scene at the caret", () => splitScene(desk)],
      ["Merge with the next scene", onScene((entry) => mergeScene(desk, entry))],
      ["Move the scene up", onScene((entry) => stepItem(desk, entry, "up"))],
      ["Move the scene down", onScene((entry) => stepItem(desk, entry, "down"))],
      ["Pin the scene beside the page", onScene(({ item }) => desk.pin(item.id))],
      ["Move the scene to the bin", onScene(({ item }) => binItem(desk, item.id))],
      ["Empty the bin…", () => emptyBin(desk)],
    ),
    ...group(
      "View",
      "reading",
      ["Next scene", turn(1), "Alt+PageDown"],
      ["Previous scene", turn(-1), "Alt+PageUp"],
      ["Read the chapter through", onScene(({ parent }) => desk.open(parent?.item.id ?? "manuscript"))],
      ["Read the book through", () => desk.open("manuscript")],
    ),
  ];
}
