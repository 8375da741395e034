import { hasText } from "../../shared/project";
import { bibleCommands } from "../bible";
import { binderCommands } from "../binder";
import { type Command, group, showPalette } from "../commands";
import { drafterOf, keepCopy, rewriteSelection } from "../drafts";
import { enderOf } from "../endings";
import { bringBackCopy, exportManuscript } from "../exchange";
import { findCommands, findInProject } from "../find";
import { graphExports, showCast } from "../graph";
import { showHistory, takeSnapshot } from "../history";
import { nextMisspelling, showDictionary, showRepeats, showThesaurus } from "../language";
import { libraryCommands } from "../library";
import { goToLibrary, openProject } from "../navigation";
import { formatCommands } from "../page";
import { type Desk, headingOf, titleOf, type View } from "../project";
import { castOf, choicesOf } from "../reader";
import { showProjectSettings } from "../settings";
import { appCommands, showKeys } from "../shell";
import { suggesterOf } from "../suggestions";
import { saveCopy } from "./Banners";

export function showView(desk: Desk, view: View): void {
  desk.set({ view, isFocusMode: false });
  if (view === "write") desk.typingIn?.summon();
}

function toggleFocusMode(desk: Desk): void {
  desk.set({ view: "write", isAside: false, isFocusMode: !desk.state.isFocusMode });
  desk.scene?.summon();
}

function togglePanel(desk: Desk): void {
  const { view, isPanelOpen, panel } = desk.state;
  if (view === "write" && isPanelOpen) desk.set({ isPanelOpen: false });
  else desk.showPanel(panel);
}

const suggest = (desk: Desk) => (desk.state.view === "endings" ? enderOf(desk).more() : suggesterOf(desk).suggest());

function addGoal(desk: Desk): void {
  const kind = desk.project.state.outline.get(desk.state.sceneId ?? "")?.item.kind;
  desk.showPanel("goals", kind === "scene" ? "scene goal" : "story goal");
}

async function exportProject({ project }: Desk): Promise<void> {
  await project.flush();
  await exportManuscript(project.state.project);
}

/** What it changes comes back through the project's watch. */
async function bringBack({ project }: Desk): Promise<void> {
  await project.flush();
  await bringBackCopy(project.state.project);
}

/** Everything that can be done in a project, and the search that finds those things and its scenes. */
export function roomCommands(desk: Desk): { commands: Command[]; search: () => Promise<void> } {
  function search(): Promise<void> {
    const places = [...desk.project.state.outline.values()]
      .filter(({ root }) => root !== "bin")
      .map((entry) => ({
        title: titleOf(entry),
        note: hasText(entry.item) && entry.parent ? headingOf(entry.parent) : entry.item.kind,
        run: () => desk.open(entry.item.id),
      }));
    const pages = choicesOf(
      castOf(desk).filter(({ minor }) => !minor),
      (member) => desk.showMember(member),
    );
    const find = (text: string) => ({ title: `Find “${text}” in the project`, run: () => findInProject(desk, text) });
    return showPalette([...commands, ...places, ...pages], find);
  }

  const commands: Command[] = [
    ...group(
      "Story",
      "writing",
      ["Suggest", () => suggest(desk), "Mod+Enter"],
      ["Draft to the goals", () => drafterOf(desk).draft(), "Mod+Shift+Enter"],
      ["Bridge to the text after the caret", () => drafterOf(desk).bridge()],
      ["Rewrite shorter…", () => rewriteSelection(desk, "shorter")],
      ["Rewrite longer…", () => rewriteSelection(desk, "longer")],
      ["Add a goal", () => addGoal(desk), "Mod+G"],
      ["Keep this version as an alternative…", () => keepCopy(desk)],
    ),
    ...group(
      "View",
      "views",
      ["Write", () => showView(desk, "write"), "Mod+1"],
      ["Graph", () => showView(desk, "graph"), "Mod+2"],
      ["Bible", () => showView(desk, "bible"), "Mod+3"],
      ["Endings", () => showView(desk, "endings"), "Mod+4"],
      ["Outline", () => showView(desk, "outline"), "Mod+5"],
      ["Cast", () => showCast(desk)],
      ["Focus mode", () => toggleFocusMode(desk), "Mod+D"],
    ),
    ...group(
      "View",
      "panels",
      ["Side panel", () => togglePanel(desk), "Mod+\\"],
      ["Goals", () => desk.showPanel("goals")],
      ["Scene details", () => desk.showPanel("scene")],
      ["Comments", () => desk.showPanel("comments")],
    ),
    ...binderCommands(desk),
    ...libraryCommands(),
    ...group(
      "File",
      "exchange",
      ["Export…", () => exportProject(desk), "Mod+E"],
      ["Bring back an edited copy…", () => bringBack(desk)],
    ),
    ...graphExports(desk),
    ...bibleCommands(desk),
    ...group(
      "File",
      "history",
      ["Take a snapshot…", () => takeSnapshot(desk.project), "Mod+S"],
      ["History…", () => showHistory(desk, openProject), "Mod+Shift+H"],
    ),
    ...group(
      "File",
      "project",
      ["Save a copy…", () => saveCopy(desk)],
      ["Project settings…", () => showProjectSettings(desk.project), "Mod+,"],
      ["Library", goToLibrary, "Mod+Shift+L"],
    ),
    ...formatCommands(desk),
    ...appCommands(search, () => showKeys(commands)),
    ...findCommands(desk),
    ...group(
      "Edit",
      "language",
      ["Next misspelling", () => nextMisspelling(desk), "F7"],
      ["Thesaurus…", () => showThesaurus(desk), "Shift+F7"],
      ["Repeated words…", () => showRepeats(desk)],
      ["Project dictionary…", () => showDictionary(desk.project)],
    ),
  ];
  return { commands, search };
}
