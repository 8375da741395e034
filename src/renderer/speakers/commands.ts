import { type Command, group } from "../commands";
import type { Workspace } from "../project";
import { askAtCaret } from "./correction";
import { toggleLabels } from "./SpeakerLabels";

export const speakerCommands = (workspace: Workspace): Command[] =>
  group(
    "Story",
    "speakers",
    ["Who says this?", () => askAtCaret(workspace), "Mod+J"],
    ["Show or hide who speaks", () => toggleLabels(workspace), "Mod+Shift+Y"],
  );
