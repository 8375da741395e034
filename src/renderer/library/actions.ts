import { Problem } from "../../shared/problem";
import type { RecentProject } from "../../shared/project";
import { FIRST_PLACE } from "../../shared/settings";
import { ask, choosePath, pathOf } from "../bridge";
import { askForText } from "../controls";
import { importManuscript } from "../exchange";
import { enterProject, openProject, useOpenWorkspace } from "../navigation";
import { reviewOnceRead } from "../review";
import { changeSettings, useSettings } from "../settings";
import { SAMPLE, SAMPLE_START } from "./sample/story";

export async function newProject(): Promise<void> {
  const title = await askForText({ title: "New project", label: "Title", value: "Untitled story", action: "Create" });
  if (title) await enterProject(await ask("projects.create", { content: { title } }));
}

export async function openFolder(): Promise<void> {
  const folder = await choosePath({ kind: "folder", title: "Open a project’s folder" });
  if (folder) await openProject(folder);
}

export async function importProject(file?: string): Promise<void> {
  const project = await importManuscript(file);
  if (!project) return;
  await enterProject(project);
  const { workspace } = useOpenWorkspace.getState();
  if (workspace?.project.folder === project.folder) reviewOnceRead(workspace);
}

/** A dropped folder that is a project opens. Anything else is a manuscript to import. */
export async function takeDropped(file: File): Promise<void> {
  const path = pathOf(file);
  if (!path) throw new Problem("A browser does not say where a dropped file is: use “Import a manuscript” instead.");
  await openProject(path).catch((error: unknown) => {
    if (error instanceof Problem && ["not-a-project", "missing"].includes(error.code)) return importProject(path);
    throw error;
  });
}

export async function openSample(): Promise<void> {
  const project = await ask("projects.create", { content: SAMPLE });
  const atItsEnd = { ...FIRST_PLACE, openId: SAMPLE_START, sceneId: SAMPLE_START, caret: Number.MAX_SAFE_INTEGER };
  changeSettings({ places: { ...useSettings.getState().places, [project.id]: atItsEnd } });
  await enterProject(project);
}

export async function rename({ folder, title: value }: RecentProject): Promise<void> {
  const title = await askForText({ title: "Rename the project", label: "Title", value, action: "Rename" });
  if (title) await ask("library.rename", { folder, title });
}

export async function locate({ folder, title }: RecentProject): Promise<void> {
  const to = await choosePath({ kind: "folder", title: `Where is “${title}” now?` });
  if (to) await ask("library.relocate", { folder, to });
}
