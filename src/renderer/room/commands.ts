import { hasText } from "../../shared/project";
import { askChoice, askCommands, isQuestion } from "../ask";
import { bibleCommands } from "../bible";
import { binderCommands } from "../binder";
import { type Command, group, showPalette } from "../commands";
import { drafterOf, keepCopy, rewriteSelection } from "../drafts";
import { proposeEndings } from "../endings";
import { bringBackCopy, exportManuscript } from "../exchange";
import { findCommands, findInProject } from "../find";
import { graphExports, showCast } from "../graph";
import { showHistory, takeSnapshot } from "../history";
import { languageCommands } from "../language";
import { libraryCommands } from "../library";
import { goToLibrary, openProject } from "../navigation";
import { outlineCommands } from "../outline";
import { formatCommands } from "../page";
import { type Workspace, headingOf, titleOf, type View } from "../project";
import { castOf, choicesOf } from "../reader";
import { showProjectSettings } from "../settings";
import { appCommands, showKeys } from "../shell";
import { speakerCommands } from "../speakers";
import { suggesterOf } from "../suggestions";
import { summaryCommands } from "../summaries";
import { threadChoices, threadCommands } from "../threads";
import { saveCopy } from "./Banners";

export function showView(workspace: Workspace, view: View): void {
  workspace.set({ view, isFocusMode: false });
  if (view === "write") workspace.typingIn?.summon();
}

function toggleFocusMode(workspace: Workspace): void {
  workspace.set({ view: "write", isAside: false, isFocusMode: !workspace.state.isFocusMode });
  workspace.scene?.summon();
}

function togglePanel(workspace: Workspace): void {
  const { view, isPanelOpen, panel } = workspace.state;
  if (view === "write" && isPanelOpen) workspace.set({ isPanelOpen: false });
  else workspace.showPanel(panel);
}

const suggest = (workspace: Workspace) =>
  workspace.state.view === "endings" ? proposeEndings(workspace) : suggesterOf(workspace).suggest();

function addGoal(workspace: Workspace): void {
  const kind = workspace.project.state.outline.get(workspace.state.sceneId ?? "")?.item.kind;
  workspace.showPanel("goals", kind === "scene" ? "scene goal" : "story goal");
}

async function exportProject({ project }: Workspace): Promise<void> {
  await project.flush();
  await exportManuscript(project.state.project);
}

/** What it changes comes back through the project's watch. */
async function bringBack({ project }: Workspace): Promise<void> {
  await project.flush();
  await bringBackCopy(project.state.project);
}

/** Everything that can be done in a project, and the search that finds those things and its scenes. */
export function roomCommands(workspace: Workspace): { commands: Command[]; search: () => Promise<void> } {
  function search(): Promise<void> {
    const places = [...workspace.project.state.outline.values()]
      .filter(({ root }) => root !== "bin")
      .map((entry) => ({
        title: titleOf(entry),
        note: hasText(entry.item) && entry.parent ? headingOf(entry.parent) : entry.item.kind,
        run: () => workspace.open(entry.item.id),
      }));
    const pages = choicesOf(
      castOf(workspace).filter(({ minor }) => !minor),
      (member) => workspace.showMember(member),
    );
    const find = (text: string) => ({
      title: `Find “${text}” in the project`,
      run: () => findInProject(workspace, text),
    });
    return showPalette([...commands, ...places, ...pages, ...threadChoices(workspace)], (text) =>
      isQuestion(text) ? [askChoice(workspace, text), find(text)] : [find(text), askChoice(workspace, text)],
    );
  }

  const commands: Command[] = [
    ...group(
      "Story",
      "writing",
      ["Suggest", () => suggest(workspace), "Mod+Enter"],
      ["Suggest a paragraph", () => suggesterOf(workspace).suggest("paragraph"), "Mod+Alt+Enter"],
      ["Draft to the goals", () => drafterOf(workspace).draft(), "Mod+Shift+Enter"],
      ["Bridge to the text after the caret", () => drafterOf(workspace).bridge()],
      ["Rewrite…", () => rewriteSelection(workspace)],
      ["Rewrite shorter…", () => rewriteSelection(workspace, "shorter")],
      ["Rewrite longer…", () => rewriteSelection(workspace, "longer")],
      ["Add a goal", () => addGoal(workspace), "Mod+G"],
      ["Keep this version as an alternative…", () => keepCopy(workspace)],
    ),
    ...group(
      "View",
      "views",
      ["Write", () => showView(workspace, "write"), "Mod+1"],
      ["Graph", () => showView(workspace, "graph"), "Mod+2"],
      ["Bible", () => showView(workspace, "bible"), "Mod+3"],
      ["Endings", () => showView(workspace, "endings"), "Mod+4"],
      ["Outline", () => showView(workspace, "outline"), "Mod+5"],
      ["Timeline", () => showView(workspace, "timeline"), "Mod+6"],
      ["Cast", () => showCast(workspace)],
      ["Focus mode", () => toggleFocusMode(workspace), "Mod+D"],
    ),
    ...group(
      "View",
      "panels",
      ["Side panel", () => togglePanel(workspace), "Mod+\\"],
      ["Goals", () => workspace.showPanel("goals")],
      ["Scene details", () => workspace.showPanel("scene")],
      ["Comments", () => workspace.showPanel("comments")],
    ),
    ...askCommands(workspace),
    ...summaryCommands(workspace),
    ...outlineCommands(workspace),
    ...threadCommands(workspace),
    ...binderCommands(workspace),
    ...libraryCommands(),
    ...group(
      "File",
      "exchange",
      ["Export…", () => exportProject(workspace), "Mod+E"],
      ["Bring back an edited copy…", () => bringBack(workspace)],
    ),
    ...graphExports(workspace),
    ...bibleCommands(workspace),
    ...speakerCommands(workspace),
    ...group(
      "File",
      "history",
      ["Take a snapshot…", () => takeSnapshot(workspace.project), "Mod+S"],
      ["History…", () => showHistory(workspace, openProject), "Mod+Shift+H"],
    ),
    ...group(
      "File",
      "project",
      ["Save a copy…", () => saveCopy(workspace)],
      ["Project settings…", () => showProjectSettings(workspace.project), "Mod+,"],
      ["Library", goToLibrary, "Mod+Shift+L"],
    ),
    ...formatCommands(workspace),
    ...appCommands(search, () => showKeys(commands)),
    ...findCommands(workspace),
    ...languageCommands(workspace),
  ];
  return { commands, search };
}
