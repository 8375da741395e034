import { type Command, group } from "../commands";
import type { Workspace } from "../project";
import { showDictionary } from "./Dictionary";
import { showRepeats } from "./RepeatsReport";
import { nextMisspelling } from "./spelling";
import { showThesaurus } from "./Thesaurus";

export const languageCommands = (workspace: Workspace): Command[] =>
  group(
    "Edit",
    "language",
    ["Next misspelling", () => nextMisspelling(workspace), "F7"],
    ["Thesaurus…", () => showThesaurus(workspace), "Shift+F7"],
    ["Repeated words…", () => showRepeats(workspace)],
    ["Project dictionary…", () => showDictionary(workspace.project)],
  );
