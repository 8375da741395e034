import { type Command, group } from "../commands";
import { stepFinding } from "../continuity";
import { newEntry, undoCorrection } from "../corrections";
import type { Workspace } from "../project";
import { reviewCast } from "../review";
import { identify } from "./cards";
import { exportBible } from "./export";

export const bibleCommands = (workspace: Workspace): Command[] => [
  ...group(
    "Story",
    "bible",
    ["Who is this?", () => identify(workspace), "Mod+."],
    ["New entry in the bible…", () => newEntry(workspace)],
    ["Review the cast…", () => reviewCast(workspace)],
    ["Undo the last correction", () => undoCorrection(workspace)],
  ),
  ...group(
    "Story",
    "continuity",
    ["Next contradiction", () => stepFinding(workspace, 1), "F8"],
    ["Previous contradiction", () => stepFinding(workspace, -1), "Shift+F8"],
    ["Continuity and loose threads", () => workspace.showContinuity()],
  ),
  ...group("File", "exchange", ["Export the bible…", () => exportBible(workspace)]),
];
