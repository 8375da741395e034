import type { Node } from "prosemirror-model";
import { Problem } from "../../shared/problem";
import { type Alternative, newId } from "../../shared/project";
import { ask } from "../bridge";
import { announce, askForText } from "../controls";
import { toProse } from "../editor";
import type { Workspace, SceneDocument } from "../project";
import { freeName } from "./naming";

const alternativeOf = (name: string, doc: Node): Alternative => ({
  id: newId(),
  name,
  created: new Date().toISOString(),
  prose: toProse(doc),
});

export function keepAlternative(document: SceneDocument, name: string, doc: Node): void {
  document.update(({ drafts }) => ({ drafts: [...drafts, alternativeOf(name, doc)] }));
}

export async function keepCopy(workspace: Workspace): Promise<void> {
  const { scene } = workspace;
  if (!scene) return;
  const value = freeName("Version", scene.content.drafts);
  const name = await askForText({ title: "Keep this version as an alternative", label: "Name", value, action: "Keep" });
  if (!name) return;
  keepAlternative(scene, name, scene.state.doc);
  workspace.showPanel("scene");
}

export async function renameAlternative(document: SceneDocument, { id, name: value }: Alternative): Promise<void> {
  const name = await askForText({ title: "Rename the alternative", label: "Name", value, action: "Rename" });
  if (name)
    document.update(({ drafts }) => ({ drafts: drafts.map((one) => (one.id === id ? { ...one, name } : one)) }));
}

/** The alternative becomes the scene's text, and the text takes its place in the list. */
export async function swapIn(
  { project }: Workspace,
  document: SceneDocument,
  { id, name }: Alternative,
): Promise<void> {
  let keptAs = "";
  await project.change(() => {
    const { comments, drafts } = document.content;
    const chosen = drafts.find((one) => one.id === id);
    if (!chosen) throw new Problem(`“${name}” is no longer among the alternatives, so nothing was swapped.`);
    keptAs = freeName("Version", drafts);
    const replaced = alternativeOf(keptAs, document.state.doc);
    const content = { prose: chosen.prose, comments, drafts: drafts.map((one) => (one === chosen ? replaced : one)) };
    const scenes = [{ id: document.id, version: document.version, content }];
    return ask("projects.rewrite", { folder: project.folder, reason: "Before swapping in an alternative", scenes });
  });
  document.forgetHistory();
  announce(`“${name}” is now the scene. The text that it replaced is kept as “${keptAs}”.`);
}

export function deleteAlternative(document: SceneDocument, deleted: Alternative): void {
  document.update(({ drafts }) => ({ drafts: drafts.filter(({ id }) => id !== deleted.id) }));
  const run = () => document.update(({ drafts }) => ({ drafts: [...drafts, deleted] }));
  announce(`“${deleted.name}” is deleted.`, { action: { label: "Undo", run } });
}
