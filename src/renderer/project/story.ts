import { bookOf, bookScene } from "../../shared/book";
import { toProse } from "../editor";
import type { Desk } from "./desk";
import type { SceneDocument } from "./scene-document";

/**
 * What the engine needs to read or continue a scene as it is in the page, saved or not: its text, after that of the
 * last scene before it that has any, which tells who "she" is.
 */
export async function storyUpTo(desk: Desk, document: SceneDocument, text?: string) {
  const { documents, outline, project } = desk.project.state;
  const told = ({ id, state }: SceneDocument, text?: string) =>
    bookScene({ id, telling: outline.get(id)?.item.telling ?? {} }, toProse(state.doc), text);
  const own = told(document, text);
  const scenes = desk.scenesOf("manuscript");
  const place = scenes.findIndex(({ id }) => id === document.id);
  const previous = scenes
    .slice(0, Math.max(0, place))
    .findLast(({ id, words, damage }) => !damage && (words > 0 || documents.get(id)?.state.doc.textContent));
  return bookOf(project, previous ? [told(await desk.project.document(previous.id)), own] : [own]);
}
