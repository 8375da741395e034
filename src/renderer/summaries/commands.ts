import { type Command, group } from "../commands";
import type { Workspace } from "../project";
import { summariserOf } from "./summariser";

function summariseScene(workspace: Workspace): void {
  const { sceneId } = workspace.state;
  workspace.showPanel("scene");
  if (sceneId) summariserOf(workspace).add([sceneId]);
}

function summariseBook(workspace: Workspace): Promise<void> {
  workspace.showOutline("cards");
  return summariserOf(workspace).addAll();
}

export const summaryCommands = (workspace: Workspace): Command[] =>
  group(
    "Story",
    "asking",
    ["Summarise this scene", () => summariseScene(workspace)],
    ["Summarise the book", () => summariseBook(workspace)],
  );
