import { Trash2 } from "lucide-react";
import { useEffect, useState } from "react";
import { useStore } from "zustand";
import { messageOf } from "../../shared/problem";
import { type Comment, hasText } from "../../shared/project";
import { ask } from "../bridge";
import { attempt, Button, IconButton, Notice, Segmented, TextArea, timeAgo } from "../controls";
import { commentAnchors, offsetAt, textOf } from "../editor";
import { citationOf, type SceneDocument, useWorkspace, useWorkspaceState, useProject, useWanted } from "../project";
import { addComment, deleteComment } from "./actions";

type Words = { start: number; text: string };

function CommentCard({ document, comment, words }: { document: SceneDocument; comment: Comment; words?: Words }) {
  const workspace = useWorkspace();
  const ref = useWanted<HTMLTextAreaElement>(`comment ${comment.id}`);
  const rewrite = (text: string) =>
    document.update(({ comments }) => ({
      comments: comments.map((one) => (one.id === comment.id ? { ...one, text } : one)),
    }));
  return (
    <li className="comment stack tight">
      {words ? (
        <button className="quotation truncate" onClick={() => attempt(() => workspace.reveal(document.id, words))}>
          “{words.text}”
        </button>
      ) : (
        <p className="caption">Its words are no longer in the scene.</p>
      )}
      <TextArea ref={ref} label="Comment" value={comment.text} onChange={({ target }) => rewrite(target.value)} />
      <div className="row spread caption">
        <span>{[comment.author, comment.created && timeAgo(comment.created)].filter(Boolean).join(" · ")}</span>
        <IconButton icon={Trash2} label="Delete the comment" onClick={() => deleteComment(document, comment)} />
      </div>
    </li>
  );
}

function SceneComments({ document, title }: { document: SceneDocument; title: string }) {
  const comments = useStore(document.store, (state) => state.comments);
  const doc = useStore(document.store, (state) => (state.comments.length > 0 ? state.editor.doc : null));
  if (!doc) return null;
  const anchors = commentAnchors(doc);
  const place = ({ id }: Comment) => anchors.get(id)?.from ?? doc.content.size;
  function wordsOf({ id }: Comment): Words | undefined {
    const anchor = anchors.get(id);
    const [start, end] = anchor ? [offsetAt(doc!, anchor.from), offsetAt(doc!, anchor.to)] : [];
    return start === undefined ? undefined : { start, text: textOf(doc!).slice(start, end) };
  }
  return (
    <section className="stack" aria-label={title}>
      <h3 className="label">{title}</h3>
      <ul className="stack">
        {comments
          .toSorted((a, b) => place(a) - place(b))
          .map((comment) => (
            <CommentCard key={comment.id} document={document} comment={comment} words={wordsOf(comment)} />
          ))}
      </ul>
    </section>
  );
}

/** Opens every scene that has a comment. Gives what to say while that is under way, or if it fails. */
function useAllCommented(isWanted: boolean): string | null {
  const { project } = useWorkspace();
  const [state, setState] = useState<string | null>("Looking through the scenes…");
  useEffect(() => {
    if (!isWanted) return;
    const ids = [...project.state.outline.values()].filter(({ item }) => hasText(item)).map(({ item }) => item.id);
    ask("scenes.readMany", { folder: project.folder, ids })
      .then((scenes) =>
        Promise.all(scenes.filter(({ comments }) => comments.length).map(({ id }) => project.document(id))),
      )
      .then(
        () => setState(null),
        (error) => setState(messageOf(error)),
      );
  }, [project, isWanted]);
  return isWanted ? state : null;
}

export function CommentsPanel() {
  const workspace = useWorkspace();
  const [scope, setScope] = useState<"scene" | "all">("scene");
  const notice = useAllCommented(scope === "all");
  const sceneId = useWorkspaceState((state) => state.sceneId);
  const pinnedId = useWorkspaceState((state) => state.pinnedId);
  const outline = useProject((state) => state.outline);
  const documents = useProject((state) => state.documents);
  const shown = [...outline.values()].filter(({ item: { id }, root }) =>
    scope === "all" ? root !== "bin" : id === sceneId || id === pinnedId,
  );
  return (
    <div className="stack comments">
      <div className="row spread">
        <Segmented
          label="Whose comments"
          value={scope}
          onChange={setScope}
          options={[
            { value: "scene", label: "This scene" },
            { value: "all", label: "All" },
          ]}
        />
        <Button onClick={() => attempt(() => addComment(workspace))}>Add a comment</Button>
      </div>
      {notice && <Notice>{notice}</Notice>}
      {shown.map((entry) => {
        const document = documents.get(entry.item.id);
        return document && <SceneComments key={document.id} document={document} title={citationOf(entry)} />;
      })}
      {!notice && <p className="soft no-comments">No comments yet. Select some words to add one.</p>}
    </div>
  );
}
