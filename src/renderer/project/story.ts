import { bookOf, bookScene } from "../../shared/book";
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

/** A scene as it is in the page, after the last scene before it that has any text, which tells who "she" is. */
export async function storyUpTo(desk: Desk, document: SceneDocument) {
  const { documents, project } = desk.project.state;
  const scenes = desk.scenesOf("manuscript");
  const place = scenes.findIndex(({ id }) => id === document.id);
  const previous = scenes
    .slice(0, Math.max(0, place))
    .findLast(({ id, words, damage }) => !damage && (words > 0 || documents.get(id)?.state.doc.textContent));
  const before = previous ? [await desk.project.document(previous.id)] : [];
  return bookOf(
    project,
    [...before, document].map((each) => told(desk, each)),
  );
}
