import { type Command, group } from "../commands";
import type { Workspace } from "../project";
import { showDictionary } from "./Dictionary";
import { showGrammar } from "./grammar/GrammarDialog";
import { nextSlip } from "./grammar/underlining";
import { showRepeats } from "./RepeatsReport";
import { nextMisspelling } from "./spelling";
import { showThesaurus } from "./Thesaurus";

export const languageCommands = (workspace: Workspace): Command[] =>
  group(
    "Edit",
    "language",
    ["Next misspelling", () => nextMisspelling(workspace), "F7"],
    ["Next slip in grammar", () => nextSlip(workspace), "F9"],
    ["Grammar rules…", () => showGrammar(workspace.project)],
    ["Thesaurus…", () => showThesaurus(workspace), "Shift+F7"],
    ["Repeated words…", () => showRepeats(workspace)],
    ["Project dictionary…", () => showDictionary(workspace.project)],
  );
