import { bookScene } from "../../shared/book";
import { toProse } from "../editor";
import type { Desk } from "./desk";
import type { SceneDocument } from "./scene-document";

function told({ project }: Desk, { id, state }: SceneDocument, text?: string) {
  return bookScene({ id, telling: project.state.outline.get(id)?.item.telling ?? {} }, toProse(state.doc), text);
}

/** For a `book` call about a scene as it is in the page, saved or not. It does not wait for the rest to be read. */
export const aboutScene = (desk: Desk, document: SceneDocument, text?: string) => ({
  ...{ folder: desk.project.folder, open: told(desk, document, text) },
  ...{ first: document.id, soFar: true },
});
