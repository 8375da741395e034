import { bookScene } from "../../shared/book";
import { toProse } from "../editor";
import type { Workspace } from "./workspace";
import type { SceneDocument } from "./scene-document";

function told({ project }: Workspace, { id, state }: SceneDocument, text?: string) {
  return bookScene({ id, telling: project.state.outline.get(id)?.item.telling ?? {} }, toProse(state.doc), text);
}

/** For a `book` call about a scene as it is in the page, saved or not. It does not wait for the rest to be read. */
export const aboutScene = (workspace: Workspace, document: SceneDocument, text?: string) => ({
  ...{ folder: workspace.project.folder, open: told(workspace, document, text) },
  ...{ first: document.id, soFar: true },
});
