/** Going into a project and out of it, with nothing typed left behind. */
import { create } from "zustand";
import { messageOf, Problem } from "../../shared/problem";
import type { Project } from "../../shared/project";
import { ask, askHost, isDesktop } from "../bridge";
import { announce, askToConfirm, attempt, dismiss } from "../controls";
import { offsetAt } from "../editor";
import { languagePlugins } from "../language";
import { Workspace, OpenProject } from "../project";
import { changeSettings, useSettings } from "../settings";

const REMEMBER_MS = 3000;

/** Null in the library. */
export const useOpenWorkspace = create<{ workspace: Workspace | null }>(() => ({ workspace: null }));

function rememberPlace({ state, scene, project }: Workspace): void {
  const { openId, sceneId, pinnedId, folded, isFocusMode } = state;
  const { places } = useSettings.getState();
  const { id } = project.state.project;
  if (sceneId && !scene) return;
  const caret = scene ? offsetAt(scene.state.doc, scene.state.selection.head) : 0;
  const place = { openId, sceneId, caret, pinnedId, folded, isFocusMode };
  if (JSON.stringify(place) !== JSON.stringify(places[id])) changeSettings({ places: { ...places, [id]: place } });
}

/** Saves everything. If that fails, only the writer can decide to go on. */
async function mayLeave(): Promise<boolean> {
  const { workspace } = useOpenWorkspace.getState();
  if (!workspace) return true;
  rememberPlace(workspace);
  try {
    do await workspace.project.flush();
    while (workspace.project.state.isSaving);
    return true;
  } catch (error) {
    return askToConfirm({
      title: "Some of your writing is not saved",
      text: `${messageOf(error)} To keep it, cancel and choose “Save a copy”.`,
      action: "Close and lose it",
    });
  }
}

function show(next: Workspace | null): void {
  const { workspace } = useOpenWorkspace.getState();
  // A message may offer to undo something in the project that is closing.
  if (workspace) dismiss();
  useOpenWorkspace.setState({ workspace: next });
  changeSettings({ lastFolder: next?.project.folder ?? null });
  if (workspace) attempt(() => workspace.project.close());
}

export async function goToLibrary(): Promise<void> {
  const { lastFolder } = useSettings.getState();
  // The window may be closed while the last words are being saved, and is then to open in the library.
  changeSettings({ lastFolder: null });
  if (await mayLeave()) show(null);
  else changeSettings({ lastFolder });
}

/** Shows a project that has just been made or opened. */
export async function enterProject(project: Project): Promise<void> {
  if (project.folder === useOpenWorkspace.getState().workspace?.project.folder) return;
  if (!(await mayLeave())) return ask("projects.close", { folder: project.folder });
  const workspace = new Workspace(
    new OpenProject(project, ask, languagePlugins),
    useSettings.getState().places[project.id],
  );
  const timer = setInterval(() => rememberPlace(workspace), REMEMBER_MS);
  workspace.project.signal.addEventListener("abort", () => clearInterval(timer));
  show(workspace);
}

export async function openProject(folder: string): Promise<void> {
  const project = await ask("projects.open", { folder }).catch(async (error: unknown) => {
    if (!(error instanceof Problem && error.code === "locked")) throw error;
    const question = { title: "This project is open elsewhere", text: error.message, action: "Open it here" };
    return (await askToConfirm(question)) ? ask("projects.open", { folder, takeOver: true }) : null;
  });
  if (project) await enterProject(project);
}

/** Goes back to the project that was open when the window last closed. */
export async function resume(): Promise<void> {
  const folder = useSettings.getState().lastFolder;
  try {
    if (folder) await enterProject(await ask("projects.open", { folder }));
  } catch (error) {
    show(null);
    announce(messageOf(error), { failure: true });
  }
}

/** A browser will not wait for a save, so the last words are sent at once and the writer is asked to stay. */
function sendLastWords(event: Event): void {
  const { workspace } = useOpenWorkspace.getState();
  if (!workspace) return;
  rememberPlace(workspace);
  if (!workspace.project.state.isSaving) return;
  event.preventDefault();
  workspace.project.flush().catch(() => {});
  if (event.type !== "pagehide") return;
  // Behind a save that will now never answer, the latest text can only go as a second version. Both are kept.
  for (const document of workspace.project.unsavedDocuments)
    if (document.autosave.isBehind) document.save().catch(() => {});
}

export function saveBeforeClosing(): void {
  if (isDesktop) {
    const report = () => attempt(async () => (await mayLeave()) && askHost("host.close", {}));
    void askHost("host.guardClose", {}, { report });
  } else {
    addEventListener("beforeunload", sendLastWords);
    addEventListener("pagehide", sendLastWords);
  }
}
