import { type Command, group } from "../commands";
import { stepFinding } from "../continuity";
import { newEntry, undoCorrection } from "../corrections";
import type { Desk } from "../project";
import { identify } from "./cards";
import { exportBible } from "./export";

export const bibleCommands = (desk: Desk): Command[] => [
  ...group(
    "Story",
    "bible",
    ["Who is this?", () => identify(desk), "Mod+."],
    ["New entry in the bible…", () => newEntry(desk)],
    ["Undo the last correction", () => undoCorrection(desk)],
  ),
  ...group(
    "Story",
    "continuity",
    ["Next contradiction", () => stepFinding(desk, 1), "F8"],
    ["Previous contradiction", () => stepFinding(desk, -1), "Shift+F8"],
    ["Continuity and loose threads", () => desk.showContinuity()],
  ),
  ...group("File", "exchange", ["Export the bible…", () => exportBible(desk)]),
];
