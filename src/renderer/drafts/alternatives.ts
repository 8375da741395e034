import type { Node } from "prosemirror-model";
import { type Alternative, newId } from "../../shared/project";
import { ask } from "../bridge";
import { announce, askForText } from "../controls";
import { toProse } from "../editor";
import type { Workspace, SceneDocument } from "../project";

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
  const value = `Version ${scene.content.drafts.length + 1}`;
  const name = await askForText({ title: "Keep this version as an alternative", label: "Name", value, action: "Keep" });
  if (!name) return;
  keepAlternative(scene, name, scene.state.doc);
  workspace.showPanel("scene");
}

/** The alternative becomes the scene's text, and the text takes its place in the list. */
export async function swapIn({ project }: Workspace, document: SceneDocument, chosen: Alternative): Promise<void> {
  await project.change(() => {
    const { comments, drafts } = document.content;
    const replaced = alternativeOf(`Before “${chosen.name}”`, document.state.doc);
    const content = {
      prose: chosen.prose,
      comments,
      drafts: drafts.map((one) => (one.id === chosen.id ? replaced : one)),
    };
    const scenes = [{ id: document.id, version: document.version, content }];
    return ask("projects.rewrite", { folder: project.folder, reason: "Before swapping in an alternative", scenes });
  });
  document.forgetHistory();
}

export function deleteAlternative(document: SceneDocument, deleted: Alternative): void {
  document.update(({ drafts }) => ({ drafts: drafts.filter(({ id }) => id !== deleted.id) }));
  const run = () => document.update(({ drafts }) => ({ drafts: [...drafts, deleted] }));
  announce(`“${deleted.name}” is deleted.`, { action: { label: "Undo", run } });
}
