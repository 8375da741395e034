import type { Slice } from "prosemirror-model";
import { Problem } from "../../shared/problem";
import { type Comment, newId } from "../../shared/project";
import { announce } from "../controls";
import { commentAnchors, schema, selectedWords } from "../editor";
import type { Workspace, SceneDocument } from "../project";

const markOf = (id: string) => schema.marks.comment.create({ id });

export function addComment(workspace: Workspace): void {
  const document = workspace.typingIn;
  if (!document) return;
  const { from, to } = selectedWords(document.state.selection);
  if (from === to) throw new Problem("Select the words to comment on first.");
  const { author } = workspace.project.state.project.settings;
  const comment = { id: newId(), text: "", author, created: new Date().toISOString() };
  document.dispatch(document.state.tr.addMark(from, to, markOf(comment.id)).setMeta("addToHistory", false));
  document.update(({ comments }) => ({ comments: [...comments, comment] }));
  workspace.showPanel("comments", `comment ${comment.id}`);
}

export function deleteComment(document: SceneDocument, comment: Comment): void {
  const { doc, tr } = document.state;
  const anchor = commentAnchors(doc).get(comment.id);
  document.dispatch(tr.removeMark(0, doc.content.size, markOf(comment.id)).setMeta("addToHistory", false));
  document.update(({ comments }) => ({ comments: comments.filter(({ id }) => id !== comment.id) }));

  const after = document.state.doc;
  function run() {
    const { doc, tr } = document.state;
    if (anchor && doc === after) document.dispatch(tr.addMark(anchor.from, anchor.to, markOf(comment.id)));
    document.update(({ comments }) => ({ comments: [...comments, comment] }));
  }
  announce("The comment is deleted.", { action: { label: "Undo", run } });
}

/** Words that are pasted from another scene bring their comments with them. */
export function adoptComments(workspace: Workspace, document: SceneDocument, pasted: Slice): Slice {
  const ids = commentAnchors(pasted.content);
  const own = new Set(document.store.getState().comments.map(({ id }) => id));
  const known = [...workspace.project.state.documents.values()].flatMap(({ store }) => store.getState().comments);
  const brought = new Map(known.filter(({ id }) => ids.has(id) && !own.has(id)).map((one) => [one.id, one]));
  if (brought.size > 0) document.update(({ comments }) => ({ comments: [...comments, ...brought.values()] }));
  return pasted;
}
